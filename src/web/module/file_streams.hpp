#pragma once

// toml++ has a function that opens files, which is never called. This lets it compile where libc++ has no files.
#include <version>
#pragma push_macro("_LIBCPP_HAS_NO_FILESYSTEM")
#undef _LIBCPP_HAS_NO_FILESYSTEM
#include <fstream>
#pragma pop_macro("_LIBCPP_HAS_NO_FILESYSTEM")
