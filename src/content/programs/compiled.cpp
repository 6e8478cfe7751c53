#include "content/programs/compiled.hpp"

#include <ranges>

#include "base/hash.hpp"
#include "base/spelling.hpp"
#include "content/library.hpp"
#include "script/code/listing.hpp"
#include "script/compiler/syntax.hpp"
#include "script/vm/texts.hpp"

namespace ark::programs {
namespace {

constexpr std::string_view program_ending = ".ark";

// Refuses the calls of built-ins that are not allowed, in these routines and all that they call.
template <class IsRoot, class IsAllowed>
void restrict_calls(const script::Tree& tree, IsRoot is_root, IsAllowed is_allowed, std::string_view why,
                    script::Mistakes& mistakes) {
    std::vector<bool> seen(tree.routines.size());
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < tree.routines.size(); ++index)
        if (is_root(tree.routines[index])) pending.push_back(index);
    while (!pending.empty()) {
        const std::size_t routine = pending.back();
        pending.pop_back();
        if (seen[routine]) continue;
        seen[routine] = true;
        for (const script::NodeId id : tree.routines[routine].nodes) {
            const script::Node& node = tree[id];
            const auto index = static_cast<std::size_t>(node.value);
            if (node.form == script::Form::call) pending.push_back(index);
            if (node.form == script::Form::builtin && !is_allowed(game_library()[index]))
                mistakes.add(node.at, in_quotes(game_library()[index].name) + std::string{why});
        }
    }
}

void check_places_of_calls(const script::Tree& tree, script::Mistakes& mistakes) {
    const auto is_on = [](std::string_view event) {
        return [event](const script::Routine& routine) { return routine.hook && routine.hook->event.text == event; };
    };
    restrict_calls(
        tree, [&](const script::Routine& routine) { return &routine == tree.routines.data(); },
        [](const script::Builtin& one) { return one.body != ask_the_game && one.effect < script::Effect::acts; },
        " needs a game, so it belongs in a hook such as \"on start\"; the lines outside only set variables", mistakes);
    restrict_calls(tree, is_on("generate"), works_while_generating,
                   " cannot be called while a level is generated, as nobody is there yet; try \"on enter\"", mistakes);
    restrict_calls(
        tree, is_on("mind"), [](const script::Builtin& one) { return one.name != "turn"; },
        " cannot be called by a mind, which is shown a turn before it acts; count in a hook \"on turn\"", mistakes);
}

std::vector<CompiledProgram::Facts> facts_of(const script::Tree& tree) {
    std::vector<CompiledProgram::Facts> all;
    for (HarmBound& harm : harm_bounds(tree)) {
        const script::Routine& routine = tree.routines[all.size()];
        CompiledProgram::Facts facts{.harm = std::move(harm)};
        if (routine.hook) {
            facts.event = routine.hook->event.text;
            facts.heading = "on " + facts.event;
            for (const script::Word& subject : routine.hook->subjects) facts.heading += ' ' + subject.text;
        } else if (!all.empty()) {
            facts.heading = tree.symbols[routine.name.symbol];
        }
        all.push_back(std::move(facts));
    }
    return all;
}

void run_top_level(CompiledProgram& made, script::Mistakes& mistakes) {
    NoGame host;
    script::Machine machine(made.program, host, machine_limits);
    machine.set_fuel(fuel_of_a_command);
    const script::Outcome outcome = machine.start();
    if (const auto* failure = std::get_if<script::Failure>(&outcome))
        return mistakes.add(failure->mistake.at, failure->mistake.cause);
    made.first_memory = machine.save();
    machine.set_fuel(fuel_of_a_command);
    for (const std::string& name : made.program.globals)
        made.first_values.push_back(hash_of_value(machine.work(), machine.global(name)));
}

// Whether the file is called so, with or without its folders.
bool has_stem(std::string_view file, std::string_view stem) {
    file.remove_suffix(program_ending.size());
    return file == stem || (file.ends_with(stem) && file[file.size() - stem.size() - 1] == '/');
}

std::string_view pack_of(const ProgramDef& def) { return std::string_view{def.file}.substr(0, def.file.find('/')); }

}  // namespace

script::Value NoGame::perform(const script::Call& call) {
    return call.work.fail(in_quotes(call.builtin.name) + " needs a game");
}

