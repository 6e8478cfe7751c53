#pragma once

#include "text/commands/parser.hpp"

// The typed lines that are for scripts: answers to a prompt, new verbs, and words said.
namespace ark::text {

class ScriptLines {
public:
    ScriptLines(const Language& language, const Vocabulary& vocabulary, const ParseContext& context)
        : language_(&language), vocabulary_(&vocabulary), context_(&context), view_(context.view) {}

    // What comes before the game's own commands. Such a line is never split.
    std::optional<Request> read_first(std::string_view line) const;
    // A verb comes after them: it takes what they do not understand, or the rules would refuse.
    std::optional<Request> read_last(std::string_view line, const Request& usual) const;
    // The verbs and buttons that start with this, which must be normalised.
    std::vector<std::string> complete(std::string_view typed) const;

private:
    std::optional<Vocabulary::Match> match(Tokens tokens, std::string_view id) const;
    bool stays_a_command(Tokens tokens) const;
    std::optional<Request> read_answer(const Prompt& prompt, std::string_view line, Tokens tokens) const;
    std::optional<Request> read_button(const Prompt& prompt, Tokens tokens) const;
    const PromptChoice* button_called(const Prompt& prompt, Tokens tokens) const;
    std::optional<Request> read_verb(std::string_view line, Tokens tokens) const;
    Request as_words(Action action, std::string_view words) const;

    const Language* language_;
    const Vocabulary* vocabulary_;
    const ParseContext* context_;
    const View* view_;
};

// The canonical lines of these were commands before there were scripts, as `press lever` and `say yes` are. Each is
// read as canonical only while a script could want it.
bool is_for_scripts(const Action& action);
bool could_be_wanted(const View& view, const Action& action);

// Whether a number names one of the buttons, and so is never a position in their list.
bool has_numbered_buttons(const Prompt& prompt);
// The button for that way, such as `up`; empty for a diagonal.
std::string_view arrow_name(Direction direction);
// "dance, tanze"
std::string verb_label(std::span<const std::string> words);

}  // namespace ark::text
