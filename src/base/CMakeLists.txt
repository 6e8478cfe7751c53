arkanum_layer(base PUBLIC fmt::fmt PRIVATE xxhash::xxhash minizip::minizip ZLIB::ZLIB)
arkanum_optimise(base)
arkanum_icu_tables(base character_tables unicode/tables_main.cpp)
