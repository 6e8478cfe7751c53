arkanum_layer(ui PUBLIC ark_autoplay ark_text ark_saves ark_room PRIVATE ark_observe fmt::fmt)
