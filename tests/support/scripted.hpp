#pragma once

#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "content/load/packs/pack_files.hpp"
#include "support/catch.hpp"

// Packs with scripts, made in memory.
namespace ark::test {

// Its id is `trial`. It gets a manifest unless it has one.
inline Pack pack_with(std::vector<PackSource::File> files) {
    if (find_by(files, &PackSource::File::name, manifest_name) == nullptr)
        files.push_back({std::string{manifest_name}, "id = 'trial'\nversion = '1'\n"});
    Problems problems;
    const std::optional<Pack> pack = open_pack_of(files_in_memory("trial", std::move(files)), problems);
    if (!pack) FAIL(describe(problems));
    return pack.value_or(Pack{});
}

inline Library with_files(std::vector<PackSource::File> files) {
    Problems problems;
    std::optional<Library> library = load_packs(builtin_library(), {pack_with(std::move(files))}, {}, problems);
    if (!library) FAIL(describe(problems));
    return std::move(library).value_or(Library{});
}

// The built-in content, with trial/main.ark and these definitions on top.
inline Library with_script(std::string script, std::string toml = {}) {
    return with_files({{"main.ark", std::move(script)}, {"main.toml", std::move(toml)}});
}

}  // namespace ark::test
