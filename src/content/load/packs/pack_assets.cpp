#include "content/load/packs/pack_assets.hpp"

#include "content/assets.hpp"

namespace ark {

std::optional<Asset> read_asset(std::span<const Pack> packs, std::string_view name) {
    Problems left_to_check;
    for (const Pack& pack : packs)
        for (const PackFiles::Entry& entry : pack.files->list(left_to_check)) {
            const std::optional<AssetFile> file = asset_at(entry.name);
            if (!file || file->name != name) continue;
            if (std::optional<std::string> bytes = pack.files->read(entry.name, max_asset_bytes, left_to_check))
                return Asset{file->media_type, std::move(*bytes)};
        }
    return std::nullopt;
}

}  // namespace ark
