#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/view/view.hpp"
#include "text/commands/naming.hpp"
#include "text/commands/request.hpp"
#include "text/language/language.hpp"

// Turns a typed line, in any language, into a request.
namespace ark::text {

struct Recollection;

inline constexpr std::size_t longest_line = 4096;  // In bytes.
inline constexpr std::size_t most_commands_in_a_line = 20;

// Without a BOM and the white space around it.
std::string_view clean_line(std::string_view line);
// Whether the line is empty or a comment.
bool is_skipped(std::string_view line);

// What the top screen understands.
struct ParseContext {
    std::span<const Word> words;         // These come before the game's own.
    const View* view = nullptr;          // With none, no game command is understood.
    std::span<const Meaning> entries{};  // What the numbers of an open menu stand for.
    bool takes_answers = false;          // A talk or a prompt is on top, so an answer's words choose it.
    bool continues_line = false;         // This is a later command of a line that was split.
};

// Typed lines into requests. Keep one for as long as its language: it remembers the last numbered list,
// and what pronouns stand for.
class Parser {
public:
    explicit Parser(const Language& language);
    Parser(Parser&& other) noexcept;
    Parser& operator=(Parser&& other) noexcept;
    ~Parser();

    // One that remembers nothing, and need not gather the words of the language again.
    Parser another() const;

    // The first command of a line that may hold several, then the rest, each to be split again in its turn.
    std::vector<std::string> split(std::string_view line, const ParseContext& context);
    // Reads one command.
    Request parse(std::string_view line, const ParseContext& context);
    // What parse() would give. Nothing is remembered of it.
    Request peek(std::string_view line, const ParseContext& context);
    // The command parsed last, with letters and cells in place of its pronouns and its menu's numbers, so that it
    // means the same to a parser with other memories. None if it had neither.
    const std::optional<std::string>& spelt_out() const;
    // The player has been told of these.
    void note_told(const View& view, std::span<const Event> events);
    // All that it remembers, for a front end that outlives it.
    Recollection& recollection();

    // Whole lines that start with what was typed, sorted: commands first, then the names that can follow one.
    std::vector<std::string> complete(std::string_view start, const ParseContext& context) const;

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

// The usual spelling of a command in this language, for hints and help.
std::string_view spelling(const Language& language, std::string_view id);

}  // namespace ark::text
