arkanum_layer(ui PUBLIC ark_autoplay ark_text ark_saves PRIVATE fmt::fmt)
