arkanum_layer(world PUBLIC ark_content)
arkanum_optimise(world)
