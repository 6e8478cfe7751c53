arkanum_layer(ui PUBLIC ark_autoplay ark_text ark_saves ark_room PRIVATE ark_observe fmt::fmt)
arkanum_compact(ui author ladder online records room scripts sharing touch screens/common screens/game
                screens/hero screens/options screens/start)
