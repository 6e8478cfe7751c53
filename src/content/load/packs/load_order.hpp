#pragma once

#include "content/load/packs/pack.hpp"

// The order in which packs are laid over each other.
namespace ark {

inline constexpr std::size_t max_packs = 64;

// The chosen packs and all that they need, each after its needs, but for those that are loaded already.
std::vector<const Pack*> load_order(const std::vector<Pack>& chosen, const std::vector<Pack>& available,
                                    const std::vector<std::string_view>& loaded, Problems& problems);

}  // namespace ark
