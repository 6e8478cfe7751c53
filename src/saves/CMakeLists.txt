arkanum_layer(saves PUBLIC ark_storage)
arkanum_compact(saves)
