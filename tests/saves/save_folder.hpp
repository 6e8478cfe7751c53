#pragma once

#include <deque>

#include "run/results.hpp"
#include "saves/store.hpp"
#include "storage/folder_storage.hpp"
#include "storage/memory_storage.hpp"

// A player's machine for tests: a save folder on disk, and a shelf of installed packs.
namespace ark::test {

enum class Saving : std::uint8_t { to_disk, over_disk, to_memory };

class SaveFolder {
public:
    explicit SaveFolder(const Library& builtin = builtin_library()) : builtin_(&builtin) {}

    std::string path(const std::string& name = "") const { return home_.path("saves/" + name); }
    const Shelf& installed() const { return installed_; }
    void update_game(const Library& builtin) { builtin_ = &builtin; }

    // Each is like another start of the program, with these as its `--pack` options.
    saves::Store store(Saving saving = Saving::to_disk, const std::vector<std::string>& pack_folders = {},
                       run::Clock clock = {}) const {
        Libraries& libraries = libraries_.emplace_back(*builtin_, [this](Problems&) { return installed_.packs(); });
        Problems problems;
        std::vector<Pack> given;
        given.reserve(pack_folders.size());
        for (const std::string& folder : pack_folders) given.push_back(open_pack(folder, problems).value_or(Pack{}));
        libraries.start_with(given, problems);
        check_none(describe(problems));

        std::unique_ptr<storage::Storage> storage;
        if (saving != Saving::to_memory) storage = std::make_unique<storage::FolderStorage>(home_.path("saves"));
        if (saving != Saving::to_disk) storage = std::make_unique<storage::MemoryStorage>(std::move(storage));
        return {std::move(storage), libraries, release_1_archive(), std::move(clock)};
    }

    // Of the latest start, with these installed packs.
    const Content& content(const std::vector<PackName>& packs = {}) const {
        Problems problems;
        const Library* library = libraries_.back().with(packs, problems);
        INFO(describe(problems));
        REQUIRE(library != nullptr);
        return library->content;
    }

    Files files(const std::string& below = "") const {
        Files files = files_below(path(below));
        std::sort(files.begin(), files.end());
        return files;
    }

    // Of the first run, the oldest first.
    std::vector<std::string> snapshots() const {
        std::vector<std::string> paths;
        for (const auto& [name, text] : files())
            if (name.starts_with("runs/1/snapshot")) paths.push_back(path(name));
        return paths;
    }

    std::string journal() const { return path("runs/1/recording.txt"); }

private:
    const Library* builtin_;
    Shelf home_;
    Shelf installed_;
    mutable std::deque<Libraries> libraries_;
};

inline void copy_folder(const std::string& from, const std::string& to) {
    std::filesystem::copy(from, to, std::filesystem::copy_options::recursive);
}

// As the game does: each command is recorded, and then shown.
inline void play_shown(saves::SavedRun& saved, int commands) {
    for (const int goal = saved.run().commands() + commands;
         saved.run().commands() < goal && !saved.run().has_ended();) {
        ramble(saved.run(), 1);
        REQUIRE(code_of(saved.record()) == "none");
        REQUIRE(code_of(saved.after_frame()) == "none");
    }
}

inline run::MaybeError finish(saves::SavedRun& saved) {
    return saved.finish([](const run::Run&) { return "Here lies."; });
}

inline void play_to_the_end(saves::SavedRun& saved) {
    play_shown(saved, 1'000'000);
    REQUIRE(code_of(finish(saved)) == "none");
}

// The list that each finished run is in, by id.
inline std::vector<std::string> hall_lists(const saves::Store& store) {
    std::vector<saves::HallEntry> entries = store.hall().entries;
    std::ranges::sort(entries, {}, [](const saves::HallEntry& entry) { return entry.summary.id; });
    std::vector<std::string> lists;
    lists.reserve(entries.size());
    for (const saves::HallEntry& entry : entries) lists.emplace_back(name_of(entry.list));
    return lists;
}

using Names = std::vector<std::string>;

}  // namespace ark::test
