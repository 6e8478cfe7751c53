arkanum_test(content ark_builtin ark_rules)

if(TARGET arkanum)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  add_test(NAME modding_guide COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/guide_test.py
                                      $<TARGET_FILE:arkanum> ${PROJECT_SOURCE_DIR}/docs/authors/modding.md)
  add_test(NAME script_tutorial COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/guide_test.py
                                        $<TARGET_FILE:arkanum> ${PROJECT_SOURCE_DIR}/docs/authors/script-tutorial.md)
  set_tests_properties(modding_guide script_tutorial PROPERTIES LABELS program)
endif()
