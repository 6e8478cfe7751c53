arkanum_test(ui ark_ui ark_bots ark_builtin)
