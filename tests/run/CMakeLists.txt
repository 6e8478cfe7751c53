arkanum_test(run ark_run ark_bots ark_builtin)
