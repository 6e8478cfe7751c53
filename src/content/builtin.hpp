#pragma once

#include "content/library.hpp"

// Link ark_builtin for these.
namespace ark {

// Written at build time from data/core and locales.
std::string_view baked_library();

inline const Library& builtin_library() {
    static const Library library = unbake(baked_library());
    return library;
}

}  // namespace ark
