arkanum_layer(room PUBLIC ark_bots ark_saves ark_text PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
arkanum_compact(room)
