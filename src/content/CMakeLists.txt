arkanum_layer(content PUBLIC ark_base ark_script PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
# This is the largest layer, and a game without packs runs little of it but these two files.
target_compile_options(ark_content PRIVATE $<$<CONFIG:Release>:-Os>)
set_source_files_properties(catalogue.cpp library.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# What `arkanum new-pack` writes, as string literals.
set(starter ${PROJECT_SOURCE_DIR}/data/starter)
file(GLOB_RECURSE starter_names RELATIVE ${starter} CONFIGURE_DEPENDS ${starter}/*.toml)
foreach(name ${starter_names})
  file(READ ${starter}/${name} text)
  string(APPEND starter_literals "StarterFile{\"${name}\", R\"toml(${text})toml\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${starter}/${name})
endforeach()
file(CONFIGURE OUTPUT starter_files.inc CONTENT "@starter_literals@" @ONLY)
target_include_directories(ark_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The sorted names of release 1's built-in definitions and story texts, as string literals.
set(release_1_names ${PROJECT_SOURCE_DIR}/data/releases/1.names.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${release_1_names})
file(STRINGS ${release_1_names} names)
list(JOIN names "\",\n\"" names)
file(CONFIGURE OUTPUT release_1_names.inc CONTENT "\"@names@\",\n" @ONLY)

if(ARKANUM_NATIVE_BUILD)
  return()
endif()

add_executable(arkanum_bake load/bake_main.cpp)
target_link_libraries(arkanum_bake PRIVATE ark_content)

# The built-in pack is a library of its own, so that editing data compiles one string and nothing else.
file(GLOB_RECURSE core_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/core/*.toml ${PROJECT_SOURCE_DIR}/data/core/*.ark
     ${PROJECT_SOURCE_DIR}/locales/*.toml)
set(core_list ${CMAKE_CURRENT_BINARY_DIR}/core_files.txt)
file(CONFIGURE OUTPUT ${core_list} CONTENT "${core_files}") # Changes when a file is deleted.
set(release_1 ${PROJECT_SOURCE_DIR}/data/releases/1.json.gz)
set(baked ${CMAKE_CURRENT_BINARY_DIR}/baked.cpp)
add_custom_command(
  OUTPUT ${baked}
  COMMAND arkanum_bake data/core locales ${release_1} ${baked} ${PROJECT_BINARY_DIR}/parts
  DEPENDS arkanum_bake ${core_files} ${core_list} ${release_1}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Baking the built-in content"
  VERBATIM)
add_library(ark_builtin STATIC ${baked})
set_target_properties(ark_builtin PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(ark_builtin PRIVATE -Wno-overlength-strings)
target_link_libraries(ark_builtin PUBLIC ark_content)
