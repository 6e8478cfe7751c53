arkanum_layer(run PUBLIC ark_rules PRIVATE nlohmann_json::nlohmann_json)
arkanum_compact(run author codec)
