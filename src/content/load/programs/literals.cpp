// The ids, messages and effects that a script writes out in full, which can be checked before it runs.

#include "content/load/programs/program_files.hpp"
#include "content/programs/compiled.hpp"
#include "content/programs/effect_maps.hpp"
#include "content/programs/game_library.hpp"
#include "content/programs/ids_in_scripts.hpp"

namespace ark {
namespace {

class LiteralCollector {
public:
    LiteralCollector(const script::Tree& tree, ProgramDraft& program) : tree_(tree), program_(program) {}

    void collect() {
        for (const script::Routine& routine : tree_.routines) {
            for (const script::NodeId id : routine.nodes) {
                const Node& node = tree_[id];
                if (node.form == Form::builtin) collect_arguments(node);
                if (node.form != Form::compare || (node.sign != Token::equal && node.sign != Token::unequal)) continue;
                add(role_of(routine, tree_[node.a]), tree_[node.b]);
                add(role_of(routine, tree_[node.b]), tree_[node.a]);
            }
        }
    }

private:
    using Form = script::Form;
    using Node = script::Node;
    using Token = script::Token;

    static const script::Builtin& builtin_of(const Node& node) {
        return programs::game_library()[static_cast<std::size_t>(node.value)];
    }
    const std::string& text_in(const Node& node) const { return tree_.texts[static_cast<std::size_t>(node.value)]; }

    void add(std::string_view role, const Node& node) {
        if (!role.empty() && node.form == Form::text && !text_in(node).empty())
            program_.literals.push_back({role, {text_in(node), node.at}});
    }

    // What a text that is compared with this should be.
    std::string_view role_of(const script::Routine& routine, const Node& node) const {
        if (node.form == Form::builtin) {
            const std::string_view name = builtin_of(node).name;
            if (name == "terrain_at") return "terrain";
            return contains(std::array<std::string_view, 5>{"kind", "place", "side", "mood", "direction"}, name) ? name
                                                                                                                 : "";
        }
        if (node.form != Form::variable || !routine.hook || !tree_.variable_of(node).is_parameter) return "";
        const std::string_view name = tree_.symbols[tree_.variable_of(node).symbol];
        return name == "element" ? "element" : name == "item" ? "item" : "";
    }

    void collect_arguments(const Node& call) {
        const script::Builtin& builtin = builtin_of(call);
        static const std::size_t standard_functions = script::Library{}.size();
        if (static_cast<std::size_t>(call.value) < standard_functions && builtin.name != "ask") return;
        std::size_t index = 0;
        for (script::NodeId id = call.a; id != 0; id = tree_[id].next) {
            const std::string_view role = builtin.parameter(index++).name;
            const Node& argument = tree_[id];
            add(role, argument);
            if (argument.form == Form::list && (role == "answers" || role == "cells"))
                for (script::NodeId item = argument.a; item != 0; item = tree_[item].next) add(role, tree_[item]);
            if (argument.form != Form::map || role != "fields") continue;
            LiteralEffect& effect = program_.effects.emplace_back();
            effect.table = node_of(argument, effect.is_whole).value_or(TomlNode{});
        }
    }

    std::optional<TomlNode> node_of(const Node& node, bool& is_whole) const {
        const TomlPosition at{static_cast<int>(node.at)};
        TomlNode made{.key_at = at, .at = at};
        if (node.form == Form::text) {
            made.kind = TomlNode::Kind::text;
            made.text = text_in(node);
        } else if (node.form == Form::number || node.form == Form::boolean) {
            made.kind = node.form == Form::number ? TomlNode::Kind::integer : TomlNode::Kind::boolean;
            made.number = node.value;
        } else if (node.form == Form::list) {
            made.kind = TomlNode::Kind::list;
            for (script::NodeId id = node.a; id != 0; id = tree_[id].next) {
                std::optional<TomlNode> item = node_of(tree_[id], is_whole);
                if (!item) return std::nullopt;
                made.children.push_back(std::move(*item));
            }
        } else if (node.form == Form::map) {
            for (script::NodeId id = node.a; id != 0; id = tree_[tree_[id].next].next) add_entry(made, id, is_whole);
        } else {
            is_whole = false;
            return std::nullopt;
        }
        return made;
    }

