arkanum_test(game_scripts ark_room ark_builtin)
