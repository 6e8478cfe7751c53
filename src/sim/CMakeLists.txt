arkanum_layer(sim PUBLIC ark_bots ark_run ark_content PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
arkanum_compact(sim)
