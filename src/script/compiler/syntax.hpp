#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/compiler/lexer.hpp"
#include "script/types.hpp"

// A script as a tree. The parser makes it, the checks fill in what the names mean, and the generator reads it.
namespace ark::script {

// An index in `Tree::nodes`, where 0 is none.
using NodeId = std::uint32_t;
// An index in `Tree::symbols`: one for each name that is spelt differently.
using Symbol = std::uint32_t;

// With the children of each, where `...` is a chain along `next`.
enum class Form : std::uint8_t {
    broken,      // Where the parser found a mistake.
    number,      //
    boolean,     //
    text,        //
    variable,    //
    list,        // a: items...
    map,         // a: keys and values by turns...
    index,       // a[b]
    call,        // a: arguments...
    builtin,     // The same, once the name turns out to be the library's.
    negate,      // -a
    arithmetic,  // a sign b
    join,        // a: parts...
    compare,     // a sign b
    logic,       // a and b, a or b
    not_,        // not a
    assign,      // a = b
    evaluate,    // a: a call whose result is dropped
    if_,         // a: branches...
    branch,      // a: the condition, or none for `else`; b: statements...
    while_,      // a: the condition; b: statements...
    count,       // a: the variable, then first, last and perhaps step...; b: statements...
    each,        // a: the variable, then the collection...; b: statements...
    break_,      //
    continue_,   //
    return_,     // a: the value, or none
};

struct Node {
    Form form = Form::broken;
    Token sign = Token::end;
    bool may_lack_value = false;  // Of a variable or a call: it has to be checked when the script runs.
    Offset at = 0;
    NodeId a = 0;
    NodeId b = 0;
    NodeId next = 0;
    // A number, a boolean, an index in `texts`, or the offset of a loop's end. For a name it is first the symbol, and
    // then the index of the variable, the function or the built-in.
    std::int64_t value = 0;
};

struct Mention {
    Symbol symbol = 0;
    Offset at = 0;
};

struct Variable {
    Symbol symbol = 0;
    bool is_global = false;  // Otherwise it is in a register.
    bool is_parameter = false;
    bool is_in_loop = false;
    bool is_seen_by_functions = false;
    bool is_set_by_functions = false;
    bool starts_cleared = false;  // Some way reads it that may not have given it a value.
    std::uint32_t place = 0;      // Its register, or its index among the globals.
    Offset first_value = ~Offset{0};
    Types types = 0;
};

struct Word {
    std::string text;
    Offset at = 0;
};

// `on EVENT SUBJECT, SUBJECT in PLACE`. What the words mean is the host's affair.
struct HookHeading {
    Word event;
    std::vector<Word> subjects;
    std::optional<Word> place;
};

// A function, a hook, or the lines outside any.
struct Routine {
    Mention name;
    std::optional<HookHeading> hook;
    std::vector<Mention> parameters;
    std::vector<Mention> globals;
    NodeId body = 0;
    Offset end = 0;
    bool must_be_pure = false;
    std::vector<std::uint32_t> registers;  // Its variables.
    std::vector<NodeId> nodes;             // All that it holds, each after its children.
    Types result = 0;
};

struct Tree {
    std::vector<Node> nodes{1};
    std::vector<std::string_view> symbols;
    std::deque<std::string> hook_names;  // What the symbols of hooks point into.
    std::vector<std::string> texts;
    std::vector<Routine> routines{1};  // The first is the top level.
    std::vector<Variable> variables;
    std::vector<std::uint32_t> globals;

    Node& operator[](NodeId id) { return nodes[id]; }
    const Node& operator[](NodeId id) const { return nodes[id]; }
    Variable& variable_of(const Node& node) { return variables[static_cast<std::size_t>(node.value)]; }
    const Variable& variable_of(const Node& node) const { return variables[static_cast<std::size_t>(node.value)]; }

    std::size_t length_of(NodeId chain) const {
        std::size_t length = 0;
        for (; chain != 0; chain = nodes[chain].next) ++length;
        return length;
    }
};

// Whether `a` is a variable or an item that the statement gives a value.
constexpr bool gives_value(Form form) { return form == Form::assign || form == Form::count || form == Form::each; }
constexpr bool is_loop(Form form) { return form == Form::while_ || form == Form::count || form == Form::each; }

}  // namespace ark::script
