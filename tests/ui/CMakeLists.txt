arkanum_test(ui ark_ui ark_builtin)
