arkanum_layer(rules PUBLIC ark_content ark_world PRIVATE ark_gen)
arkanum_optimise(rules)
