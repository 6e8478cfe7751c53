if(NOT ARKANUM_BENCH)
  return()
endif()
find_package(benchmark REQUIRED)
find_path(TCOD_INCLUDE_DIR libtcod/fov.h REQUIRED)
find_library(TCOD_LIBRARY tcod REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(arkanum_bench ${sources})
target_include_directories(arkanum_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(arkanum_bench SYSTEM PRIVATE ${TCOD_INCLUDE_DIR})
target_compile_definitions(arkanum_bench PRIVATE
  ARKANUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ARKANUM_PROGRAM="$<TARGET_FILE:arkanum>")
target_link_libraries(arkanum_bench PRIVATE ark_ui ark_sim ark_builtin benchmark::benchmark ${TCOD_LIBRARY})
add_dependencies(arkanum_bench arkanum)

add_executable(arkanum_load server/load.cpp)
