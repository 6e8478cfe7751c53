arkanum_layer(script PUBLIC ark_base)
# It must also build for WebAssembly without them.
target_compile_options(ark_script PRIVATE -fno-exceptions)
# The vectoriser would turn `copy_value` back into one wide copy.
target_compile_options(ark_script PRIVATE -fno-tree-slp-vectorize)
# GCC would merge the handlers' last jumps into one. With no optimising, the loop has more locals than WebAssembly allows.
set_source_files_properties(vm/interpreter.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-gcse;-fno-crossjumping>;$<$<CONFIG:Debug>:-O1>")
