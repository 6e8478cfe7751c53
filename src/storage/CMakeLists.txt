arkanum_layer(storage PUBLIC ark_run)
