#include "saves/kept_content.hpp"

#include "base/gzip.hpp"
#include "content/load/packs/archive.hpp"
#include "saves/layout.hpp"

namespace ark::saves {

MaybeError KeptContent::keep(const Content& content) {
    if (!storage_->persists()) return std::nullopt;
    const std::string path = layout::content(content.fingerprint);
    const Library& library = libraries_->library_of(content);
    // The built-in archive is known to be sound without being unpacked.
    if (const Result<std::string> kept = storage_->read(path, max_archive_bytes);
        kept && ((!kept->empty() && *kept == library.baked_archive) || gunzip(*kept, max_archive_bytes)))
        return std::nullopt;
    return storage_->write(path, archive_of(library), Durability::durable);
}

std::optional<PackSources> KeptContent::read(std::uint64_t fingerprint) const {
    const Result<std::string> archive = storage_->read(layout::content(fingerprint), max_archive_bytes);
    return archive ? read_archive(*archive) : std::nullopt;
}

// Of a pack that did not come with that release, the nearest there is is the one that is installed now.
PackSources KeptContent::release_1_sources(std::span<const PackName> packs, const Library& installed) const {
    PackSources known = read_archive(release_1_).value_or(PackSources{});
    known.insert(known.end(), installed.sources.begin(), installed.sources.end());
    PackSources sources;
    const auto add = [&](std::string_view id) {
        const auto source = std::ranges::find_if(known, [&](const auto& one) { return one->id == id; });
        if (source != known.end()) add_once(sources, *source);
    };
    add(core_pack);
    for (const PackName& pack : packs) add(pack.id);
    return sources;
}

const Library& KeptContent::find(const run::GameVersion& version, std::span<const PackName> packs) {
    Problems problems;
    const Library* installed = libraries_->with(packs, problems);
    if (installed == nullptr) installed = &libraries_->first();
    if (installed->content.fingerprint == version.content) return *installed;

    if (const Library* known = libraries_->loaded(version.content)) return *known;
    const auto [entry, is_new] = restored_.try_emplace(version.content, nullptr);
    const Library*& library = entry->second;
    if (is_new && version.is_release_1()) {
        library = libraries_->restore(release_1_sources(packs, *installed), *installed, std::nullopt);
    } else if (const std::optional<PackSources> sources = is_new ? read(version.content) : std::nullopt) {
        library = libraries_->restore(*sources, *installed, version.content);
    }
    return library != nullptr ? *library : *installed;
}

run::FindContent KeptContent::finder() {
    return [this](const run::GameVersion& version, std::span<const PackName> packs) -> const Content& {
        return find(version, packs).content;
    };
}

}  // namespace ark::saves
