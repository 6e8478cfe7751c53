#pragma once

#include "world/script_state.hpp"

// No less than what scripts take in a save, so that a run with them can always be saved.
namespace ark::rules {

inline constexpr std::size_t most_saved_script_bytes = std::size_t{8} << 20U;

inline constexpr std::size_t bytes_of_a_saved_value = 40;
inline constexpr std::size_t bytes_of_a_saved_object = 80;
inline constexpr std::size_t bytes_of_an_escape = 6;

inline std::size_t saved_size(const script::Snapshot& memory) {
    std::size_t bytes = (memory.globals.size() + memory.tasks.size()) * bytes_of_a_saved_object;
    for (const script::SavedTask& task : memory.tasks) bytes += task.stack.size() * bytes_of_a_saved_value;
    for (const script::SavedObject& object : memory.objects)
        bytes += bytes_of_a_saved_object + object.items.size() * bytes_of_a_saved_value +
                 object.text.size() * bytes_of_an_escape;
    return bytes;
}

std::size_t saved_size(const ScriptState& scripts);

}  // namespace ark::rules
