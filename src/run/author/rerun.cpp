#include "run/author/rerun.hpp"

#include "base/strings.hpp"
#include "run/codec/snapshot.hpp"
#include "world/state.hpp"

namespace ark::run {
namespace {

// One of the two games. Their ids may differ, so they are compared by key.
struct Compared {
    const Content& content;
    const State& state;

    const std::string& place() const { return content[state.here.id].key; }
    Point at(ActorId hero) const {
        return seat_of(hero) < state.heroes.size() ? state.here.actors[seat_of(hero)].at : Point{};
    }

    std::vector<std::pair<std::string_view, int>> pack() const {
        std::vector<std::pair<std::string_view, int>> items;
        for (const PackItem& held : state.heroes.front().pack)
            items.emplace_back(content[held.item.kind].key, held.item.count);
        return items;
    }

    std::vector<std::string_view> flags() const {
        std::vector<std::string_view> keys;
        for (const auto* list : {&state.flags, &state.heroes.front().flags})
            for (const FlagId flag : *list) keys.emplace_back(content[flag].key);
        std::ranges::sort(keys);
        return keys;
    }
};

std::optional<Aspect> difference_between(const Compared& old, const Compared& now) {
    if (old.state.here.actors.front().health != now.state.here.actors.front().health) return Aspect::health;
    if (old.state.gold != now.state.gold) return Aspect::gold;
    if (old.pack() != now.pack()) return Aspect::pack;
    return old.flags() != now.flags() ? std::optional{Aspect::flags} : std::nullopt;
}

class Rerunner {
public:
    Rerunner(const Run& old, const FindContent& find_content, Run fresh)
        : old_(old.recording(), find_content), result_{std::move(fresh)} {}

    Rerun play(int commands) && {
        if (old_.start()) result_.parting = Parting{PartingCause::unreadable, 1};
        else note_difference({});
        while (!result_.parting && result_.run.commands() < commands) result_.parting = step(commands);
        return std::move(result_);
    }

private:
    Compared before() const { return {old_.content(), old_.state()}; }
    Compared now() const { return {result_.run.content(), result_.run.state()}; }

    void note_difference(const std::string& line) {
        if (const auto aspect = result_.difference ? std::nullopt : difference_between(before(), now()))
            result_.difference = {*aspect, result_.run.commands(), line};
    }

    // Cells are compared by the way between them, so that a map may gain a row.
    std::array<Point, max_heroes> offsets() const {
        std::array<Point, max_heroes> apart{};
        for (std::size_t seat = 0; seat < apart.size(); ++seat)
            apart[seat] = now().at(hero_actor(seat)) - before().at(hero_actor(seat));
        return apart;
    }

    std::optional<Parting> step(int commands) {
        Run& run = result_.run;
        const int number = run.commands() + 1;
        const std::array<Point, max_heroes> apart = offsets();
        const std::string place = before().place();
        if (!old_.step()) return Parting{PartingCause::unreadable, number};

        const std::string recorded = command_line(old_.content(), *old_.command());
        const std::string_view exact = trimmed(recorded);
        const std::string line{exact.substr(0, exact.size() - 1)};
        std::optional<Command> command = parse_command(run.content(), exact);
        if (!command) return Parting{PartingCause::unknown_key, number, line};
        const std::size_t seat = seat_of(command->actor);
        std::visit([&](auto& action) { shift_target(action, apart[seat]); }, command->action);
        if (const std::optional<Refusal> refusal = run.play(*command).refusal)
            return Parting{PartingCause::refused, number, line, command->action, *refusal};

        note_difference(line);
        if (run.has_ended() && !old_.state().ending && number < commands)
            return Parting{PartingCause::ended, number, line};
        if (now().place() != before().place()) return Parting{PartingCause::other_place, number, line};
        if (before().place() == place && offsets()[seat] != apart[seat])
            return Parting{PartingCause::other_step, number, line};
        return std::nullopt;
    }

    template <class Kind>
    static void shift_target(Kind& action, Point by) {
        if constexpr (std::is_same_v<Kind, action::Inspect>) {
            if (auto* cell = std::get_if<Point>(&action.what)) *cell = *cell + by;
        } else if constexpr (requires { *action.target + by; }) {
            if (action.target) action.target = *action.target + by;
        } else if constexpr (requires { action.target + by; }) {
            action.target = action.target + by;
        }
    }

    Playback old_;
    Rerun result_;
};

}  // namespace

Rerun rerun(const Run& old, const FindContent& find_content, int commands, const Content& content,
            const Opening& opening) {
    Run fresh = opening.scenario ? Run{content, opening.setup, *opening.scenario, opening.scenario_source}
                                 : Run{content, opening.setup};
    fresh.add_label(Label::practice);
    return Rerunner{old, find_content, std::move(fresh)}.play(commands);
}

Result<Run> carried_to(const Run& old, const Content& content) {
    Result<State> state = carried_over(old.state(), old.content(), content);
    if (!state) return state.error();
    Run run = old.copy();
    run.add_label(Label::practice);
    run.switch_content(content, std::move(*state));
    return run;
}

}  // namespace ark::run
