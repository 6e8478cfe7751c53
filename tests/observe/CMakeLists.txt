arkanum_test(observe ark_observe ark_run ark_bots ark_builtin nlohmann_json::nlohmann_json)
