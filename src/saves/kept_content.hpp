#pragma once

#include <map>

#include "content/libraries.hpp"
#include "run/playback.hpp"
#include "saves/common.hpp"

// The content that runs were played with, kept once for each fingerprint. So a run opens, and replays exactly,
// whatever has become of the game's definitions or its packs since.
namespace ark::saves {

class KeptContent {
public:
    // `release_1` is the archive of the one release that kept none.
    KeptContent(Storage& storage, Libraries& libraries, std::string_view release_1)
        : storage_(&storage), libraries_(&libraries), release_1_(release_1) {}

    Libraries& libraries() const { return *libraries_; }

    // Unless a sound copy is there.
    MaybeError keep(const Content& content);

    // The library of that version; failing that, those of its packs that are installed and sound.
    const Library& find(const run::GameVersion& version, std::span<const PackName> packs);
    run::FindContent finder();

private:
    std::optional<PackSources> read(std::uint64_t fingerprint) const;
    PackSources release_1_sources(std::span<const PackName> packs, const Library& installed) const;

    Storage* storage_;
    Libraries* libraries_;
    std::string_view release_1_;
    std::map<std::uint64_t, const Library*> restored_;  // By the fingerprint asked for; null if there is none.
};

}  // namespace ark::saves
