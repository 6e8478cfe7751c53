arkanum_test(base ark_base)
