find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME packaging COMMAND Python3::Interpreter -B -m unittest test_install test_run WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(packaging PROPERTIES ENVIRONMENT "ARKANUM_BUILD=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND}" LABELS program)
