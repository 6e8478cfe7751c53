arkanum_test(bots ark_sim ark_builtin)
