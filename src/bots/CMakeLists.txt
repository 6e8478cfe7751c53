arkanum_layer(bots PUBLIC ark_autoplay)
arkanum_without_exceptions(bots)
