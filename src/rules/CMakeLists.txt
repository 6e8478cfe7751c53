arkanum_layer(rules PUBLIC ark_content ark_world PRIVATE ark_gen)
arkanum_without_exceptions(rules)
arkanum_optimise(rules)

# Calling scripts is no part of a turn's hot path, so it is a unit of its own, compiled for size.
file(GLOB script_sources CONFIGURE_DEPENDS scripts/*.cpp)
get_target_property(sources ark_rules SOURCES)
list(REMOVE_ITEM sources ${script_sources})
add_library(ark_rules_scripts OBJECT ${script_sources})
target_link_libraries(ark_rules_scripts PRIVATE ark_content ark_world ark_gen)
target_compile_options(ark_rules_scripts PRIVATE $<$<CONFIG:Release>:-Os>)
set_property(TARGET ark_rules PROPERTY SOURCES ${sources} $<TARGET_OBJECTS:ark_rules_scripts>)
