if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "Arkanum needs GCC 12 or later; this is GCC ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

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
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside std::string and std::optional (its bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  endif()
endif()
if(ARKANUM_WERROR)
  add_compile_options(-Werror)
endif()

if(ARKANUM_LIBCXX)
  add_compile_options(-stdlib=libc++)
  add_link_options(-stdlib=libc++)
endif()

if(ARKANUM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # These add checks to every use of a pointer, which is slow to compile, and ASan finds most of the same faults.
  add_compile_options(-fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
  add_link_options(-fsanitize=address,undefined)
endif()

if(ARKANUM_FUZZ)
  # The libraries carry the fuzzer's counters, so one build serves the tests and the fuzzers.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

if(ARKANUM_STATIC)
  # Loading and relocating shared C++ libraries takes longer than all the rest of the start.
  add_compile_options(-fno-pie)
  # A square root is then one instruction, and needs no libm.
  add_compile_options(-fno-math-errno)
  # So that the linker can drop each unused function, and gather those in use: see link_order.cmake.
  add_compile_options(-ffunction-sections -fdata-sections)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The padding is a twentieth of the code.
    add_compile_options(-fno-align-functions -fno-align-jumps)
  endif()
  add_link_options(-no-pie -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()
