arkanum_layer(ui PUBLIC ark_bots ark_text ark_run PRIVATE fmt::fmt)
