#include <deque>

#include "autoplay/auto_action.hpp"
#include "bots/companion.hpp"
#include "content/packs.hpp"
#include "run/codec/snapshot.hpp"
#include "sim/simulate.hpp"
#include "support/mid_run.hpp"
#include "support/party.hpp"
#include "support/sample_size.hpp"

// Whole parties of bots, and what must hold however a party plays.
namespace ark::test {
namespace {

// Begins alone in the middle of the campaign. Friends join, leave and return, and all act in a random order, now and
// then at random.
class Romp {
public:
    explicit Romp(std::uint32_t seed) : seed_(seed), dice_(seed), run_(content_, begin(), {}) {}

    const run::Run& run() const { return run_; }

    Command next() {
        while (true) {
            const auto seat = static_cast<std::size_t>(dice_.below(max_heroes));
            const ActorId hero = hero_actor(seat);
            if (seat >= run_.state().heroes.size())
                return {hero, action::Join{dice_.pick(content_[run_.state().campaign].classes)}, "Nia"};
            if (dice_.chance(1)) return {hero, action::Attend{dice_.pick(values_of<Presence>)}};
            const View view = run_.view(hero);
            if (!view.may_act()) continue;
            if (dice_.chance(15)) {
                const std::vector<Action> legal = view.legal();
                return {hero, dice_.pick(legal)};
            }
            while (bots_.size() <= seat) bots_.emplace_back(seed_, hero_actor(bots_.size()), bots::Role::equal);
            if (const auto action = bots_[seat].choose(view)) return {hero, *action};
            if (dice_.chance(10)) return {hero, action::Wait{}};
        }
    }

    bool play(const Command& command) {
        if (!run_.play(command).accepted()) return false;
        for (bots::Companion& bot : bots_) bot.notice(run_.events());
        return true;
    }

private:
    State begin() {
        Events events;
        State state = start_in_mid_run(content_, seed_, events);
        state.heroes.front().mana = state.here.actors.front().stats().mana;
        return state;
    }

    Content content_ = core();
    std::uint32_t seed_;
    Dice dice_;
    std::deque<bots::Companion> bots_;
    run::Run run_;
};

int harm_to(ActorId hero, std::span<const Event> events) {
    int harm = 0;
    for (const Event& event : events) {
        if (const auto* blow = std::get_if<event::Attacked>(&event.what); blow != nullptr && blow->target.id == hero)
            harm += blow->damage;
        if (const auto* hurt = std::get_if<event::Hurt>(&event.what); hurt != nullptr && hurt->who.id == hero)
            harm += hurt->damage;
    }
    return harm;
}

TEST_CASE("a party's state can be saved at any time, and the copy plays on alike") {
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 6); ++seed) {
        Romp romp{seed};
        const Content& content = romp.run().content();
        for (int i = 0; i < 400 && !romp.run().has_ended(); ++i) {
            INFO("seed " << seed << ", command " << i);
            const Command command = romp.next();
            State copy = romp.run().state();
            rules::restore(content, copy);
            Events events;
            rules::play(content, copy, command, events);
            romp.play(command);
            REQUIRE((copy == romp.run().state()));
            if (i % 20 != 0 && !changes_seat(command.action) && !romp.run().has_ended()) continue;
            const auto save = run::write_checked_save(
                romp.run(), run::heading_of(romp.run(), run::RunId{1}, run::RunId{1}, {}), run::SaveParts::state);
            if (!save) FAIL(save.error().detail);
        }
    }
}

TEST_CASE("in a party too, nobody loses more in a turn than the risk shown or a third of full health") {
    int wounds = 0;
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 12); ++seed) {
        Romp romp{seed};
        std::array<int, max_heroes> allowed{};
        for (int i = 0; i < 600 && !romp.run().has_ended(); ++i) {
            const Command command = romp.next();
            INFO("seed " << seed << ", command " << i << ": " << canonical_line(romp.run().content(), command.action));
            const std::size_t seats = romp.run().state().heroes.size();
            for (std::size_t seat = 0; seat < seats; ++seat) {
                const View view = romp.run().view(hero_actor(seat));
                if (!view.may_act()) continue;
                // One whose turn it is can be hurt only by a friend's own doing.
                allowed[seat] = view.hero().body.stats.health / 3;
                if (view.hero_id() == command.actor && !changes_seat(command.action))
                    allowed[seat] = std::max({allowed[seat], view.risk(), view.risk(command.action)});
            }
            if (!romp.play(command)) continue;
            for (std::size_t seat = 0; seat < seats; ++seat) {
                const int harm = harm_to(hero_actor(seat), romp.run().events());
                wounds += harm > 0 ? 1 : 0;
                allowed[seat] -= harm;
                REQUIRE(allowed[seat] >= 0);
            }
        }
    }
    CHECK(wounds > 50);
}

