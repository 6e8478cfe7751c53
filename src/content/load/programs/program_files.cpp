#include "content/load/programs/program_files.hpp"

#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "content/programs/compiled.hpp"

namespace ark {
namespace {

// It goes into saves and messages, so it must be plain UTF-8.
std::string program_key(const Content& content, std::string_view name) {
    std::string key = content.packs.back().id + '/';
    const bool is_plain = is_utf8(name);
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        key += code < ' ' || (code > '~' && !is_plain) ? '_' : byte;
    }
    return key;
}

void note_functions(const script::Tree& tree, ProgramDef& def, ProgramDraft& program) {
    const auto is_given = [&](const script::Mention& parameter) {
        return contains(programs::party_variables, tree.symbols[parameter.symbol]);
    };
    def.functions.emplace_back();
    for (const script::Routine& routine : std::span{tree.routines}.subspan(1)) {
        if (routine.hook) program.hooks.emplace_back(static_cast<std::uint32_t>(def.functions.size()), *routine.hook);
        def.functions.push_back({.name = std::string{tree.symbols[routine.name.symbol]},
                                 .is_callable = std::ranges::all_of(routine.parameters, is_given)});
    }
    std::set<std::string> names;
    for (const std::string& text : tree.texts)
        if (std::string name = ascii_lower(text); is_identifier(name)) names.insert(std::move(name));
    def.names.assign(names.begin(), names.end());
}

// A script may build an id at run time or keep it in a list, so whatever it names at all counts as used.
void mention_names(Draft& draft, const ProgramDef& def, const Location& at) {
    const Content& content = draft.library.content;
    const auto mention = [&]<class Def>(const Table<Def>& table, const std::string& name) {
        const auto id = table.find(name);
        if (!id) return;
        if constexpr (std::same_as<Def, PlaceDef>)
            if (content[*id].sketch.map.rows.empty() && !content[*id].region) return;
        draft.findings.mentions.push_back({def.file, Def::table, name, "script", at});
    };
    for (const std::string& name : def.names) {
        mention(content.places, name);
        mention(content.dialogues, name);
        mention(content.scripts, name);
        if (content.flags.find(name)) draft.findings.raised_flags.insert(name);
    }
}

}  // namespace

bool is_program_name(std::string_view name) { return ascii_lower(name).ends_with(".ark"); }

ProgramDraft read_program(Draft& draft, std::string_view name, const std::string& file, std::string_view text) {
    Content& content = draft.library.content;
    std::vector<ProgramDef>& files = content.programs.files;
    ProgramDef def{.file = program_key(content, name), .source = with_line_feeds(without_bom(text))};
    ProgramDraft program{.index = static_cast<std::uint32_t>(files.size()), .source = {file, def.source}};
    if (find_by(files, &ProgramDef::file, def.file) != nullptr)
        draft.complain({file}, "its name cannot be told from another script's; rename it");

    const auto made =
        programs::compile_program({def.file, def.source}, program.mistakes, [&](const script::Tree& tree) {
            note_functions(tree, def, program);
            collect_literals(tree, program);
        });
    for (std::size_t i = 0; i < def.functions.size(); ++i) {
        const programs::HarmBound& harm = made->facts[i].harm;
        def.functions[i].most_harm = harm.scripts.empty() && harm.functions.empty()
                                         ? harm.to_anyone + harm.to_me + harm.to_other
                                         : programs::unbounded_harm;
    }
    def.compiled.shared->program = made;
    files.push_back(std::move(def));
    return program;
}

void bind_program(Draft& draft, ProgramDraft& program) {
    // What could not be read may be just what the script names.
    if (draft.all_parsed) {
        bind_hooks(draft, program);
        check_literals(draft, program);
    }
    mention_names(draft, draft.library.content.programs.files[program.index], {program.source.file});
    for (const script::Mistake& mistake : program.mistakes.sorted()) {
        const script::Position at = script::position_of(program.source, mistake.at);
        draft.findings.problems.push_back(
            {{program.source.file, at.line, at.column}, mistake.cause, script::excerpt_of(program.source, mistake.at)});
    }
}

}  // namespace ark
