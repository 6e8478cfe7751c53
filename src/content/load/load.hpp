#pragma once

#include "content/library.hpp"
#include "content/load/packs/pack.hpp"

// Loading packs and scenarios. Each of these adds every problem that it finds, and gives a result only if it found
// none.
namespace ark {

// The base with these packs on top, in this order but each after what it needs. A need is looked
// for among the chosen, then among the available.
std::optional<Library> load_packs(const Library& base, const std::vector<Pack>& chosen,
                                  const std::vector<Pack>& available, Problems& problems);

// Packs that are held in memory, the built-in one first. The messages are those of `words`, and then those of the
// packs that it lacks.
std::optional<Library> load_sources(const PackSources& packs, const Library& words, Problems& problems);

// The built-in pack from its sources: data/core and locales.
std::optional<Library> load_core(const Pack& core, const PackFiles& locales, Problems& problems);

// `file` only names the text in problems.
std::optional<Scenario> parse_scenario(const Content& content, std::string_view text, const std::string& file,
                                       Problems& problems);

// What loading finds, and also what is safe to play but surely a slip, such as a key that cannot be reached.
struct Checked {
    // With problems, only the keys of its definitions, its origins and its catalogues can be trusted.
    Library library;
    Problems problems;
    std::string pack;      // The id of the one checked; empty if its manifest is broken.
    bool loads = false;    // None of the problems keeps it from being played.
    bool is_whole = true;  // Every file could be read. If not, nothing that seems to be missing need be.
};

// A pack whose id is that of the built-in one is checked in its place, with the built-in messages.
Checked check_pack(const Library& builtin, const Pack& pack, const std::vector<Pack>& available);
Checked check_core(const Pack& core, const PackFiles& locales);

// The rest do the same by paths, and need a file system.

std::optional<Library> load_core(const std::string& folder, const std::string& locales, Problems& problems);
std::optional<Scenario> read_scenario(const Content& content, const std::string& path, Problems& problems);
Checked check_pack(const Library& builtin, const std::string& path, const std::vector<Pack>& available);
// From the sources in that checkout if it has them, else as it was baked.
Checked check_core(const Library& builtin, const std::string& checkout);

}  // namespace ark
