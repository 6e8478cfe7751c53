arkanum_layer(bots PUBLIC ark_autoplay)
