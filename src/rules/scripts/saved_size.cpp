#include "rules/scripts/saved_size.hpp"

#include "base/field_walk.hpp"

namespace ark::rules {

std::size_t saved_size(const ScriptState& scripts) {
    std::size_t bytes = 0;
    for (const ProgramState& program : scripts.programs) bytes += saved_size(program.memory);
    for_each_part(
        scripts.waiting,
        Overloaded{[&](const std::string& text) { bytes += bytes_of_a_saved_value + 2 * text.size(); },
                   [&](const std::vector<CanvasCell>& cells) { bytes += cells.size() * bytes_of_a_saved_object; }});
    return bytes;
}

}  // namespace ark::rules
