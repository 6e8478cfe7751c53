#pragma once

#include <string>

#include "content/builtin.hpp"
#include "gen/generate.hpp"

namespace ark::test {

inline const Content& core() { return builtin_library().content; }

template <class Def>
Id<Def> id_of(std::string_view key) {
    return core().find<Def>(key).value();
}

inline PlaceId depth(int number) { return id_of<PlaceDef>("depth_" + std::to_string(number)); }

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
