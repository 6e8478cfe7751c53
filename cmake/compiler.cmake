set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A folder compiles as one unit: far quicker to build and lint, and it inlines across files.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Unity builds make every source an included file, which this warning takes for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(ARKANUM_WERROR)
  add_compile_options(-Werror)
endif()
