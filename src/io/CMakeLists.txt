arkanum_layer(io PUBLIC ark_ui PRIVATE PkgConfig::ncursesw)
