find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
set(ZLIB_USE_STATIC_LIBS ${ARKANUM_STATIC})
find_package(ZLIB REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc data)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

find_package(Boost 1.74 CONFIG REQUIRED)

# Linked in where possible, so that a solo game's start does not pay for loading it.
find_path(sodium_DIR sodium.h REQUIRED)
if(ARKANUM_STATIC)
  find_library(sodium_LIBRARY libsodium.a REQUIRED)
else()
  find_library(sodium_LIBRARY sodium REQUIRED)
endif()
add_library(sodium::sodium UNKNOWN IMPORTED)
set_target_properties(sodium::sodium PROPERTIES
  IMPORTED_LOCATION ${sodium_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${sodium_DIR})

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

target_link_libraries(ICU::i18n INTERFACE ICU::uc)
target_link_libraries(ICU::uc INTERFACE ICU::data ${CMAKE_DL_LIBS})

# The data too: were they shared, the archives' direct reference would have all 30 MB copied at each start.
if(ARKANUM_STATIC)
  foreach(part i18n uc data)
    find_library(ICU_${part}_ARCHIVE libicu${part}.a REQUIRED)
    set_target_properties(ICU::${part} PROPERTIES
      IMPORTED_LOCATION ${ICU_${part}_ARCHIVE} IMPORTED_LOCATION_RELEASE ${ICU_${part}_ARCHIVE})
  endforeach()
endif()
