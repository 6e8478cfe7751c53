#include "script/library/library.hpp"

#include <cstdlib>

#include "base/spelling.hpp"
#include "script/compiler/lexer.hpp"
#include "script/library/standard.hpp"

namespace ark::script {
namespace {

Types read_types(TokenReader& reader, Types otherwise) {
    if (!reader.take(Token::colon)) return otherwise;
    Types types = 0;
    do {
        const auto index = std::ranges::find(type_names, reader.spelling()) - type_names.begin();
        if (reader.take_word("any")) types |= type::any;
        else if (index < std::ssize(type_names) && reader.take(Token::name)) types |= static_cast<Types>(1 << index);
        else reader.expected("a type");
    } while (reader.take(Token::or_));
    return types;
}

void read_parameter(TokenReader& reader, Builtin& builtin) {
    const bool is_optional = reader.take(Token::open_square);
    if (builtin.repeats_last) reader.fail(reader.offset(), "nothing can follow a parameter with dots");
    while (reader.take(Token::dot)) builtin.repeats_last = true;
    if (!is_optional && !builtin.repeats_last && builtin.fewest++ != builtin.parameters.size())
        reader.fail(reader.offset(), "a needed parameter cannot follow an optional one");
    const std::string_view name = reader.spelling();
    if (!reader.take(Token::name)) reader.expected("a name");
    builtin.parameters.push_back({name, read_types(reader, type::any)});
    if (is_optional) reader.expect(Token::close_square);
}

Builtin read_declaration(const Declaration& declaration, Mistakes& mistakes) {
    TokenReader reader(declaration.text, mistakes);
    while (reader.at(Token::line_end)) reader.advance();
    Builtin builtin{.doc = reader.take_doc(), .effect = declaration.effect, .body = declaration.body};
    reader.expect(Token::fun);
    builtin.name = reader.spelling();
    builtin.signature = trimmed(declaration.text.substr(reader.offset()));
    if (!is_identifier(builtin.name)) reader.expected("a name in lower case");
    if (builtin.body == nullptr && builtin.effect != Effect::waits) reader.fail(reader.offset(), "this needs a body");
    reader.advance();
    reader.expect(Token::open_round);
    if (!reader.at(Token::close_round)) do
            read_parameter(reader, builtin);
        while (reader.take(Token::comma));
    reader.expect(Token::close_round);
    builtin.result = read_types(reader, type::nothing);
    reader.end_line();
    return builtin;
}

}  // namespace

std::string Builtin::wrong_count(std::size_t given) const {
    if (given >= fewest && (repeats_last || given <= parameters.size())) return "";
    const std::string wanted = repeats_last ? "at least " + counted(fewest, "argument")
                               : fewest == parameters.size()
                                   ? counted(fewest, "argument")
                                   : std::to_string(fewest) + " to " + counted(parameters.size(), "argument");
    return in_quotes(name) + " takes " + wanted + ", not " + std::to_string(given);
}

std::string Builtin::wrong_argument(std::size_t index, Types given) const {
    const std::string which = parameters.size() == 1 ? "" : "argument " + std::to_string(index + 1) + " of ";
    return wrong_type(which + in_quotes(name), parameter(index).types, given);
}

Library::Library() {
    std::string faults = add("Talking", talking_functions());
    faults += add("Numbers", number_functions());
    faults += add("Texts", text_functions());
    faults += add("Lists and maps", collection_functions());
    if (!faults.empty()) std::abort();
}

std::string Library::add(std::string_view topic, std::span<const Declaration> declarations) {
    std::string faults;
    for (const Declaration& declaration : declarations) {
        Mistakes mistakes;
        Builtin builtin = read_declaration(declaration, mistakes);
        builtin.topic = topic;
        if (mistakes.empty() && !indexes_.emplace(builtin.name, builtins_.size()).second)
            mistakes.add(0, "there is already a built-in " + in_quotes(builtin.name));
        if (mistakes.empty()) builtins_.push_back(std::move(builtin));
        else faults += describe({std::string(topic), std::string(declaration.text)}, mistakes);
    }
    return faults;
}

std::optional<std::size_t> Library::index_of(std::string_view name) const {
    const auto found = indexes_.find(name);
    return found == indexes_.end() ? std::nullopt : std::optional{found->second};
}

std::vector<std::string_view> Library::names() const {
    std::vector<std::string_view> all;
    all.reserve(builtins_.size());
    for (const Builtin& builtin : builtins_) all.push_back(builtin.name);
    return all;
}

}  // namespace ark::script
