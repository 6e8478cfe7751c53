#include <fmt/format.h>

#include "base/field_walk.hpp"
#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"
#include "content/load/lint/lint.hpp"

namespace ark {
namespace {

void add_spots_of(const Content& content, const Sketch& sketch, std::set<SpotId>& spots) {
    for (const std::string& row : sketch.map.rows)
        for (const char glyph : row)
            if (const Legend* entry = legend_entry(content, sketch, glyph); entry != nullptr && entry->spot)
                spots.insert(*entry->spot);
}

// A hook may draw whatever the legend explains.
void add_spots_of(const Content& content, PlaceId place, std::set<SpotId>& spots) {
    add_spots_of(content, content[place].sketch, spots);
    for (const Hook& hook : content.programs.hooks)
        if (hook.kind == HookKind::generate && hook.place == place)
            for (const Legend& entry : content[place].sketch.legend)
                if (entry.spot) spots.insert(*entry.spot);
}

// A row that ends beside open ground, where the reader had to make up a wall.
std::optional<int> leaking_row(const Content& content, const Sketch& sketch, const std::vector<int>& widths,
                               int usual_width, bool is_shaped) {
    const Size size{count_of(sketch.map.rows.front()), count_of(widths)};
    // A shape that is cut out with spaces may have round corners, but hardly a notch in a straight side.
    const auto may_be_round = [&](int y) {
        return is_shaped &&
               (y == 0 || y + 1 == size.height || widths[y - 1] != usual_width || widths[y + 1] != usual_width);
    };
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < widths[y]; ++x) {
            const Legend* entry = legend_entry(content, sketch, sketch.map.rows[y][x]);
            if (entry != nullptr && entry->terrain && content[*entry->terrain].is.has(Ground::solid)) continue;
            const auto* leak = std::ranges::find_if(steps.data(), steps.data() + steps.size(), [&](Point step) {
                const Point next = Point{x, y} + step;
                const bool is_diagonal = step.x != 0 && step.y != 0;
                return size.contains(next) && next.x >= widths[next.y] &&
                       !(is_diagonal && (may_be_round(next.y) || (is_shaped && widths[next.y] == usual_width)));
            });
            if (leak != steps.data() + steps.size()) return widths[y + leak->y] == usual_width ? y : y + leak->y;
        }
    }
    return std::nullopt;
}

// A vault's rim is open on purpose, so there only a lone odd row is a slip.
void lint_row_widths(const Content& content, const Sketch& sketch, bool is_vault, const Subject& subject) {
    std::vector<int> widths;
    bool is_shaped = false;
    for (const std::string& row : sketch.map.rows) {
        widths.push_back(static_cast<int>(row.find_last_not_of(' ') + 1));
        is_shaped = is_shaped || row.find(' ') < row.find_last_not_of(' ');
    }
    if (widths.empty() || !subject.declares("map")) return;
    const auto rows_of = [&](int width) { return static_cast<int>(std::ranges::count(widths, width)); };
    const int usual = std::ranges::max(widths, {}, rows_of);
    std::optional<int> odd;
    if (!is_shaped && rows_of(usual) > 1 && rows_of(usual) == count_of(widths) - 1)
        odd =
            static_cast<int>(std::ranges::find_if(widths, [&](int width) { return width != usual; }) - widths.begin());
    else if (!is_vault) odd = leaking_row(content, sketch, widths, usual, is_shaped);
    if (!odd) return;
    const int width = widths[*odd];
    subject.complain_of_cell({std::max(width - 1, 0), *odd},
                             width == usual ? "this row has no wall at its end"
                                            : fmt::format("this row is {} cells long, and most are {}", width, usual));
}

template <class Def>
void lint_arrivals_of(Draft& draft, const std::string& name, const Def& def, const std::set<SpotId>& drawn) {
    const Content& content = draft.library.content;
    const auto check = [&](PlaceId to, std::optional<SpotId> arrive) {
        // A spot that is on no map at all has a message of its own.
        if (!arrive || !drawn.contains(*arrive) || content[to].sketch.map.rows.empty()) return;
        std::set<SpotId> there;
        add_spots_of(content, to, there);
        if (there.contains(*arrive) || subject_named(draft, full_name(PlaceDef::table, content[to].key)).flawed())
            return;
        draft.complain(where_named(draft, name, SpotDef::table, content[*arrive].key, {"arrive"}),
                       fmt::format(R"({}: the map of place "{}" has no spot "{}" to arrive at)", name, content[to].key,
                                   content[*arrive].key));
    };
    for_each_part(def, [&]<class Way>(const Way& way)
                      requires std::same_as<Way, Exit> || std::same_as<Way, effect::Travel>
                  { check(way.to, way.arrive); });
}

}  // namespace

std::set<SpotId> drawn_spots(const Content& content) {
    std::set<SpotId> spots;
    for (const PlaceId place : content.places.by_key) add_spots_of(content, place, spots);
    for (const VaultDef& vault : content.vaults.rows) add_spots_of(content, vault.sketch, spots);
    return spots;
}

void lint_maps(Draft& draft) {
    const Content& content = draft.library.content;
    const std::set<SpotId> drawn = drawn_spots(content);
    for_each_own_definition(draft, [&]<class Def>(const std::string& name, const Def& def) {
        if constexpr (requires { def.sketch; })
            lint_row_widths(content, def.sketch, std::same_as<Def, VaultDef>, subject_named(draft, name));
        lint_arrivals_of(draft, name, def, drawn);
    });
}

void lint_undrawn_spots(Draft& draft) {
    const Content& content = draft.library.content;
    const std::set<SpotId> drawn = drawn_spots(content);
    for (const SpotId spot : content.spots.by_key) {
        const std::string& key = content[spot].key;
        const std::string name = full_name(SpotDef::table, key);
        if (!drawn.contains(spot) && is_own(draft, name))
            draft.complain(draft.definitions.at(name).declarations.back().location(),
                           fmt::format(R"(spot "{0}" is never drawn: no map has a character with spot = "{0}")", key));
    }
}

}  // namespace ark
