#include "text/commands/script_lines.hpp"

#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/commands/completion.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

// While a script asks for a text, every other line is that text.
constexpr auto commands_over_text = std::to_array<std::string_view>(
    {"back",       "farewell",    "quit",         "help",      "save",  "load",    "export",
     "share_seed", "share_run",   "share_battle", "chat",      "sync",  "pause",   "resume",
     "reload",     "reload_here", "flags",        "variables", "trace", "restart", "set"});
constexpr auto named_keys = std::to_array<std::string_view>({"up", "down", "left", "right", "enter", "space"});

// As it was typed, with its commas. `rest` is an end of the line's tokens.
std::string_view typed_from(std::string_view line, Tokens rest) {
    return rest.empty() ? std::string_view{}
                        : line.substr(static_cast<std::size_t>(&rest[0].typed.front() - line.data()));
}

std::optional<int> lone_number(Tokens tokens) {
    return tokens.size() == 1 ? ark::number_in<int>(tokens[0].typed) : std::nullopt;
}

}  // namespace

bool is_for_scripts(const Action& action) {
    return std::holds_alternative<action::Say>(action) || std::holds_alternative<action::Reply>(action) ||
           std::holds_alternative<action::Press>(action);
}

bool could_be_wanted(const View& view, const Action& action) {
    return std::holds_alternative<action::Say>(action) ? view.is_listened_to() : view.prompt() != nullptr;
}

bool has_numbered_buttons(const Prompt& prompt) {
    return std::ranges::any_of(prompt.choices,
                               [](const PromptChoice& choice) { return ark::number_in<int>(choice.name).has_value(); });
}

std::string_view arrow_name(Direction direction) {
    switch (direction) {
        case Direction::north: return "up";
        case Direction::south: return "down";
        case Direction::west: return "left";
        case Direction::east: return "right";
        default: return {};
    }
}

std::string verb_label(std::span<const std::string> words) {
    return printable(join(std::vector<std::string>{words.begin(), words.end()}, ", "));
}

std::optional<Vocabulary::Match> ScriptLines::match(Tokens tokens, std::string_view id) const {
    const std::vector<Vocabulary::Match> matches = vocabulary_->matches(tokens);
    return !matches.empty() && matches.front().entry->id == id ? std::optional{matches.front()} : std::nullopt;
}

// Only its usual spelling counts: "q" and "goodbye" are likelier to be answers.
bool ScriptLines::stays_a_command(Tokens tokens) const {
    return std::ranges::any_of(vocabulary_->matches(tokens), [&](const Vocabulary::Match& found) {
        const auto& [entry, rest] = found;
        const Word* word = word_for(*context_, *entry);
        if (!contains(commands_over_text, entry->id) || (word == nullptr && !entry->verb)) return false;
        const auto english = language_->library().message(core_language, key_of("command", entry->id));
        if (entry->spelling != spelling(*language_, entry->id) &&
            entry->spelling != spellings_in(english->pattern).front())
            return false;
        const Takes takes = word != nullptr ? word->takes : Takes::nothing;
        if (takes == Takes::text) return entry->id == "set" ? rest.size() == 2 : !rest.empty();
        return rest.empty() || (takes == Takes::number && lone_number(rest));
    });
}

Request ScriptLines::as_words(Action action, std::string_view words) const {
    if (words.size() > longest_words)
        return request::Unclear{language_->say("prompt.too_long", {{"n", longest_words}})};
    std::visit(
        [&](auto& one) {
            if constexpr (requires { one.words; }) one.words = tidy_words(words);
        },
        action);
    return request::Act{std::move(action)};
}

const PromptChoice* ScriptLines::button_called(const Prompt& prompt, Tokens tokens) const {
    if (const PromptChoice* exact = find_by(prompt.choices, &PromptChoice::name, typed_text(tokens))) return exact;
    const std::string typed = normalised(typed_text(tokens));
    for (const PromptChoice& choice : prompt.choices)
        if (normalised(choice.name) == typed) return &choice;
    const std::optional<Direction> way = vocabulary_->direction(tokens);
    for (const PromptChoice& choice : prompt.choices) {
        if (!contains(named_keys, choice.name)) continue;
        if (way && arrow_name(*way) == choice.name) return &choice;
        for (const std::string_view word : spellings_in(language_->say(key_of("prompt.button", choice.name))))
            if (normalised(word) == typed) return &choice;
    }
    return nullptr;
}

std::optional<Request> ScriptLines::read_button(const Prompt& prompt, Tokens tokens) const {
    if (const auto click = match(tokens, "click")) {
        const auto x = click->rest.size() == 2 ? lone_number(click->rest.first(1)) : std::nullopt;
        const auto y = x ? lone_number(click->rest.last(1)) : std::nullopt;
        return y ? Request{request::Act{action::Click{{*x, *y}}}}
                 : request::Unclear{language_->say("prompt.needs_cell")};
    }
    const auto press = match(tokens, name_of(Verb::operate));
    const PromptChoice* button = context_->takes_answers ? button_called(prompt, tokens) : nullptr;
    if (button == nullptr && press) button = button_called(prompt, press->rest);
    if (button != nullptr) return request::Act{action::Press{button->name}};
    if (!press && !(lone_number(tokens) && has_numbered_buttons(prompt))) return std::nullopt;
    std::vector<std::string> names;
    names.reserve(prompt.choices.size());
    for (const PromptChoice& choice : prompt.choices) names.push_back(choice.name);
    return request::Unclear{
        language_->say("parse.needs.choice", {{"choices", shorten(language_->one_of(names), 200)}})};
}

