#include <iostream>

#include "base/strings.hpp"
#include "room/table.hpp"
#include "run/opening.hpp"
#include "support/catch.hpp"
#include "support/sample_size.hpp"

// Bots play party games over a network that delays, stalls and drops, and whose programs are killed.
namespace ark::test {
namespace {

ARK_ENUM(Mishap, stall, drop, vanishing, kill, host_killed, arrival, pause)

struct Tally {
    int games = 0;
    std::string unfinished;  // The last lines of each such game.
    std::int64_t commands = 0;
    std::int64_t accounted_for = 0;  // Commands whose answer was checked against the run.
    int sent_again = 0;              // Those of them that met a drop.
    std::array<int, values_of<Mishap>.size()> mishaps{};
};

// Someone who wants to be in the room, and starts the program again after a kill.
struct Person {
    struct Asked {
        std::string line;  // Empty for an order or a wish.
        std::size_t answers = 0;
        int entries = 0;
    };

    std::string name;
    bool watches = false;
    Program* program = nullptr;
    room::Time starts_at{};
    std::optional<Asked> asked{};
    std::optional<int> own_commands{};  // That the hero must have, if that is known.
    int stale_entries = 0;              // Up to this one, the copy may hold what the room has lost.
    int advised_at = -1;
};

class Simulation {
public:
    Simulation(std::uint32_t seed, Tally& tally)
        : dice_{seed}, table_(seed), tally_(&tally), has_stand_ins_(seed % 3 == 0) {
        people_.push_back({"Ada", false, &table_.host()});
        table_.ask(table_.host(), WishKind::absence, has_stand_ins_ ? "bot" : "wait");
        for (int guests = dice_.between(1, 2); guests > 0; --guests) arrive(false);
        for (Person& person : people_) start_program(person);
        table_.pass(2s);
        table_.start();
    }

    void play(int most_commands, int ticks_between_mishaps) {
        int commands = 0;
        room::Time progress_at = table_.now();
        while (!table_.run().has_ended() && commands < most_commands) {
            table_.pass(room::Milliseconds{dice_.between(5, 60)});
            if (std::exchange(commands, table_.run().commands()) != table_.run().commands()) progress_at = table_.now();
            if (table_.now() - progress_at > 2min) FAIL("the room is stuck");
            for (Person& person : people_) tend(person, table_.now() - progress_at > 1s);
            if (dice_.below(ticks_between_mishaps) == 0) befall(dice_.pick(values_of<Mishap>), dice_.pick(people_));
        }
    }

    // Everyone gets back in, with the host's state and commands, and those replay to that state.
    void check_end() {
        for (int second = 0; second < 40; ++second, table_.pass(1s))
            for (Person& person : people_) keep_running(person);
        const std::string recording = table_.run().recording();
        for (Person& person : people_) {
            CAPTURE(person.name);
            Program& program = *person.program;
            take_answer(person);
            CHECK(program.heard().desyncs == 0);
            if (program.parting() == room::Parting::over && !program.has_copy()) continue;
            CHECK((program.is_inside() || program.parting() == room::Parting::over));
            CHECK(program.copy().hash() == table_.run().hash());
            CHECK((commands_in(program.copy().recording()) == commands_in(recording)));
        }
        run::Run replay(core(), run::read_opening(core(), recording)->setup, run::History::dropped);
        for (const std::string& line : commands_in(recording)) replay.play(run::parse_command(core(), line).value());
        CHECK(replay.commands() == table_.run().commands());
        CHECK(replay.hash() == table_.run().hash());
        if (!table_.run().has_ended())
            tally_->unfinished += "seed " + std::to_string(table_.run().view().seed()) + ": ..." +
                                  recording.substr(recording.size() - 300);
        ++tally_->games;
        tally_->commands += table_.run().commands();
    }

private:
    static std::vector<std::string> commands_in(std::string_view recording) {
        std::vector<std::string> commands;
        for (Lines lines(recording); lines.advance();)
            if (lines.raw().ends_with('!')) commands.emplace_back(lines.raw());
        return commands;
    }

    void arrive(bool watches) {
        if (std::ranges::count(people_, watches, &Person::watches) < (watches ? 2 : max_heroes))
            people_.push_back({"Guest" + std::to_string(people_.size()), watches});
    }

    void start_program(Person& person) {
        if (person.program != nullptr) return;
        const room::Milliseconds delay{dice_.pick(delays)};
        person.program =
            &table_.add(Table::entry_of(person.name, table_.charter(), person.watches), {delay, delay / 2});
    }

    void forget_program(Person& person) {
        CHECK(person.program->heard().desyncs == 0);
        person = {person.name, person.watches, nullptr, table_.now() + room::Milliseconds{dice_.below(6000)}};
    }

    void keep_running(Person& person) {
        if (table_.now() >= person.starts_at) start_program(person);
        if (person.program == nullptr) return;
        Program& program = *person.program;
        if (const auto& why = program.guest().exclusion(); why && program.parting() != room::Parting::over) {
            // Only a first try to get in is given up.
            REQUIRE(std::holds_alternative<room::Unreachable>(*why));
            forget_program(person);
            table_.quit(program);
        }
    }

    void tend(Person& person, bool is_bored) {
        keep_running(person);
        if (person.program == nullptr) return;
        Program& program = *person.program;
        take_answer(person);
        if (!person.watches && program.is_inside() && program.has_copy() && !person.asked) ask(person, is_bored);
    }

