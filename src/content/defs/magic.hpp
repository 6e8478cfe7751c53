#pragma once

#include <string>

#include "content/defs/effect.hpp"
#include "content/defs/look.hpp"

// Definitions of the elements and forms that spells are made of.
namespace ark {

// A kind of harm that terrain and creatures react to. One with effects is also a rune.
struct ElementDef {
    static constexpr std::string_view table = "element";
    std::string key;
    Colour colour = Colour::silver;
    Amount mana;
    Effects effects;
    ARK_FIELDS(ElementDef, key, colour, mana, effects);
};

// The rune that gives a spell its shape. A spell costs the mana of its form and its element.
struct FormDef {
    static constexpr std::string_view table = "form";
    std::string key;
    Aim aim;
    Amount mana;
    Ranged<1, 999> percent = 100;  // Scales the element's damage, healing and cloud volume.
    ARK_FIELDS(FormDef, key, aim, mana, percent);
};

}  // namespace ark
