arkanum_test(run ark_storage ark_bots ark_builtin)
