#include "text/commands/vocabulary.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "content/library.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

constexpr std::array pronouns{Particle::it, Particle::him, Particle::her, Particle::them};

std::string folded_text(Tokens tokens) {
    std::string text;
    for (const Token& token : tokens) text.append(text.empty() ? "" : " ").append(token.folded);
    return text;
}

}  // namespace

std::vector<Token> tokenise(std::string_view line) {
    constexpr std::string_view gaps = " ,\t\r\n\v\f";
    std::vector<Token> tokens;
    for (std::size_t start = 0; (start = line.find_first_not_of(gaps, start)) != std::string_view::npos;) {
        const std::string_view word = line.substr(start, line.find_first_of(gaps, start) - start);
        tokens.push_back({word, fold(word)});
        start += word.size();
    }
    return tokens;
}

std::string typed_text(Tokens tokens) {
    std::string text;
    for (const Token& token : tokens) text.append(text.empty() ? "" : " ").append(token.typed);
    return printable(text);
}

std::optional<std::int64_t> number_in(const Token& token) {
    const std::string_view digits = token.typed;
    std::int64_t number = std::numeric_limits<std::int64_t>::max();
    const auto* const end = std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    if (end != digits.data() + digits.size()) return std::nullopt;
    return number;
}

std::vector<std::string_view> spellings_in(std::string_view list) {
    std::vector<std::string_view> spellings;
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find(','));
        if (!trimmed(entry).empty()) spellings.push_back(trimmed(entry));
        list.remove_prefix(std::min(list.size(), entry.size() + 1));
    }
    return spellings;
}

std::string normalised(std::string_view spelling) { return folded_text(tokenise(spelling)); }

Vocabulary::Vocabulary(const Language& language) {
    std::vector<std::string_view> codes{core_language};
    add_once(codes, language.code());
    add_once(codes, base_language(language.code()));
    for (const std::string_view code : codes) {
        add_commands(language, code);
        for (const Particle particle : values_of<Particle>)
            if (const auto raw = language.library().message(code, key_of("word", particle)))
                for (const std::string_view word : spellings_in(raw->pattern))
                    add_once(particles_[static_cast<std::size_t>(particle)], fold(word));
    }
}

// The first meaning of a spelling stays, so no language can take an English command away.
void Vocabulary::add_commands(const Language& language, std::string_view code) {
    constexpr std::string_view prefix = "command.";
    const Catalogue* catalogue = language.library().catalogue(code);
    if (catalogue == nullptr) return;
    for (std::size_t i = catalogue->lower_bound(prefix); i < catalogue->size(); ++i) {
        const RawMessage raw = (*catalogue)[i];
        if (!raw.key.starts_with(prefix)) break;
        const std::string_view id = raw.key.substr(prefix.size());
        Entry entry{id,
                    {},
                    base_language(code) == base_language(language.code()),
                    enum_named<Verb>(id),
                    enum_named<Direction>(id)};
        for (const std::string_view spelling : spellings_in(raw.pattern)) {
            entry.spelling = spelling;
            auto& [phrase, kept] = *entries_.emplace(normalised(spelling), entry).first;
            kept.native = kept.native || (entry.native && kept.id == id);
            most_words_ = std::max<std::size_t>(most_words_, 1 + std::count(phrase.begin(), phrase.end(), ' '));
        }
    }
}

std::vector<Vocabulary::Match> Vocabulary::matches(Tokens tokens) const {
    std::vector<Match> found;
    const auto offer = [&](const std::string& phrase, Tokens rest) {
        if (const auto entry = entries_.find(phrase); entry != entries_.end()) found.push_back({&entry->second, rest});
    };
    for (std::size_t length = std::min(most_words_, tokens.size()); length > 0; --length) {
        const std::string start = folded_text(tokens.first(length));
        if (length < tokens.size())
            offer(start + " ... " + tokens.back().folded, tokens.subspan(length, tokens.size() - length - 1));
        offer(start, tokens.subspan(length));
    }
    return found;
}

std::optional<Direction> Vocabulary::direction(Tokens tokens) const {
    const auto found = entries_.find(folded_text(tokens));
    return found != entries_.end() ? found->second.direction : std::nullopt;
}

bool Vocabulary::is(Particle particle, const Token& token) const {
    return contains(particles_[static_cast<std::size_t>(particle)], token.folded);
}

bool Vocabulary::is_pronoun(const Token& token) const {
    return std::ranges::any_of(pronouns, [&](Particle pronoun) { return is(pronoun, token); });
}

// Accents count here: Bulgarian "ѝ" is "her", and "и" is "and".
bool Vocabulary::is_and(const Token& token) const {
    return is(Particle::and_, token) && (cells_of(token.folded) > 1 || lower_case(token.typed) == token.folded);
}

std::size_t Vocabulary::then_at(Tokens tokens) const {
    if (tokens.size() > 1 && is(Particle::then, {{}, folded_text(tokens.first(2))})) return 2;
    return !tokens.empty() && is(Particle::then, tokens[0]) ? 1 : 0;
}

std::optional<std::string> Vocabulary::with_pronoun_detached(std::string_view line) const {
    const std::vector<Token> tokens = tokenise(line);
    if (tokens.empty() || !matches(tokens).empty()) return std::nullopt;
    const auto after = [&](const Token& token) {
        return line.substr(static_cast<std::size_t>(token.typed.data() - line.data()) + token.typed.size());
    };
    const auto is_verb = [&](std::string_view spelling) {
        const auto found = entries_.find(spelling);
        return found != entries_.end() && found->first.size() > 1 &&
               (found->second.verb || found->second.id == "examine");
    };
    if (tokens.size() > 1 && is_pronoun(tokens[0]) && !is_and(tokens[0]) && is_verb(tokens[1].folded))
        return (tokens[1].folded + " ").append(tokens[0].typed).append(after(tokens[1]));

    const std::string_view word = tokens[0].folded;
    for (const Particle particle : pronouns) {
        for (const std::string& pronoun : particles_[static_cast<std::size_t>(particle)]) {
            if (!word.ends_with(pronoun)) continue;
            const std::string verb{word.substr(0, word.size() - pronoun.size())};
            if (is_verb(verb)) return std::string{verb}.append(" ").append(pronoun).append(after(tokens[0]));
        }
    }
    return std::nullopt;
}

// A last word always stays: "a" may be a letter or a direction.
Tokens Vocabulary::without_particles(Tokens tokens) const {
    while (tokens.size() > 1 && (is(Particle::article, tokens[0]) || is_joint(tokens[0]))) tokens = tokens.subspan(1);
    return tokens;
}

}  // namespace ark::text
