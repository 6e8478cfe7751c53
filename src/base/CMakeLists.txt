arkanum_layer(base PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)
arkanum_optimise(base)
