if(NOT TARGET arkanum)
  return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB goldens CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/golden/*.txt)
foreach(golden ${goldens})
  get_filename_component(name ${golden} NAME_WE)
  add_test(NAME golden_${name}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/golden.py $<TARGET_FILE:arkanum> ${name})
  set_tests_properties(golden_${name} PROPERTIES LABELS golden TIMEOUT 300)
endforeach()

# What no renewal can change: the real program, held against its documented interface.
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite ${suites})
  get_filename_component(module ${suite} NAME_WE)
  string(REPLACE test_ program_ name ${module})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT ARKANUM=$<TARGET_FILE:arkanum> LABELS program TIMEOUT 600)
endforeach()
