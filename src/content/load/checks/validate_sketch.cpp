#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/checks/validate.hpp"

namespace ark {
namespace {

constexpr char start_glyph = '@';

void validate_loot(const Legend& entry, const Subject& subject) {
    std::vector<std::string_view> names{names_of<Category>.begin(), names_of<Category>.end()};
    names.emplace_back("any");
    for (const std::string& name : entry.loot)
        if (!contains(names, name))
            subject.complain_of_legend(static_cast<char>(entry.glyph.code),
                                       "unknown kind of loot " + in_quotes(name) + did_you_mean(name, names));
}

}  // namespace

const Legend* legend_entry(const Content& content, const Sketch& sketch, char glyph) {
    const Glyph wanted{static_cast<char32_t>(glyph)};
    const Legend* own = find_by(sketch.legend.elements(), &Legend::glyph, wanted);
    return own != nullptr ? own : find_by(content.tuning.legend, &Legend::glyph, wanted);
}

void validate_legend(const Content& content, const std::vector<Legend>& legend, const Subject& subject) {
    for (const Legend& entry : legend) {
        const auto glyph = static_cast<char>(entry.glyph.code);
        const bool has_monster = entry.monster || entry.random_monster;
        const bool is_solid = entry.terrain && content[*entry.terrain].is.has(Ground::solid);
        if (glyph == start_glyph && (has_monster || is_solid))
            subject.complain_of_legend(glyph, "heroes start on \"@\", so it can be neither solid nor a monster's");
        else if (has_monster && is_solid) subject.complain_of_legend(glyph, "a monster cannot stand in solid terrain");
        if (entry.offer && !entry.item && !entry.deal && entry.loot.empty())
            subject.complain_of_legend(glyph, R"(an "offer" needs an "item", "loot" or "deal")");
        validate_loot(entry, subject);
    }
}

void validate_sketch(const Content& content, const Sketch& sketch, Start start, const Subject& subject) {
    validate_legend(content, sketch.legend.elements(), subject);
    std::string seen = " ";
    int starts = 0;
    for (int y = 0; y < count_of(sketch.map.rows); ++y) {
        for (int x = 0; x < count_of(sketch.map.rows[y]); ++x) {
            const char glyph = sketch.map.rows[y][x];
            if (glyph != start_glyph) {
                if (add_once(seen, glyph) && legend_entry(content, sketch, glyph) == nullptr)
                    subject.complain_of_cell(
                        {x, y}, fmt::format("unknown map character \"{}\": the legend does not explain it", glyph));
            } else if (++starts == (start == Start::required ? 2 : 1)) {
                subject.complain_of_cell({x, y}, start == Start::required
                                                     ? "a second \"@\": the hero starts on one cell"
                                                     : "a vault cannot hold the hero's start, \"@\"");
            }
        }
    }
    if (start == Start::required && starts == 0)
        subject.complain("map", "the map has no \"@\" for the hero to start on");
}

}  // namespace ark
