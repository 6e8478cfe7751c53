#include "content/libraries.hpp"

#include "base/lists.hpp"
#include "content/load/load.hpp"

namespace ark {

Libraries::Libraries(const Library& builtin, FindPacks find_installed) : builtin_(&builtin), first_(&builtin) {
    if (find_installed) add_shelf(std::move(find_installed));
}

bool Libraries::start_with(std::vector<Pack> given, Problems& problems) {
    const Library* library = load(given, problems);
    if (library == nullptr) return false;
    given_ = std::move(given);
    first_ = library;
    return true;
}

const Library* Libraries::reload(std::vector<Pack> given, std::span<const PackName> wanted, Problems& problems) {
    auto before = std::tuple{first_, std::exchange(given_, {}), std::exchange(installed_, std::nullopt),
                             std::exchange(broken_, {}), std::exchange(by_folders_, {})};
    const std::size_t loaded_before = loaded_.size();
    const Library* library = start_with(std::move(given), problems) ? with(wanted, problems) : nullptr;
    for (const PackName& pack : wanted) {
        if (library == nullptr || library->content.has_pack(pack.id)) continue;
        problems.push_back({{pack.id}, "is neither installed nor given with --pack"});
        problems.insert(problems.end(), broken_.begin(), broken_.end());
        library = nullptr;
    }
    if (library != nullptr) {
        for (const auto& [folders, earlier] : std::get<decltype(by_folders_)>(before)) replaced_.push_back(earlier);
        return library;
    }
    std::tie(first_, given_, installed_, broken_, by_folders_) = std::move(before);
    loaded_.resize(loaded_before);
    return nullptr;
}

// Each keeps its address, since caches elsewhere know a library by that.
void Libraries::drop_replaced(std::initializer_list<const Content*> in_use) {
    for (Library& library : loaded_)
        if (!contains(in_use, &library.content) && std::erase(replaced_, &library) > 0) library = {};
}

void Libraries::add_shelf(FindPacks find_packs) {
    shelves_.push_back(std::move(find_packs));
    look_for_packs_again();
}

void Libraries::look_for_packs_again() {
    installed_.reset();
    broken_.clear();
    std::erase_if(by_folders_, [this](const auto& known) { return known.second != first_; });
}

const std::vector<Pack>& Libraries::installed() {
    if (!installed_) {
        installed_.emplace();
        for (const FindPacks& find_packs : shelves_) lay_shelf(*installed_, find_packs(broken_), broken_);
    }
    return *installed_;
}

const Library* Libraries::load(const std::vector<Pack>& chosen, Problems& problems) {
    if (chosen.empty()) return builtin_;
    std::vector<std::string> folders(chosen.size());
    std::ranges::transform(chosen, folders.begin(), &Pack::folder);
    if (const auto known = by_folders_.find(folders); known != by_folders_.end()) return known->second;

    std::vector<Pack> available = given_;
    available.insert(available.end(), installed().begin(), installed().end());
    std::optional<Library> library = load_packs(*builtin_, chosen, available, problems);
    if (!library) return nullptr;
    return by_folders_[folders] = &loaded_.emplace_back(std::move(*library));
}

const Library* Libraries::with(std::span<const PackName> packs, Problems& problems) {
    std::vector<Pack> chosen = given_;
    for (const PackName& wanted : packs) {
        if (first_->content.has_pack(wanted.id) || find_by(chosen, &Pack::id, wanted.id) != nullptr) continue;
        if (const Pack* pack = find_by(installed(), &Pack::id, wanted.id)) chosen.push_back(*pack);
    }
    return load(chosen, problems);
}

const Library* Libraries::restore(const PackSources& packs, const Library& words,
                                  std::optional<std::uint64_t> fingerprint) {
    Problems problems;
    std::optional<Library> library = load_sources(packs, words, problems);
    if (!library) return nullptr;
    library->content.fingerprint = fingerprint.value_or(library->content.fingerprint);
    return &loaded_.emplace_back(std::move(*library));
}

const Library* Libraries::loaded(std::uint64_t fingerprint) const {
    for (const Library* library : {first_, builtin_})
        if (library->content.fingerprint == fingerprint) return library;
    // The newest has the words as they were last edited.
    const auto newest = std::find_if(loaded_.rbegin(), loaded_.rend(), [fingerprint](const Library& library) {
        return library.content.fingerprint == fingerprint && !library.content.packs.empty();
    });
    return newest != loaded_.rend() ? &*newest : nullptr;
}

const Library& Libraries::library_of(const Content& content) const {
    for (const Library& library : loaded_)
        if (&library.content == &content) return library;
    return *builtin_;
}

bool Libraries::is_modded(const Library& library, const Playing& playing) {
    std::vector<Pack> own;
    if (const auto owner = library.campaign_packs.find(playing.campaign); owner != library.campaign_packs.end()) {
        const Pack* pack = find_by(given_, &Pack::id, owner->second);
        if (pack == nullptr) pack = find_by(installed(), &Pack::id, owner->second);
        if (pack != nullptr) own.push_back(*pack);
    }
    Problems problems;
    const Library* unmodded = load(own, problems);
    if (unmodded == &library) return false;
    return unmodded == nullptr ||
           rules_fingerprint(unmodded->content, playing) != rules_fingerprint(library.content, playing);
}

}  // namespace ark
