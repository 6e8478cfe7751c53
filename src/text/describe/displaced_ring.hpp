#pragma once

#include "rules/view/view.hpp"

// Which ring makes way for another, so that the player can be told beforehand.
namespace ark::text {

// The worn ring that `equip` would take off for this item. None if it is no spare ring, or a finger is free.
inline std::optional<SeenPackItem> ring_displaced_by(const View& view, Letter letter) {
    const std::optional<SeenPackItem> spare = view.pack_item(letter);
    if (!spare || spare->worn || spare->item.category != Category::ring) return std::nullopt;
    std::vector<SeenPackItem> worn = view.pack();
    std::erase_if(worn, [](const SeenPackItem& held) { return !held.worn || held.item.category != Category::ring; });
    return std::ssize(worn) < slots_for(Category::ring) ? std::nullopt : std::optional{worn.front()};
}

}  // namespace ark::text
