arkanum_layer(observe PUBLIC ark_text)
arkanum_without_exceptions(observe)
