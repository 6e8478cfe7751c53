arkanum_test(room ark_room ark_builtin)