std::optional<Request> ScriptLines::read_answer(const Prompt& prompt, std::string_view line, Tokens tokens) const {
    if (prompt.kind == PromptKind::input) return read_button(prompt, tokens);
    if (prompt.kind == PromptKind::choice) return std::nullopt;
    if (prompt.kind == PromptKind::pause) {
        const auto word = context_->takes_answers ? match(tokens, "continue") : std::nullopt;
        return word && word->rest.empty() ? std::optional<Request>{request::Act{action::Answer{1}}} : std::nullopt;
    }
    const auto lead = match(tokens, name_of(Verb::answer));
    if (!lead && !context_->takes_answers) return std::nullopt;
    const Tokens words = lead ? lead->rest : tokens;
    if (prompt.kind == PromptKind::text) {
        if (!lead && stays_a_command(tokens)) return std::nullopt;
        return as_words(action::Reply{}, lead ? typed_from(line, words) : line);
    }
    const std::optional<std::int64_t> number = words.size() == 1 ? number_in(words[0]) : std::nullopt;
    if (number) return request::Act{action::Reply{std::to_string(*number)}};
    if (!lead) return std::nullopt;
    return request::Unclear{language_->say("parse.needs.number", {{"least", prompt.low}, {"most", prompt.high}})};
}

std::optional<Request> ScriptLines::read_first(std::string_view line) const {
    const Prompt* prompt = view_ != nullptr ? view_->prompt() : nullptr;
    if (view_ == nullptr || (prompt == nullptr && !view_->is_listened_to())) return std::nullopt;
    const std::vector<Token> tokens = tokenise(line);
    if (prompt != nullptr) return read_answer(*prompt, line, tokens);
    const auto said = view_->dialogue() ? std::nullopt : match(tokens, name_of(Verb::answer));
    // That is the line for a talk which has just ended.
    if (!said || (tokens[0].folded == action::Answer::tag && lone_number(said->rest))) return std::nullopt;
    if (said->rest.empty())
        return request::Unclear{language_->say("parse.needs.text", {{"words", typed_text(tokens)}})};
    return as_words(action::Say{}, typed_from(line, said->rest));
}

std::optional<Request> ScriptLines::read_verb(std::string_view line, Tokens tokens) const {
    const auto same = [](const Token& one, const Token& other) { return one.folded == other.folded; };
    const std::string* name = nullptr;
    std::size_t length = 0;
    for (const std::span<const std::string> words : view_->verbs()) {
        for (const std::string& word : words) {
            const std::vector<Token> spelt = tokenise(word);
            if (spelt.size() <= length || spelt.size() > tokens.size() ||
                !std::equal(spelt.begin(), spelt.end(), tokens.begin(), same))
                continue;
            name = &words.front();
            length = spelt.size();
        }
    }
    if (name == nullptr) return std::nullopt;
    return as_words(action::Verb{*name}, typed_from(line, tokens.subspan(length)));
}

std::optional<Request> ScriptLines::read_last(std::string_view line, const Request& usual) const {
    const auto* act = std::get_if<request::Act>(&usual);
    if (view_ == nullptr || (act == nullptr && !std::holds_alternative<request::Unclear>(usual))) return std::nullopt;
    const std::vector<std::span<const std::string>> verbs = view_->verbs();
    if (verbs.empty() || (act != nullptr && view_->check(act->action).accepted())) return std::nullopt;
    const std::vector<Token> tokens = tokenise(line);
    const auto lead = match(tokens, "do");
    if (auto verb = read_verb(line, lead ? lead->rest : Tokens{tokens}); verb || !lead) return verb;

    request::Which which{language_->say("prompt.which_verb"), {}};
    for (const std::span<const std::string> words : verbs)
        which.candidates.push_back({verb_label(words), canonical_line(view_->content(), action::Verb{words.front()})});
    if (lead->rest.empty()) return which;
    std::vector<std::string> names;
    names.reserve(verbs.size());
    for (const std::span<const std::string> words : verbs) names.push_back(words.front());
    return request::Unclear{language_->say("parse.needs.choice", {{"choices", language_->one_of(names)}})};
}

std::vector<std::string> ScriptLines::complete(std::string_view typed) const {
    std::vector<std::string> lines;
    if (view_ == nullptr) return lines;
    const auto offer = [&](const std::string& line) {
        if (normalised(line).starts_with(typed)) add_once(lines, line);
    };
    const std::string lead = std::string{spelling(*language_, "do")} + ' ';
    for (const std::span<const std::string> words : view_->verbs())
        for (const std::string& word : words) offer(typed.starts_with(normalised(lead) + ' ') ? lead + word : word);
    if (const Prompt* prompt = view_->prompt(); prompt != nullptr && prompt->kind == PromptKind::input)
        for (const PromptChoice& choice : prompt->choices) offer(choice.name);
    return lines;
}

}  // namespace ark::text
