arkanum_layer(gen PUBLIC ark_world ark_content)
arkanum_optimise(gen)
