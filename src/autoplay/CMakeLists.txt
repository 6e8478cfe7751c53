arkanum_layer(autoplay PUBLIC ark_rules)