    void ask(Person& person, bool is_bored) {
        Program& program = *person.program;
        Person::Asked asked{"", program.heard().answers.size(), program.heard().entries};
        if (program.roster().phase == room::Phase::paused) {
            if (!dice_.chance(10)) return;
            program.wish(WishKind::resume);
        } else if (dice_.below(1000) == 0) {
            person.own_commands.reset();
            program.order(autoplay::AutoAction::Rest{});
        } else {
            const int at = program.copy().commands();
            std::optional<Action> action = std::exchange(person.advised_at, at) != at ? program.advice() : std::nullopt;
            if (!action && is_bored && program.view().may_act()) action = action::Wait{};
            if (!action) return;
            const int count = own_commands_of(person).count;
            if (!has_stand_ins_ && person.own_commands) REQUIRE(count == *person.own_commands);
            person.own_commands = asked.entries > person.stale_entries ? std::optional{count} : std::nullopt;
            asked.line = canonical_line(core(), *action);
            program.act(*action);
        }
        person.asked = asked;
    }

    static const room::OwnCommands& own_commands_of(Person& person) {
        return person.program->heard().own.at(person.program->guest().seat().value());
    }

    // A command that was accepted is in the run once, and one that was refused is not there.
    void take_answer(Person& person) {
        if (!person.asked || person.program->guest().is_waiting()) return;
        const Person::Asked asked = *std::exchange(person.asked, std::nullopt);
        const Heard& heard = person.program->heard();
        REQUIRE(heard.answers.size() == asked.answers + 1);
        const std::optional<Refusal> refusal = heard.answers.back().refusal;
        const bool met_drop = heard.entries != asked.entries || !person.program->is_inside();
        if (refusal) person.advised_at = -1;
        if (refusal == Refusal::disconnected || (has_stand_ins_ && met_drop)) person.own_commands.reset();
        if (asked.line.empty() || !person.own_commands) return;
        CAPTURE(person.name, asked.line, met_drop, refusal ? name_of(*refusal) : "");
        *person.own_commands += refusal ? 0 : 1;
        REQUIRE(own_commands_of(person).count == *person.own_commands);
        if (!refusal) REQUIRE(own_commands_of(person).last == asked.line);
        ++tally_->accounted_for;
        tally_->sent_again += met_drop ? 1 : 0;
    }

    void befall(Mishap mishap, Person& person) {
        Program* const program = person.program;
        if (program == nullptr) return;
        switch (mishap) {
            case Mishap::stall: program->network().stall(room::Milliseconds{dice_.below(12'000)}); break;
            case Mishap::drop: program->network().drop(); break;
            case Mishap::vanishing: program->network().vanish(); break;
            case Mishap::kill:
                if (program == &table_.host()) return;
                forget_program(person);
                table_.kill(*program);
                break;
            case Mishap::host_killed:
                if (!can_inherit(person)) return;
                hand_over(person);
                break;
            case Mishap::arrival: arrive(dice_.chance(50)); break;
            case Mishap::pause:
                if (person.watches || person.asked || !program->is_inside()) return;
                person.asked = {"", program->heard().answers.size(), program->heard().entries};
                program->wish(WishKind::pause);
        }
        ++tally_->mishaps[static_cast<std::size_t>(mishap)];
    }

    // Its ticket must tell of every hero. The screens mend one that does not.
    bool can_inherit(Person& person) {
        Program& program = *person.program;
        return !person.watches && program.guest().roster() && program.has_copy() &&
               count_of(program.roster().charter.seats) == program.view().seats() &&
               program.view().seats() == table_.run().view().seats();
    }

    // What the heir had not been sent yet is lost with the host.
    void hand_over(Person& heir) {
        const int kept = heir.program->copy().commands();
        for (Person& person : people_) {
            if (person.program == nullptr) continue;
            if (person.program == &table_.host() && &person != &heir) {
                forget_program(person);
            } else if (person.program->has_copy() && person.program->copy().commands() > kept) {
                person.own_commands.reset();
                person.stale_entries = person.program->heard().entries;
            }
        }
        Program& before = *heir.program;
        forget_program(heir);
        heir.program = &table_.hand_over(before);
    }

    static constexpr std::array delays{0, 2, 20, 75};

    Dice dice_;
    Table table_;
    Tally* tally_;
    bool has_stand_ins_;
    std::deque<Person> people_;
};

Tally simulate(std::uint32_t games, int most_commands, int ticks_between_mishaps) {
    Tally tally;
    const std::uint32_t first = number_from_environment("ARKANUM_SEED", 1);
    for (std::uint32_t seed = first; seed < first + games; ++seed) {
        CAPTURE(seed);
        Simulation simulation(seed, tally);
        simulation.play(most_commands, ticks_between_mishaps);
        simulation.check_end();
    }
    return tally;
}

}  // namespace

TEST_CASE("no mishap of the network brings a desync, or loses or doubles a command") {
    const Tally tally = simulate(number_from_environment("ARKANUM_SEEDS", 6), 400, 30);
    CHECK(tally.accounted_for > tally.commands / 2);
    CHECK(tally.sent_again > 5);
    CHECK(std::ranges::min(tally.mishaps) > 0);
}

TEST_CASE("whole party games come through the network's mishaps", "[.whole_games]") {
    const Tally tally = simulate(number_from_environment("ARKANUM_SEEDS", 1000),
                                 static_cast<int>(number_from_environment("ARKANUM_COMMANDS", 60'000)), 400);
    std::cout << tally.games << " games, " << tally.commands << " commands, " << tally.accounted_for
              << " accounted for, " << tally.sent_again << " across a drop\n";
    for (const Mishap mishap : values_of<Mishap>)
        std::cout << name_of(mishap) << ' ' << tally.mishaps[static_cast<std::size_t>(mishap)] << '\n';
    INFO(tally.unfinished);
    CHECK(tally.unfinished.empty());
}

}  // namespace ark::test
