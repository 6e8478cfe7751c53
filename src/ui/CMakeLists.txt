arkanum_layer(ui PUBLIC ark_autoplay ark_text ark_run PRIVATE fmt::fmt)
