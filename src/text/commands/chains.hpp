#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "text/commands/parser.hpp"
#include "text/commands/referents.hpp"

// Parts a line that holds several commands: "take torch and axe then go east", "drop all".
namespace ark::text {

class LineSplitter {
public:
    // Whether some words make sense as one command. Punctuation only parts those that do not.
    using Test = std::function<bool(std::string_view)>;

    LineSplitter(const Language& language, const Vocabulary& vocabulary, const ParseContext& context,
                 const Referents& referents, Test is_understood)
        : language_(&language),
          vocabulary_(&vocabulary),
          context_(&context),
          referents_(&referents),
          is_understood_(std::move(is_understood)) {}

    // The first command, then the rest. Only the first is sure to be a single one: what the others mean
    // depends on what it brings about.
    std::vector<std::string> split(std::string_view line) const;
    // Such a line is not split.
    bool has_too_many(std::string_view line, Tokens tokens) const;

private:
    using Lines = std::vector<std::string>;
    using Pieces = std::vector<Tokens>;

    bool is_prose(std::string_view line, Tokens tokens) const;
    bool is_command(Tokens tokens) const;
    bool is_inside_name(Tokens tokens, std::size_t index) const;
    Pieces pieces_of(Tokens clause) const;
    bool is_object(Tokens piece, const Vocabulary::Match& head) const;
    std::optional<Vocabulary::Match> match_of(Tokens tokens) const;
    std::string shared_target(const Vocabulary::Match& head, Tokens last) const;
    // One line for each object of the first verb. Takes the pieces that it has used off the front.
    Lines take_list(Pieces& pieces) const;
    Lines each_item(const std::string& line) const;
    std::vector<Meaning> all_carried(Verb verb, Tokens kinds) const;

    const Language* language_;
    const Vocabulary* vocabulary_;
    const ParseContext* context_;
    const Referents* referents_;
    Test is_understood_;
};

}  // namespace ark::text
