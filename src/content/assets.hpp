#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/defs/ids.hpp"

// A pack's pictures and sounds: the files `assets/NAME.ENDING`. The rules pass on their names, and never read them.
namespace ark {

inline constexpr std::size_t max_asset_bytes = std::size_t{4} << 20U;
inline constexpr std::string_view assets_folder = "assets/";

struct AssetFile {
    std::string name;
    AssetKind kind = AssetKind::picture;
    std::string_view media_type;
};

// None for a path within a pack that is not an asset's.
std::optional<AssetFile> asset_at(std::string_view path);
// Whether the bytes begin as those of a picture or a sound in one of the formats that a pack can have.
bool looks_like_asset(std::string_view bytes);

// The message that stands in for it where it cannot be shown or played.
inline std::string caption_key(std::string_view name) { return "asset." + std::string{name}; }

}  // namespace ark
