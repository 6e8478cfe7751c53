#pragma once

#include "support/arena.hpp"

namespace ark::test {

// An arena whose heroes are named by seat.
class Party : public Arena {
public:
    // The heroes stand on these cells, wherever the `@` is.
    Party(std::string_view map, const std::vector<Point>& cells, std::string_view extra = {},
          const Content& rules = core())
        : Arena(map, extra, {.heroes = count_of(cells), .content = &rules}) {
        for (std::size_t seat = 0; seat < cells.size(); ++seat) body(seat).at = cells[seat];
        rules::restore(content, state);
        // A change of presence takes no time, and has danger judged anew.
        if (cells.size() == 1) return;
        by(0, "presence away");
        by(0, "presence here");
    }

    Actor& body(std::size_t seat) { return state.here.actors.at(seat); }
    bool awaits(std::size_t seat) const { return view().member(hero_actor(seat)).is_awaited; }

    Action action(std::string_view line) const {
        const auto parsed = parse_canonical(content, line);
        if (!parsed) FAIL("not a canonical line: " << line);
        return parsed.value_or(Action{});
    }
    std::optional<Refusal> refusal(std::size_t seat, std::string_view line) {
        events.clear();
        return rules::play(content, state, {hero_actor(seat), action(line), "Nia"}, events).refusal;
    }
    void by(std::size_t seat, std::string_view line, int times = 1) {
        INFO("seat " << seat << ": " << line);
        for (int i = 0; i < times; ++i) {
            const std::optional<Refusal> refused = refusal(seat, line);
            INFO((refused ? name_of(*refused) : ""));
            REQUIRE_FALSE(refused.has_value());
        }
    }

    int carried(std::size_t seat, std::string_view item) const {
        int count = 0;
        for (const PackItem& held : state.heroes.at(seat).pack)
            count += content[held.item.kind].key == item ? held.item.count : 0;
        return count;
    }

    // The hero bleeds to death.
    void fell(std::size_t seat) {
        body(seat).health = 1;
        body(seat).statuses.push_back({id_of<StatusDef>("bleed", content), 20});
        rules::restore(content, state);
        for (int i = 0; i < 10 && body(seat).is_alive(); ++i) by(seat, "wait");
        REQUIRE_FALSE(body(seat).is_alive());
    }
};

}  // namespace ark::test
