arkanum_test(gen ark_gen ark_builtin)
