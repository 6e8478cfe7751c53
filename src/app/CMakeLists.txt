arkanum_layer(app PUBLIC ark_terminal ark_sim ark_net ark_builtin PRIVATE ark_script CLI11::CLI11 qrcodegen::qrcodegen)
arkanum_compact(app)
target_compile_definitions(ark_app PRIVATE ARKANUM_VERSION="${PROJECT_VERSION}")
# How a program that has not been installed finds its packs and sources.
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/arkanum_checkout.txt CONTENT "${PROJECT_SOURCE_DIR}\n")

add_executable(arkanum main.cpp)
target_link_libraries(arkanum PRIVATE ark_app)
if(ARKANUM_STATIC)
  arkanum_order_functions(arkanum)
  target_sources(arkanum PRIVATE ${PROJECT_SOURCE_DIR}/cmake/ceil.cpp)
endif()
add_dependencies(arkanum arkanum-https)
