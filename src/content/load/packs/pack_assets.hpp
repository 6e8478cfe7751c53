#pragma once

#include <span>

#include "content/load/packs/pack.hpp"

// Reading a picture or a sound out of a pack.
namespace ark {

struct Asset {
    std::string_view media_type;
    std::string bytes;
};

// From the first of the packs that has one of that name.
std::optional<Asset> read_asset(std::span<const Pack> packs, std::string_view name);

}  // namespace ark