std::uint64_t hash_of_value(script::Work& work, const script::Value& value) {
    std::string printed;
    const bool is_whole = !value.is(script::Kind::nothing) && script::write_value(work, value, printed);
    work.take_failure();
    return is_whole ? hash_bytes(printed) : 0;
}

std::shared_ptr<const CompiledProgram> compile_program(script::Source source, script::Mistakes& mistakes,
                                                       const std::function<void(const script::Tree&)>& inspect) {
    auto made = std::make_shared<CompiledProgram>();
    const auto look = [&](const script::Tree& tree, script::Mistakes& found) {
        check_places_of_calls(tree, found);
        made->facts = facts_of(tree);
        if (inspect) inspect(tree);
    };
    script::Built built = script::compile(std::move(source), game_library(), {.hooks = hook_forms(), .inspect = look});
    made->program = std::move(built.program);
    for (script::Mistake& mistake : built.mistakes.sorted()) mistakes.add(mistake.at, std::move(mistake.cause));
    if (!built.mistakes.empty()) return made;
    made->program.fingerprint = script::fingerprint_of(made->program);
    run_top_level(*made, mistakes);
    return made;
}

const CompiledProgram& compiled(const ProgramDef& def) {
    CompiledSlot::Shared& slot = *def.compiled.shared;
    std::call_once(slot.once, [&] {
        // There are none, or the content would not have loaded.
        script::Mistakes mistakes;
        if (!slot.program) slot.program = compile_program({def.file, def.source}, mistakes);
    });
    return *slot.program;
}

bool is_builtin(const ProgramDef& def) { return pack_of(def) == core_pack; }

std::string full_function_name(const ProgramDef& def, std::size_t function) {
    return def.file + ':' + def.functions[function].name;
}

std::optional<FunctionAddress> find_function(const Content& content, std::string_view file, std::string_view function) {
    const std::vector<ProgramDef>& files = content.programs.files;
    const ProgramDef* def = find_by(files, &ProgramDef::file, file);
    const ProgramFunction* found = def != nullptr ? find_by(def->functions, &ProgramFunction::name, function) : nullptr;
    if (found == nullptr) return std::nullopt;
    return FunctionAddress{static_cast<std::uint32_t>(def - files.data()),
                           static_cast<std::uint32_t>(found - def->functions.data())};
}

std::optional<FunctionAddress> find_function(const Content& content, std::string_view full_name) {
    const std::size_t colon = full_name.rfind(':');
    return find_function(content, full_name.substr(0, colon), full_name.substr(colon + 1));
}

bool is_hook(const Trigger& trigger) {
    const auto* call = trigger.effects.size() == 1 ? std::get_if<effect::Call>(&trigger.effects.front().do_) : nullptr;
    return call != nullptr && call->function.find(":on_") != std::string::npos;
}

std::string resolve_call(const Content& content, effect::Call& call) {
    const std::string written = call.function;
    const std::size_t dot = written.rfind('.');
    const std::string_view name = std::string_view{written}.substr(dot + 1);
    if (name.empty()) return "a call needs a \"function\"";
    const ProgramDef* owner = nullptr;
    const ProgramFunction* function = nullptr;
    std::vector<std::string_view> known;
    // A later pack comes before an earlier one.
    for (const ProgramDef& def : content.programs.files | std::views::reverse) {
        if (dot != std::string::npos && !has_stem(def.file, std::string_view{written}.substr(0, dot))) continue;
        for (const ProgramFunction& one : def.functions | std::views::drop(1)) known.emplace_back(one.name);
        const ProgramFunction* found = find_by(def.functions, &ProgramFunction::name, name);
        if (found == nullptr || (owner != nullptr && pack_of(*owner) != pack_of(def))) continue;
        if (owner != nullptr)
            return in_quotes(name) + " is in both " + def.file + " and " + owner->file +
                   "; put the file's name and a dot before it";
        owner = &def;
        function = found;
    }
    if (owner == nullptr) return "no .ark file has a function " + in_quotes(written) + did_you_mean(name, known);
    if (!function->is_callable)
        return "the parameters of " + in_quotes(name) + " can only be hero, me, other, cell, item and element";
    call.function = full_function_name(*owner, static_cast<std::size_t>(function - owner->functions.data()));
    return "";
}

}  // namespace ark::programs
