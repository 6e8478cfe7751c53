#pragma once

#include "content/library.hpp"

// The content that is compiled into the program. Link ark_builtin for it.
namespace ark {

// Written at build time from data/core and locales.
std::string_view baked_library();
// The definitions of release 1, which kept none beside its saves: see load/packs/archive.hpp.
std::string_view release_1_archive();

inline const Library& builtin_library() {
    static const Library library = unbake(baked_library());
    return library;
}

}  // namespace ark
