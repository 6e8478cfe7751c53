arkanum_layer(world PUBLIC ark_content)
