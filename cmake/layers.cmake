# The library ark_<name>, from every source in this folder.
function(arkanum_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "_?main\\.cpp$")
  if(ARKANUM_NATIVE_BUILD)
    list(FILTER sources EXCLUDE REGEX "/src/(${native_sources})\\.cpp$")
  endif()
  add_library(ark_${name} STATIC ${sources})
  target_include_directories(ark_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(ark_${name} ${ARGN})
endfunction()

# For the layers that a turn's time goes on. The others gain nothing by it, and would only build more slowly.
function(arkanum_optimise name)
  target_compile_options(ark_${name} PRIVATE $<$<CONFIG:Release>:-O3>)
  # In a unit of that size, GCC's usual allowance runs out before the smallest functions are inlined.
  set(inlining --param=inline-unit-growth=200 --param=large-function-growth=300 --param=max-inline-insns-auto=80
               --param=max-inline-insns-single=400)
  target_compile_options(ark_${name} PRIVATE "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:${inlining}>")
endfunction()

# For code that nobody waits for, which is then a third smaller and quicker to build: a whole layer, or only these of
# its folders. In a release those are a unit of their own.
function(arkanum_compact name)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
  endif()
  set(target ark_${name})
  if(ARGN)
    set(target ark_${name}_compact)
    list(JOIN ARGN "|" folders)
    get_target_property(others ark_${name} SOURCES)
    set(sources ${others})
    list(FILTER sources INCLUDE REGEX "/src/${name}/(${folders})/")
    list(REMOVE_ITEM others ${sources})
    add_library(${target} OBJECT ${sources})
    get_target_property(libraries ark_${name} LINK_LIBRARIES)
    target_link_libraries(${target} PRIVATE ${libraries})
    set_property(TARGET ark_${name} PROPERTY SOURCES ${others} $<TARGET_OBJECTS:${target}>)
  endif()
  target_compile_options(${target} PRIVATE -Os)
endfunction()

# For a layer that throws nothing, and calls nothing back that could. A release then leaves out its code for unwinding.
function(arkanum_without_exceptions name)
  target_compile_options(ark_${name} PRIVATE $<$<CONFIG:Release>:-fno-exceptions>)
endfunction()

# The file <tables>.inc, which a program of that one source writes from ICU's data for the layer to include.
function(arkanum_icu_tables name tables source)
  if(ARKANUM_NATIVE_BUILD)
    target_include_directories(ark_${name} PRIVATE ${ARKANUM_NATIVE_BUILD}/src/${name})
    return()
  endif()
  add_executable(arkanum_${tables} ${source})
  target_include_directories(arkanum_${tables} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(arkanum_${tables} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(arkanum_${tables} PRIVATE ICU::uc)
  add_custom_command(OUTPUT ${tables}.inc COMMAND arkanum_${tables} ${tables}.inc DEPENDS arkanum_${tables} VERBATIM)
  target_sources(ark_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${tables}.inc)
  target_include_directories(ark_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# The Catch2 program test_<name>, from every source in this folder.
function(arkanum_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  # Optimising a test takes far longer than running it.
  target_compile_options(test_${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# The libFuzzer program fuzz_<name> from <name>_fuzz.cpp, and a short seeded pass over it that starts
# from the inputs in corpus/<name>.
function(arkanum_fuzz name)
  if(NOT ARKANUM_FUZZ)
    return()
  endif()
  add_executable(fuzz_${name} ${name}_fuzz.cpp)
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(fuzz_${name} PRIVATE ARKANUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  # libFuzzer itself comes built for libstdc++.
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN} -l:libstdc++.so.6)

  set(found ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${found})
  file(GLOB seeds LIST_DIRECTORIES true ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=2026 -runs=20000 -max_total_time=15 -timeout=20 ${found} ${seeds})
  set_tests_properties(fuzz_${name} PROPERTIES LABELS fuzz)
endfunction()
