target_compile_options(ark_content PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/file_streams.hpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(arkanum ${sources})
set_target_properties(arkanum PROPERTIES SUFFIX .wasm)
target_link_libraries(arkanum PRIVATE ark_ui ark_sim)
file(CREATE_LINK ${ARKANUM_NATIVE_BUILD}/parts ${PROJECT_BINARY_DIR}/parts SYMBOLIC)

set(imports ${CMAKE_CURRENT_BINARY_DIR}/imports.txt)
file(CONFIGURE OUTPUT ${imports}
     CONTENT "page_tell\npage_time_zone\npage_gzip\npage_gunzip\npage_list_zip\npage_unzip\npage_qr_code\n")
# With the stack first in memory, running past it is a trap and overwrites nothing.
target_link_options(arkanum PRIVATE -mexec-model=reactor LINKER:--export=ark_reserve,--export=ark_handle
                    LINKER:--allow-undefined-file=${imports} LINKER:--stack-first,-z,stack-size=2097152
                    LINKER:--strip-all,--compress-relocations)
