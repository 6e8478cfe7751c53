arkanum_layer(base PUBLIC fmt::fmt PRIVATE xxhash::xxhash ICU::uc)
arkanum_optimise(base)
