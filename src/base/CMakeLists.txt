arkanum_layer(base PUBLIC fmt::fmt PRIVATE xxhash::xxhash)
arkanum_optimise(base)
