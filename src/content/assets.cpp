#include "content/assets.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace ark {
namespace {

struct AssetFormat {
    std::string_view ending;
    AssetKind kind;
    std::string_view media_type;
    std::string_view signature;
    std::size_t signature_at = 0;
};

// None of them can hold a script, as SVG can.
constexpr auto asset_formats = std::to_array<AssetFormat>({
    {".png", AssetKind::picture, "image/png", "\x89PNG"},
    {".jpg", AssetKind::picture, "image/jpeg", "\xff\xd8\xff"},
    {".jpeg", AssetKind::picture, "image/jpeg", "\xff\xd8\xff"},
    {".gif", AssetKind::picture, "image/gif", "GIF8"},
    {".webp", AssetKind::picture, "image/webp", "WEBP", 8},
    {".ogg", AssetKind::sound, "audio/ogg", "OggS"},
    {".wav", AssetKind::sound, "audio/wav", "WAVE", 8},
    {".mp3", AssetKind::sound, "audio/mpeg", "ID3"},
});

// An MP3 file with no tags begins with a frame, and that with eleven set bits.
bool begins_with_mp3_frame(std::string_view bytes) {
    return bytes.size() > 1 && bytes[0] == '\xff' && static_cast<unsigned char>(bytes[1]) >= 0xe2 &&
           static_cast<unsigned char>(bytes[1]) <= 0xfb;
}

}  // namespace

std::optional<AssetFile> asset_at(std::string_view path) {
    const std::string lower = ascii_lower(path);
    if (!lower.starts_with(assets_folder)) return std::nullopt;
    const std::string_view file = std::string_view{lower}.substr(assets_folder.size());
    for (const AssetFormat& format : asset_formats)
        if (file.ends_with(format.ending))
            return AssetFile{std::string{file.substr(0, file.rfind('.'))}, format.kind, format.media_type};
    return std::nullopt;
}

bool looks_like_asset(std::string_view bytes) {
    return begins_with_mp3_frame(bytes) || std::ranges::any_of(asset_formats, [bytes](const AssetFormat& format) {
               return bytes.substr(std::min(bytes.size(), format.signature_at)).starts_with(format.signature);
           });
}

}  // namespace ark
