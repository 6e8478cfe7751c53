#pragma once

#include "rules/view/view.hpp"

// A hero's lasting choices, as a value that a bot can vary and compare.
namespace ark::bots {

struct Gear {
    ItemId kind;
    int enchant = 0;
    bool operator==(const Gear&) const = default;
};

struct Loadout {
    ClassId class_;
    int depth = 1;
    bool uses_powers = true;  // Skills and spells.
    std::vector<TalentId> talents;
    std::vector<Gear> gear;  // What is worn.
    std::vector<FormId> forms;
    std::vector<ElementId> elements;
    bool operator==(const Loadout&) const = default;
};

Loadout loadout_of(const View& view, bool uses_powers);

// Something that one part of a build can bring about, and another profit from.
struct Shoves {
    bool operator==(const Shoves&) const = default;
};
struct Darkness {
    bool operator==(const Darkness&) const = default;
};
using Theme = std::variant<ElementId, StatusId, TerrainId, CloudId, ResourceId, AttackPattern, Shoves, Darkness>;
using Themes = std::vector<Theme>;

void add_themes(const Content& content, const Passive& passive, Themes& themes);

// The sum of a loadout.
struct Profile {
    const Content& content;
    const Loadout& loadout;
    std::vector<const Passive*> passives{};
    Stats stats{};  // Totals, with the resources that it usually holds.
    Traits traits{};
    Weapon weapon{};
    Themes themes{};

    bool has(const Theme& theme) const { return contains(themes, theme); }
    bool boosts(std::optional<ElementId> element) const;
};

Profile profile_of(const Content& content, const Loadout& loadout);

}  // namespace ark::bots
