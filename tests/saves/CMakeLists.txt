arkanum_test(saves ark_saves ark_bots ark_builtin)
