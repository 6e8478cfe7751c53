arkanum_test(content ark_builtin)
