arkanum_test(gen ark_gen ark_rules ark_builtin)
