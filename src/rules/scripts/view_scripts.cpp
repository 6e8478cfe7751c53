// What a View shows of scripts.

#include "rules/scripts/calls.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/view/view.hpp"
#include "script/compiler/lexer.hpp"
#include "script/vm/texts.hpp"

namespace ark {
namespace {

std::string as_written(script::Machine& machine, const script::Value& value) {
    constexpr std::size_t longest = 400;
    std::string text;
    machine.set_fuel(programs::fuel_of_a_question);
    if (value.is_text()) text = script::literal_of(value.text());
    else script::write_value(machine.work(), value, text);
    const bool is_whole = machine.work().take_failure().empty() && text.size() <= longest;
    return rules::shown_text(std::string_view{text}.substr(0, longest)) + (is_whole ? "" : "...");
}

}  // namespace

const Prompt* View::prompt() const { return ending() ? nullptr : rules::prompt_for(*state_, hero_); }

std::vector<std::span<const std::string>> View::verbs() const {
    std::vector<std::span<const std::string>> found;
    for (const Hook* hook : rules::hooks_here(context(), HookKind::verb))
        if (std::ranges::none_of(found, [&](auto words) { return words.front() == hook->words.front(); }))
            found.emplace_back(hook->words);
    return found;
}

bool View::is_listened_to() const { return !rules::hooks_here(context(), HookKind::say).empty(); }

std::vector<SeenVariable> View::script_variables() const {
    std::vector<SeenVariable> variables;
    for (const ProgramDef& def : content().programs.files) {
        const ProgramState* known = find_by(state_->scripts.programs, &ProgramState::file, def.file);
        if (known == nullptr && programs::is_builtin(def)) continue;
        const CompiledProgram& code = programs::compiled(def);
        programs::NoGame host;
        script::Machine machine(code.program, host, programs::machine_limits);
        machine.load(known != nullptr ? known->memory : code.first_memory);
        for (const std::string& name : code.program.globals)
            if (const script::Value value = machine.global(name); !value.is(script::Kind::nothing))
                variables.push_back({def.file, name, as_written(machine, value)});
    }
    return variables;
}

}  // namespace ark