    void add_entry(TomlNode& table, script::NodeId id, bool& is_whole) const {
        const Node& key = tree_[id];
        std::optional<TomlNode> value = node_of(tree_[key.next], is_whole);
        is_whole = is_whole && key.form == Form::text;
        if (!value || key.form != Form::text) return;
        value->key = text_in(key);
        value->key_at = {static_cast<int>(key.at)};
        table.children.push_back(std::move(*value));
    }

    const script::Tree& tree_;
    ProgramDraft& program_;
};

template <NamedEnum E>
std::string fault_in_choice(const ScriptLiteral& literal) {
    return enum_named<E>(ascii_lower(literal.word.text))
               ? ""
               : programs::unknown_name(literal.role, literal.word.text, names_of<E>);
}

// Empty if there is none.
std::string fault_in_literal(const Content& content, const ScriptLiteral& literal) {
    const std::string key = ascii_lower(literal.word.text);
    std::string_view role = literal.role;
    if (role == "where" || role == "to" || role == "cells")
        return content.spots.find(key) || content.monsters.find(key)
                   ? ""
                   : programs::unknown_whereabouts(content, literal.word.text);
    if (role == "colour" || role == "background") return fault_in_choice<Colour>(literal);
    if (effect::Call call{literal.word.text}; role == "function") return programs::resolve_call(content, call);
    if (role == "direction") return fault_in_choice<Direction>(literal);
    if (role == "side") return fault_in_choice<Side>(literal);
    if (role == "mood") return fault_in_choice<Mood>(literal);
    if (role == "ending" && !programs::looks_like_message_key(literal.word.text))
        return "an ending is the key of a message in locales/, such as \"story.the_end\"";
    if (role == "kind" && content.classes.find(key)) return "";
    if (role == "who" || role == "whom" || role == "by" || role == "kind") role = MonsterDef::table;
    std::string fault;
    const auto look_in = [&]<class Def>(std::string_view, const Table<Def>& table) {
        if (role == Def::table && !table.find(key))
            fault = programs::unknown_name(role, literal.word.text, programs::keys_in<Def>(content));
    };
    for_each_field(content, Overloaded{look_in, [](std::string_view, const auto&) {}});
    if (!fault.empty() && role == FlagDef::table && is_identifier(key))
        fault += (fault.ends_with('?') ? " If not, declare it with [flag." : "; declare it with [flag.") + key + ']';
    return fault;
}

// For `check` to find those that no language has.
void mention_messages(Draft& draft, const ProgramDraft& program) {
    constexpr auto roles =
        std::to_array<std::string_view>({"words", "question", "answers", "title", "label", "ending"});
    std::vector<std::size_t> line_starts{0};
    const std::string& text = program.source.text;
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        line_starts.push_back(at + 1);
    for (const auto& [role, word] : program.literals) {
        if (!contains(roles, role) || !programs::looks_like_message_key(word.text)) continue;
        const auto next_line = std::ranges::upper_bound(line_starts, std::size_t{word.at});
        const Location at{program.source.file, static_cast<int>(next_line - line_starts.begin()),
                          static_cast<int>(word.at - *std::prev(next_line)) + 1};
        draft.findings.mentions.push_back({program.source.file, Mention::message, word.text, role, at});
    }
}

}  // namespace

void collect_literals(const script::Tree& tree, ProgramDraft& program) { LiteralCollector{tree, program}.collect(); }

void check_literals(Draft& draft, ProgramDraft& program) {
    const Content& content = draft.library.content;
    for (const ScriptLiteral& literal : program.literals)
        if (std::string fault = program.mistakes.full() ? "" : fault_in_literal(content, literal); !fault.empty())
            program.mistakes.add(literal.word.at, std::move(fault));
    for (const LiteralEffect& effect : program.effects) {
        Problems problems;
        if (!program.mistakes.full()) programs::effect_in(content, effect.table, problems);
        for (Problem& problem : problems)
            if (effect.is_whole || !problem.cause.starts_with("missing key"))
                program.mistakes.add(static_cast<script::Offset>(problem.at.line), std::move(problem.cause));
    }
    mention_messages(draft, program);
}

}  // namespace ark
