arkanum_layer(gen PUBLIC ark_world ark_content)
arkanum_without_exceptions(gen)
arkanum_optimise(gen)
