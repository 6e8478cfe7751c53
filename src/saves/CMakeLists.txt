arkanum_layer(saves PUBLIC ark_storage)
