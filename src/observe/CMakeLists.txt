arkanum_layer(observe PUBLIC ark_text)
