#pragma once

#include <string>

#include "content/builtin.hpp"
#include "content/campaign_bosses.hpp"
#include "content/load/load.hpp"
#include "gen/generate.hpp"
#include "support/sample_size.hpp"

namespace ark::test {

inline const Content& core() { return builtin_library().content; }

template <class Def>
Id<Def> id_of(std::string_view key) {
    return core().find<Def>(key).value();
}

inline PlaceId depth(int number) { return id_of<PlaceDef>("depth_" + std::to_string(number)); }

inline std::uint32_t first_seed() { return number_from_environment("ARKANUM_SEED", 0); }

// Every place that the college's stairs can lead to, branches and both arenas of a region included.
inline std::vector<PlaceId> college_places() { return places_of(core(), core().tuning.campaign); }

// Calls visit(seed, place) for each of them, for a run of seeds. Odd seeds have a rank and a twist.
template <class Visit>
void for_each_level(std::uint32_t seeds, Visit&& visit) {
    const CampaignDef& college = core()[core().tuning.campaign];
    for (std::uint32_t seed = first_seed(); seed < first_seed() + seeds; ++seed) {
        std::vector<ComplicationId> complications;
        if (seed % 2 == 1) {
            complications = college.ranks;
            complications.resize(seed / 2 % (college.ranks.size() + 1));
            complications.push_back(college.twists[seed / 2 % college.twists.size()]);
        }
        for (const PlaceId id : college_places()) visit(seed, gen::make_place(core(), seed, id, complications));
    }
}

// A drawn level, in the format of a scenario file.
inline Place drawn(std::string_view text, std::uint32_t seed = 0) {
    Problems problems;
    const Scenario scenario = parse_scenario(core(), text, "test.toml", problems).value();
    return gen::draw_place(core(), seed, id_of<PlaceDef>("scenario"), scenario.sketch);
}

// Everything in the place, seen or not. Dark floor is blank.
inline std::string picture(const Content& content, const Place& place) {
    Grid<char> cells{place.size()};
    const auto glyph = [](const auto& def) { return static_cast<char>(def.look.glyph.code); };
    BitGrid{place.size(), true}.for_each([&](Point cell) {
        const bool unlit = place.dark[cell] && place.terrain[cell] == content.tuning.floor;
        cells[cell] = unlit ? ' ' : glyph(content[place.terrain[cell]]);
    });
    for (const FloorItem& lying : place.items) cells[lying.at] = glyph(content[lying.item.kind]);
    for (const Actor& actor : place.actors) cells[actor.at] = glyph(content[actor.kind.value()]);
    cells[place.start] = '@';
    std::string text;
    for (int y = 0; y < place.size().height; ++y) text.append(&cells[{0, y}], place.size().width).push_back('\n');
    return text;
}

}  // namespace ark::test
