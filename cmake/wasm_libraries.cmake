# The header-only libraries, for the browser. They are linked into a folder of their own, since the system's
# folder of headers also holds those of its C library.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt nlohmann toml++ xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(
  FMT_HEADER_ONLY=1 TOML_HEADER_ONLY=1 TOML_EXCEPTIONS=0 XXH_INLINE_ALL
  JSON_NO_IO JSON_HAS_FILESYSTEM=0 JSON_HAS_EXPERIMENTAL_FILESYSTEM=0
  # The native build's standard library checks no index either, and the sanitizers find those faults.
  _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE)

# The layers name these. The page stands in for minizip and zlib: see src/web/module/compression.cpp.
foreach(target fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus xxhash::xxhash
               minizip::minizip ZLIB::ZLIB Threads::Threads)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

# The sources that need a file system, threads, or a library that has no package for WebAssembly.
set(native_sources "base/(gzip|zip)|content/load/(on_disk|packs/starter)|storage/(files|folder_storage)|sim/thread_pool")
