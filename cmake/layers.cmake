# The library ark_<name>, from every source in this folder.
function(arkanum_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "_?main\\.cpp$")
  add_library(ark_${name} STATIC ${sources})
  target_include_directories(ark_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(ark_${name} ${ARGN})
endfunction()

# The Catch2 program test_<name>, from every source in this folder.
function(arkanum_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test_${name} PRIVATE ARKANUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE Catch2::Catch2WithMain rapidcheck ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=2026")
endfunction()
