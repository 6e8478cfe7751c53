#include <fmt/format.h>

#include "base/spelling.hpp"
#include "content/assets.hpp"
#include "content/load/lint/lint.hpp"

namespace ark {

void lint_assets(Draft& draft) {
    std::map<std::string, AssetKind> kinds;
    for (const auto& [folder, entry] : draft.assets) {
        const AssetFile asset = *asset_at(entry.name);
        const Location at{path_in(folder, entry.name)};
        if (!is_identifier(asset.name)) draft.complain(at, no_identifier(asset.name));
        else if (!kinds.emplace(asset.name, asset.kind).second)
            draft.complain(at, "another asset is called " + in_quotes(asset.name) + " too");
        else if (entry.size > max_asset_bytes)
            draft.complain(at, fmt::format("an asset may have at most {} bytes", max_asset_bytes));
        else if (!draft.library.message(core_language, caption_key(asset.name)))
            draft.complain(at, "it has no caption: no language has the message " + in_quotes(caption_key(asset.name)));
    }
    for (const Mention& mention : draft.findings.mentions) {
        const std::optional<AssetKind> wanted = enum_named<AssetKind>(mention.table);
        if (!wanted) continue;
        std::vector<std::string_view> names;
        for (const auto& [name, kind] : kinds)
            if (kind == *wanted) names.emplace_back(name);
        if (!std::ranges::binary_search(names, mention.key))
            draft.complain(mention.at, fmt::format("{} has no {} called {}{}", assets_folder, mention.table,
                                                   in_quotes(mention.key), did_you_mean(mention.key, names)));
    }
}

}  // namespace ark
