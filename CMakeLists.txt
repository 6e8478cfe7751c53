cmake_minimum_required(VERSION 3.25)
project(arkanum VERSION 0.1.0 DESCRIPTION "A fair, fast roguelike for the terminal" LANGUAGES CXX)

option(ARKANUM_TESTS "Build the tests" ON)
option(ARKANUM_SERVER "Build the server, which needs SQLite" ON)
option(ARKANUM_BENCH "Build the benchmarks" OFF)
option(ARKANUM_WERROR "Treat warnings as errors" OFF)
option(ARKANUM_STATIC "Link the C++ runtime and the small libraries into the program, for a quicker start" OFF)
option(ARKANUM_LIBCXX "Use Clang's libc++" OFF)
option(ARKANUM_SANITIZE "Build with ASan and UBSan" OFF)
option(ARKANUM_FUZZ "Build the libFuzzer targets (needs Clang and ARKANUM_SANITIZE)" OFF)

set(ARKANUM_NATIVE_BUILD "" CACHE PATH "For the browser: a build of the game, whose baked content and tables it takes")

include(cmake/compiler.cmake)
include(cmake/layers.cmake)

# Each layer may include only those before it.
set(core base script content world gen rules run storage saves text autoplay bots sim observe room ui)
if(ARKANUM_NATIVE_BUILD)
  include(cmake/wasm_libraries.cmake)
  foreach(layer ${core} web/module)
    add_subdirectory(src/${layer})
  endforeach()
  return()
endif()

include(cmake/libraries.cmake)
include(cmake/link_order.cmake)
foreach(layer ${core} terminal net app server)
  add_subdirectory(src/${layer})
endforeach()
add_subdirectory(packaging)

if(ARKANUM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
