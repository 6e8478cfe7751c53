arkanum_layer(autoplay PUBLIC ark_rules)
arkanum_without_exceptions(autoplay)
