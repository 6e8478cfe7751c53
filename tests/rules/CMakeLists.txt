arkanum_test(rules ark_bots ark_builtin)
