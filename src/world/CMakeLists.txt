arkanum_layer(world PUBLIC ark_content)
arkanum_without_exceptions(world)
arkanum_optimise(world)
