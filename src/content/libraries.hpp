#pragma once

#include <deque>
#include <functional>

#include "content/fingerprint.hpp"
#include "content/library.hpp"
#include "content/load/packs/pack.hpp"

// Every library that one player's game loads. Each is loaded once, and lasts as long as this does.
namespace ark {

class Libraries {
public:
    using FindPacks = std::function<std::vector<Pack>(Problems& broken)>;

    // `find_installed` is not called before its packs are needed.
    explicit Libraries(const Library& builtin, FindPacks find_installed = {});
    // NOLINTNEXTLINE(performance-noexcept-move-constructor): moving a deque allocates.
    Libraries(Libraries&&) = default;

    // Lays these over the built-in pack, in the first library and all later ones. False if they have problems.
    bool start_with(std::vector<Pack> given, Problems& problems);
    // The same for packs that have been edited: all are read anew, and the result is as `with` gives it. With
    // problems, nothing changes. Earlier libraries stay valid.
    const Library* reload(std::vector<Pack> given, std::span<const PackName> wanted, Problems& problems);
    // Frees the libraries that reloading has replaced, but for those of this content. Nothing may use them after.
    void drop_replaced(std::initializer_list<const Content*> in_use);
    const Library& builtin() const { return *builtin_; }
    const Library& first() const { return *first_; }

    // Its packs are installed too, in place of others with their ids.
    void add_shelf(FindPacks find_packs);
    // After one has been added, replaced or removed. Earlier libraries stay valid.
    void look_for_packs_again();
    const std::vector<Pack>& installed();
    // Of the installed packs that could not be opened.
    const Problems& broken() const { return broken_; }

    // The first library, with those of these packs that are installed. Null if they have problems.
    const Library* with(std::span<const PackName> packs, Problems& problems);
    // Of packs as they once were, with the messages of `words`. Null if they have problems.
    // It takes the fingerprint that it was kept under, if there is one.
    const Library* restore(const PackSources& packs, const Library& words, std::optional<std::uint64_t> fingerprint);

    // Null if none with that fingerprint has been loaded.
    const Library* loaded(std::uint64_t fingerprint) const;
    // The one that the content belongs to.
    const Library& library_of(const Content& content) const;
    // Whether it plays otherwise than the campaign's own pack would, with no others.
    bool is_modded(const Library& library, const Playing& playing);

private:
    const Library* load(const std::vector<Pack>& chosen, Problems& problems);

    const Library* builtin_;
    const Library* first_;
    std::vector<FindPacks> shelves_;
    std::vector<Pack> given_;
    std::optional<std::vector<Pack>> installed_;
    Problems broken_;
    std::deque<Library> loaded_;
    std::map<std::vector<std::string>, const Library*> by_folders_;
    std::vector<const Library*> replaced_;
};

}  // namespace ark
