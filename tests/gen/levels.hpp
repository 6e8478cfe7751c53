#pragma once

#include <cstdlib>
#include <string>

#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "gen/generate.hpp"

namespace ark::test {

inline const Content& core() { return builtin_library().content; }

template <class Def>
Id<Def> id_of(std::string_view key) {
    return core().find<Def>(key).value();
}

inline PlaceId depth(int number) { return id_of<PlaceDef>("depth_" + std::to_string(number)); }

inline std::uint32_t number_from_environment(const char* name, std::uint32_t otherwise) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the tests have one thread.
    return value == nullptr ? otherwise : static_cast<std::uint32_t>(std::stoul(value));
}

inline std::uint32_t first_seed() { return number_from_environment("ARKANUM_SEED", 0); }

// Calls visit(place) for each level of the college, for a run of seeds.
template <class Visit>
void for_each_level(std::uint32_t seeds, Visit&& visit) {
    for (std::uint32_t seed = first_seed(); seed < first_seed() + seeds; ++seed)
        for (int number = 1; number <= 12; ++number) visit(seed, gen::make_place(core(), seed, depth(number)));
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
