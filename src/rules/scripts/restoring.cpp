#include "rules/scripts/restoring.hpp"

#include "base/field_walk.hpp"
#include "rules/scripts/calls.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/scripts/saved_size.hpp"

namespace ark::rules {
namespace {

bool is_sound(const Prompt& prompt) {
    bool sound = prompt.low <= prompt.high && prompt.choices.size() <= most_prompt_choices &&
                 prompt.choices.empty() == (prompt.kind != PromptKind::choice && prompt.kind != PromptKind::input);
    for_each_part_of_type<std::string>(prompt, [&](const std::string& text) {
        sound = sound && text.size() <= longest_script_text && text == shown_text(text);
    });
    if (!prompt.canvas) return sound && prompt.kind != PromptKind::input;
    const Canvas& canvas = *prompt.canvas;
    const auto is_inside = [&](const PromptChoice& choice) {
        const Point last = choice.at + Point{choice.size.width - 1, choice.size.height - 1};
        return choice.size == Size{} || (last >= choice.at && last.x >= choice.at.x && canvas.size.contains(last));
    };
    return sound && largest_canvas.contains({canvas.size.width - 1, canvas.size.height - 1}) &&
           count_of(canvas.cells) == canvas.size.width * canvas.size.height &&
           canvas.captions.size() <= most_captions && canvas.narration.size() <= most_narration &&
           std::ranges::all_of(canvas.cells, fits_a_canvas, &CanvasCell::code) &&
           std::ranges::all_of(prompt.choices, is_inside);
}

bool is_sound(const State& state, const WaitingCall& call) {
    return seat_of(call.asked) < state.heroes.size() && seat_of(call.parties.hero) < state.heroes.size() &&
           is_sound(call.prompt);
}

// The variables that the run has changed, on top of the edited file's first values. The machine holds the old ones.
script::Snapshot merged_memory(script::Machine& machine, const ProgramState& old, const CompiledProgram& code) {
    script::Snapshot merged = machine.save();
    const auto offset = std::ssize(merged.objects);
    const auto moved = [offset](script::SavedValue value) {
        if (value.kind >= script::Kind::text) value.number += offset;
        return value;
    };
    for (script::SavedObject object : code.first_memory.objects) {
        std::ranges::transform(object.items, object.items.begin(), moved);
        merged.objects.push_back(std::move(object));
    }
    machine.set_fuel(programs::fuel_of_a_command);
    for (std::size_t index = 0; index < merged.globals.size(); ++index) {
        script::SavedGlobal& global = merged.globals[index];
        const script::SavedValue first = code.first_memory.globals[index].value;
        const script::Value value = machine.global(global.name);
        const auto former =
            static_cast<std::size_t>(std::ranges::find(old.memory.globals, global.name, &script::SavedGlobal::name) -
                                     old.memory.globals.begin());
        const bool is_untouched = former >= old.first_values.size() ||
                                  (old.first_values[former] != 0 &&
                                   old.first_values[former] == programs::hash_of_value(machine.work(), value));
        const bool has_another_type =
            first.kind != script::Kind::nothing && script::Value::of(first.kind, 0).type() != value.type();
        if (is_untouched || has_another_type) global.value = moved(first);
    }
    // So it loads as an edited one does, and its memory is counted anew.
    merged.program = ~code.program.fingerprint;
    return merged;
}

bool restore_program(const ProgramDef& def, ProgramState& program, std::vector<WaitingCall>& waiting) {
    const CompiledProgram& code = programs::compiled(def);
    programs::NoGame host;
    script::Machine machine(code.program, host, programs::machine_limits);
    const script::Loaded loaded = machine.load(program.memory);
    if (loaded != script::Loaded::without_tasks) return loaded == script::Loaded::whole;
    const bool is_merged = machine.load(merged_memory(machine, program, code)) != script::Loaded::refused;
    program = {def.file, is_merged ? machine.save() : code.first_memory, code.first_values};
    std::erase_if(waiting, [&](const WaitingCall& call) { return call.file == def.file; });
    return true;
}

}  // namespace

bool restore_scripts(const Content& content, State& state) {
    auto& [programs, waiting] = state.scripts;
    if (waiting.size() > most_waiting_calls || saved_size(state.scripts) > most_saved_script_bytes) return false;
    const auto def_of = [&](const std::string& file) {
        return find_by(content.programs.files, &ProgramDef::file, file);
    };
    std::erase_if(programs, [&](const ProgramState& program) { return def_of(program.file) == nullptr; });
    std::erase_if(waiting, [&](const WaitingCall& call) { return def_of(call.file) == nullptr; });
    for (ProgramState& program : programs)
        if (find_by(programs, &ProgramState::file, program.file) != &program ||
            !restore_program(*def_of(program.file), program, waiting))
            return false;
    for (const WaitingCall& call : waiting) {
        const ProgramState* program = find_by(programs, &ProgramState::file, call.file);
        if (program == nullptr || find_by(program->memory.tasks, &script::SavedTask::id, call.task) == nullptr ||
            !is_sound(state, call))
            return false;
    }
    return true;
}

}  // namespace ark::rules
