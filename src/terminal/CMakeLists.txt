arkanum_layer(terminal PUBLIC ark_ui PRIVATE PkgConfig::ncursesw)
# <term.h> makes macros of hundreds of everyday words.
set_source_files_properties(screen/terminfo.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
