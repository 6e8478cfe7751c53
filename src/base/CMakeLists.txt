arkanum_layer(base PUBLIC fmt::fmt PRIVATE xxhash::xxhash ICU::uc ZLIB::ZLIB)
arkanum_optimise(base)