TEST_CASE("a bot that is losing beside the stairs fights on, since its vote would not save it") {
    Party party{Arena::corridor("@.>g"), {{1, 1}, {3, 1}}};
    party.body(1).health = 1;
    bots::Companion bot{1, hero_actor(1), bots::Role::equal};
    CHECK(bot.choose(party.view(1)).value() != Action{action::Descend{}});
}

TEST_CASE("a bot that leads waits for a friend who is hurt") {
    Party party{Arena::corridor("@....>"), {{2, 1}, {1, 1}}};
    bots::Companion bot{1, hero_actor(0), bots::Role::equal};
    CHECK(bot.choose(party.view(0)).value() != Action{action::Wait{}});
    party.body(1).health = 5;
    CHECK(bot.choose(party.view(0)).value() == Action{action::Wait{}});
}

TEST_CASE("a follower fetches finds near its leader, and gives them up once the leader is far") {
    const auto corridor = [](int leader) {
        return Party{Arena::corridor("!..@.........."), {{leader, 1}, {4, 1}}, "[legend.'!']\nitem = 'torch'"};
    };
    const auto follower = [] { return bots::Companion{1, hero_actor(1), bots::Role::follower, hero_actor(0)}; };
    Party too_far = corridor(10);
    CHECK(follower().choose(too_far.view(1)).value() == too_far.action("east"));

    Party party = corridor(9);
    bots::Companion bot = follower();
    REQUIRE(bot.choose(party.view(1)).value() == party.action("west"));
    party.by(1, "west");
    party.by(0, "east", 2);
    REQUIRE(bot.choose(party.view(1)).value() == party.action("west"));
    party.by(1, "west");
    CHECK(bot.choose(party.view(1)).value() == party.action("east"));
}

TEST_CASE("exploring ends beside a friend who waits on the stairs") {
    Party party{Arena::corridor("@.>"), {{3, 1}, {1, 1}}};
    party.by(0, "descend");
    auto exploring = autoplay::AutoAction::explore(party.view(1));
    REQUIRE(exploring.next(party.view(1), {}) == autoplay::Next{party.action("east")});
    party.by(1, "east");
    CHECK(exploring.next(party.view(1), {}) == autoplay::Next{autoplay::Stop::explored});
}

TEST_CASE("two who travel behind an idle friend both get past") {
    const bool is_first_in_front = GENERATE(true, false);
    const int front = is_first_in_front ? 0 : 1;
    Party party{Arena::corridor("@......."), {{2 - front, 1}, {1 + front, 1}, {3, 1}}};
    std::array travels{autoplay::AutoAction::travel(party.view(0), {8, 1}),
                       autoplay::AutoAction::travel(party.view(1), {7, 1})};
    for (std::size_t i = 0; i < 40; ++i)
        if (const autoplay::Next next = travels[i % 2].next(party.view(i % 2), {});
            std::holds_alternative<Action>(next))
            party.by(i % 2, canonical_line(core(), std::get<Action>(next)));
    CHECK(party.body(0).at.x > 5);
    CHECK(party.body(1).at.x > 5);
}

TEST_CASE("parties finish the adventures that come with the game") {
    const std::string name = GENERATE("packs/saltlight", "packs/tutorial", "starter");
    Problems problems;
    const std::optional<Pack> pack = open_pack(checkout + "/data/" + name, problems);
    REQUIRE(pack);
    const std::optional<Library> library = load_packs(builtin_library(), {*pack}, {}, problems);
    REQUIRE(library);
    int won = 0;
    for (int party = 2; party <= 4; ++party) {
        const sim::RunResult result = sim::play_one({.content = &library->content, .party = party}, 1).result;
        INFO(name << ' ' << to_json(result));
        CHECK(result.outcome != sim::RunOutcome::stalled);
        won += result.outcome == sim::RunOutcome::won ? 1 : 0;
    }
    CHECK(won >= 2);
}

}  // namespace
}  // namespace ark::test
