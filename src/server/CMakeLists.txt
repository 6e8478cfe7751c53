if(NOT ARKANUM_SERVER)
  return()
endif()
find_package(SQLite3 3.35 REQUIRED)

# The text of a file under docs/, as the elements of an array.
function(embed_document name)
  set(source ${PROJECT_SOURCE_DIR}/docs/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "@bytes@" @ONLY)
endfunction()
embed_document(openapi.json)
embed_document(frame.schema.json)

arkanum_layer(server PUBLIC ark_app PRIVATE SQLite::SQLite3 CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
              Threads::Threads)
target_include_directories(ark_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# Changing a document then recompiles one small file.
set_source_files_properties(api/documents.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(arkanum-server main.cpp)
target_link_libraries(arkanum-server PRIVATE ark_server)
