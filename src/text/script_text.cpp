#include "text/script_text.hpp"

#include <deque>

#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

// The language would remember each text that it is asked about, and a script can make any number of them.
bool is_message_key(const Language& language, std::string_view text) {
    return language.library().message(language.code(), text).has_value();
}

// A definition stays a noun, so that a message can give it an article or a case.
Thing thing_named(const Language& language, const Thing& hero, const std::string& text) {
    const std::size_t dot = text.find('.');
    if (dot != std::string::npos && is_message_key(language, key_of(text, "name")))
        return {&language.noun(std::string_view{text}.substr(0, dot), std::string_view{text}.substr(dot + 1))};
    return {.label = is_message_key(language, text) ? language.say(text, {{"hero", hero}}) : printable_lines(text)};
}

std::string plain_value(const Arg& argument) {
    if (const auto* number = std::get_if<std::int64_t>(&argument.value)) return std::to_string(*number);
    if (const auto* text = std::get_if<std::string_view>(&argument.value)) return std::string{*text};
    const Thing& thing = *std::get<const Thing*>(argument.value);
    return thing.noun != nullptr ? inflect(thing) : thing.label;
}

// Only the names of arguments mean anything, and what is put in their place is not read again.
std::string filled_in(std::string_view text, std::span<const Arg> arguments) {
    std::string filled;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const Arg* argument = open == std::string_view::npos
                                  ? nullptr
                                  : find_by(arguments, &Arg::name, text.substr(open + 1, close - open - 1));
        if (argument != nullptr) filled.append(text.substr(0, open)).append(plain_value(*argument));
        else filled.append(text.substr(0, close + 1));
        text.remove_prefix(close + 1);
    }
    return printable_lines(filled.append(text));
}

}  // namespace

std::string story(const Language& language, const View& view, const ScriptText& text) {
    const Thing hero{.label = printable(view.name_of_hero(view.hero_id()))};
    std::deque<Thing> things;
    std::vector<Arg> arguments;
    for (const ScriptArgument& one : text.arguments) {
        if (one.number) {
            arguments.emplace_back(one.name, *one.number);
            continue;
        }
        const Thing& thing = things.emplace_back(thing_named(language, hero, one.text));
        // A message can choose by a text, but not by a thing's label.
        if (thing.noun == nullptr) arguments.emplace_back(one.name, thing.label);
        else arguments.emplace_back(one.name, thing);
    }
    if (find_by(arguments, &Arg::name, "hero") == nullptr) arguments.emplace_back("hero", hero);
    if (is_message_key(language, text.text)) return language.say_with(text.text, arguments);
    const Thing named = thing_named(language, hero, text.text);
    return named.noun != nullptr ? inflect(named) : filled_in(text.text, arguments);
}

std::vector<std::string> answers_on_offer(const Language& language, const View& view) {
    std::vector<std::string> answers;
    if (const Prompt* prompt = view.prompt()) {
        if (prompt->kind == PromptKind::pause) return {language.say("prompt.go_on")};
        for (const PromptChoice& choice : prompt->choices)
            answers.push_back(printable(story(language, view, choice.label)));
    } else if (const std::optional<SeenDialogue> talk = view.dialogue()) {
        for (const TextKey& key : talk->answers) answers.push_back(story(language, view, key));
    }
    return answers;
}

std::vector<std::string> picture_in_words(const Language& language, const View& view, const Canvas& canvas) {
    std::vector<std::string> lines;
    lines.reserve(canvas.narration.size());
    for (const ScriptText& line : canvas.narration) lines.push_back(story(language, view, line));
    if (!lines.empty()) return lines;
    for (int y = 0; y < canvas.size.height; ++y) {
        std::string row;
        for (int x = 0; x < canvas.size.width; ++x) append_character(row, canvas.cells[y * canvas.size.width + x].code);
        if (const std::size_t last = row.find_last_not_of(' '); last != std::string::npos)
            lines.push_back(language.say("prompt.row", {{"y", y}, {"text", printable(row.substr(0, last + 1))}}));
    }
    return lines;
}

}  // namespace ark::text
