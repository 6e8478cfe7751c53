// The hook `generate`, which returns a map to be drawn like one in TOML.

#include "gen/generate.hpp"
#include "gen/oriented_sketch.hpp"
#include "rules/scripts/calls.hpp"
#include "rules/scripts/hooks.hpp"

namespace ark::rules {
namespace {

// Empty if the value is neither a text nor a list of single characters.
std::string row_in(const script::Value& row) {
    if (row.is_text()) return std::string{row.text()};
    if (!row.is(script::Kind::list)) return "";
    std::string characters;
    for (const script::Value& item : row.list().all()) {
        if (!item.is_text() || item.length() != 1) return "";
        characters += item.text();
    }
    return characters;
}

// These two give what is wrong, or nothing.
std::string read_rows(const script::Value& result, std::vector<std::string>& rows) {
    const std::string limit = " from 1 to " + std::to_string(max_map_side);
    if (!result.is(script::Kind::list) || result.list().size == 0 || result.list().size > max_map_side)
        return "a level is a list of" + limit + " rows";
    std::size_t width = 0;
    for (const script::Value& row : result.list().all()) {
        rows.push_back(row_in(row));
        if (rows.back().empty() || rows.back().size() > max_map_side)
            return "row " + std::to_string(rows.size() - 1) + " must be a text or a list of" + limit + " characters";
        width = std::max(width, rows.back().size());
    }
    for (std::string& row : rows) row.resize(width, ' ');
    return "";
}

std::string fault_in_level(const Content& content, const Sketch& sketch) {
    const gen::OrientedSketch drawn{content, sketch};
    std::string fault;
    int starts = 0;
    drawn.for_each([&](Point cell) {
        const char glyph = drawn.glyph(cell);
        if (glyph == '@') ++starts;
        else if (glyph != ' ' && drawn.legend(cell) == nullptr && fault.empty())
            fault = "the place's legend does not explain " +
                    (glyph > ' ' && glyph <= '~' ? in_quotes({&glyph, 1}) : "the character") + " at " +
                    std::to_string(cell.x) + ", " + std::to_string(cell.y);
    });
    if (fault.empty() && starts != 1)
        fault = "a level needs one \"@\" for the hero to start on, not " + std::to_string(starts);
    return fault;
}

}  // namespace

std::optional<Place> place_by_scripts(TurnContext& game, PlaceId id) {
    const Content& content = game.content;
    const Hook* latest = nullptr;
    for (const Hook& hook : content.programs.hooks)
        if (hook.kind == HookKind::generate && hook.place == id) latest = &hook;
    if (latest == nullptr) return std::nullopt;

    Sketch sketch{.legend = content[id].sketch.legend};
    const auto read = [&](RunningCall& call, const script::Value& result) {
        std::string fault = read_rows(result, sketch.map.rows);
        if (fault.empty()) fault = fault_in_level(content, sketch);
        if (!fault.empty()) call.work->fail(std::move(fault));
    };
    const Dice dice = Dice::stream(game.state.seed, content[id].key, "script");
    if (!call_generator(game, {latest->program, latest->function}, dice, read) || sketch.map.rows.empty())
        return std::nullopt;
    return gen::draw_place(content, game.state.seed, id, sketch);
}

}  // namespace ark::rules
