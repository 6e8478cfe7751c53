find_package(Catch2 REQUIRED)
# The system's comes first, since the tests need packages that are installed for that one.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)

# What every test program needs.
add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support INTERFACE ARKANUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(ARKANUM_LIBCXX)
  # Catch2's own main is built for libstdc++.
  add_library(catch_main STATIC support/catch_main.cpp)
  target_compile_options(catch_main PRIVATE -O0 -fno-sanitize=undefined)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  target_link_libraries(test_support INTERFACE catch_main)
else()
  target_link_libraries(test_support INTERFACE Catch2::Catch2WithMain)
endif()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
