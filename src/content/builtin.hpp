#pragma once

#include "content/baked_parts.hpp"

// The content that is compiled into the program. Link ark_builtin for it.
namespace ark {

// Written at build time from data/core and locales.
std::string_view baked_part(std::string_view name);
// The definitions of release 1, which kept none beside its saves: see load/packs/archive.hpp.
inline std::string_view release_1_archive() { return baked_part("release_1"); }

inline const Library& builtin_library() {
    static const Library library = library_of_parts(baked_part);
    return library;
}

}  // namespace ark
