find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
set(ZLIB_USE_STATIC_LIBS ${ARKANUM_STATIC})
find_package(ZLIB REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
# Not in the game: the build takes tables from it, and the tests compare with it.
find_package(ICU REQUIRED COMPONENTS i18n uc)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
if(ARKANUM_STATIC)
  # Only its terminfo part is used.
  find_library(tinfo_LIBRARY libtinfo.a REQUIRED)
  set_target_properties(PkgConfig::ncursesw PROPERTIES INTERFACE_LINK_LIBRARIES ${tinfo_LIBRARY})
endif()

find_package(Boost 1.74 CONFIG REQUIRED)

# Linked in where possible, so that a solo game's start does not pay for loading them.
function(arkanum_small_library name header)
  find_path(${name}_DIR ${header} REQUIRED)
  if(ARKANUM_STATIC)
    find_library(${name}_LIBRARY lib${name}.a REQUIRED)
  else()
    find_library(${name}_LIBRARY ${name} REQUIRED)
  endif()
  add_library(${name}::${name} UNKNOWN IMPORTED)
  set_target_properties(${name}::${name} PROPERTIES
    IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_DIR} INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

arkanum_small_library(sodium sodium.h)
arkanum_small_library(minizip minizip/unzip.h ZLIB::ZLIB)
arkanum_small_library(qrcodegen qrcodegen/qrcodegen.h)

function(arkanum_header_only target header switch)
  string(MAKE_C_IDENTIFIER ${header} name)
  find_path(${name}_DIR ${header} REQUIRED)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${${name}_DIR})
  target_compile_definitions(${target} INTERFACE ${switch})
endfunction()

arkanum_header_only(xxhash::xxhash xxhash.h XXH_INLINE_ALL)

# The system's builds of these two need its shared libstdc++.
if(ARKANUM_LIBCXX OR ARKANUM_STATIC)
  arkanum_header_only(fmt::fmt fmt/core.h FMT_HEADER_ONLY=1)
  arkanum_header_only(tomlplusplus::tomlplusplus toml++/toml.h TOML_HEADER_ONLY=1)
else()
  find_package(fmt REQUIRED)
  find_package(tomlplusplus 3 REQUIRED)
endif()
