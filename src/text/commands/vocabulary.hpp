#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/grid/geometry.hpp"
#include "text/language/language.hpp"

// The command words of a language, and the search for them in a typed line.
namespace ark::text {

// The game's own commands, beside the directions. Each is spelt by `command.<name>`.
ARK_ENUM(Verb, go, run, travel, wait, pickup, buy, descend, explore, rest, fight, attack, open, close, equip, remove,
         drop, use, drink, read, zap, throw_, cast, skill, operate, talk, answer, farewell, talent, enchant, look,
         study, around, status, adjacent, foes, items, exits, x, give, put, enter, leave, score, pass, revive, agree,
         stay, follow)

// The small words between names. Each is spelt by `word.<name>`.
ARK_ENUM(Particle, article, at, with, self, here, all, stairs, times, it, him, her, them, and_, then, except, about)

// One word of a line.
struct Token {
    std::string_view typed;
    std::string folded;
};

using Tokens = std::span<const Token>;

// Commas part words as spaces do.
std::vector<Token> tokenise(std::string_view line);
// As typed, with single spaces, and safe to show.
std::string typed_text(Tokens tokens);
// A whole decimal number; one too large for the type gives the largest.
std::optional<std::int64_t> number_in(const Token& token);

// The entries of a list with commas between.
std::vector<std::string_view> spellings_in(std::string_view list);
// Folded, with single spaces: the form in which spellings are compared.
std::string normalised(std::string_view spelling);

// The command words of one language, and the English ones.
class Vocabulary {
public:
    struct Entry {
        std::string_view id;
        std::string_view spelling;  // As its catalogue has it.
        bool native = false;
        std::optional<Verb> verb;
        std::optional<Direction> direction;

        bool is_the_games() const { return verb || direction; }
        // Its last word follows what it names: "pick ... up".
        bool is_split() const { return spelling.find("...") != std::string_view::npos; }
    };
    struct Match {
        const Entry* entry;
        Tokens rest;
    };
    using Entries = std::map<std::string, Entry, std::less<>>;

    explicit Vocabulary(const Language& language);

    // Every command that the words start with, the longest first. "pick ... up" also takes the last word.
    std::vector<Match> matches(Tokens tokens) const;
    // If that is all they say.
    std::optional<Direction> direction(Tokens tokens) const;
    bool is(Particle particle, const Token& token) const;
    // A preposition: "at" or "with".
    bool is_joint(const Token& token) const { return is(Particle::at, token) || is(Particle::with, token); }
    bool is_pronoun(const Token& token) const;
    bool is_and(const Token& token) const;
    // How many of the first words say "then": 0, 1 or 2.
    std::size_t then_at(Tokens tokens) const;
    // "cógela" as "coge la", and "я вземи" as "вземи я". None unless the line starts in one of these ways.
    std::optional<std::string> with_pronoun_detached(std::string_view line) const;
    // Without the articles and prepositions that they start with.
    Tokens without_particles(Tokens tokens) const;

    const Entries& entries() const { return entries_; }

private:
    void add_commands(const Language& language, std::string_view code);

    Entries entries_;
    std::size_t most_words_ = 1;
    std::array<std::vector<std::string>, names_of<Particle>.size()> particles_;
};

}  // namespace ark::text
