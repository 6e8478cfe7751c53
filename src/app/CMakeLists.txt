arkanum_layer(app PUBLIC ark_terminal ark_sim ark_builtin PRIVATE CLI11::CLI11)
target_compile_definitions(ark_app PRIVATE ARKANUM_VERSION="${PROJECT_VERSION}" ARKANUM_CHECKOUT="${PROJECT_SOURCE_DIR}")

add_executable(arkanum main.cpp)
target_link_libraries(arkanum PRIVATE ark_app)
