arkanum_layer(storage PUBLIC ark_run)
arkanum_compact(storage)
