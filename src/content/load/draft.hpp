#pragma once

#include <deque>
#include <map>

#include "content/library.hpp"
#include "content/load/packs/pack_files.hpp"
#include "content/load/toml/toml_reader.hpp"

// What loading keeps track of until the last pack is laid.
namespace ark {

struct Document {
    std::string file;
    TomlNode root;
};

// Where a definition was written.
struct Declaration {
    const Document* document = nullptr;
    const TomlNode* node = nullptr;

    Location location() const { return locate(document->file, node->key_at); }
};

// What the files have said about one definition.
struct DefinitionInfo {
    std::vector<Declaration> declarations;  // The latest last.
    bool is_new = false;                    // The library that loading began with did not have it.
    bool flawed = false;                    // Some of it could not be read.
};

// A library while packs are being laid over it.
struct Draft {
    Library library;
    Findings findings;
    std::deque<Document> documents;                                  // Never moved, as declarations point into them.
    std::map<std::string, DefinitionInfo, std::less<>> definitions;  // By full name, as in "monster.goblin".
    // The full names of the built-in definitions and story texts that release 1 did not have.
    std::set<std::string, std::less<>> gained;
    std::vector<std::pair<std::string, PackFiles::Entry>> assets;  // Each with the folder of its pack.
    Location manifest;  // Of the latest pack, which answers for what no file declares.
    bool all_parsed = true;
    std::size_t copied_bytes = 0;
    std::size_t bound_hooks = 0;  // Counted for each subject.

    void complain(Location at, std::string cause) { findings.problems.push_back({std::move(at), std::move(cause)}); }
};

inline std::string full_name(std::string_view table, std::string_view key) {
    return std::string{table}.append(".").append(key);
}

}  // namespace ark
