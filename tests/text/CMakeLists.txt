arkanum_test(text ark_text ark_bots ark_run ark_builtin ICU::i18n ICU::uc)

if(TARGET arkanum)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  add_test(NAME narration_client COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/narration_client.py
                                         $<TARGET_FILE:arkanum>)
  set_tests_properties(narration_client PROPERTIES LABELS program TIMEOUT 600)
endif()
