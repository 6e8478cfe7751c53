#include "text/commands/parser.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/lists.hpp"
#include "content/library.hpp"
#include "content/load/toml/spelling.hpp"
#include "text/commands/argument_reader.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

const Word* word_for(const ParseContext& context, const Vocabulary::Entry& entry) {
    return find_by(context.words, &Word::id, entry.id);
}

bool understands(const ParseContext& context, const Vocabulary::Entry& entry) {
    return word_for(context, entry) != nullptr || (context.view != nullptr && entry.is_the_games());
}

bool is_split(std::string_view phrase) { return phrase.find("...") != std::string_view::npos; }

Nameables things_after(const Language& language, const ParseContext& context, const Vocabulary::Entry& entry) {
    Namer namer{language, context.view};
    if (const Word* word = word_for(context, entry)) {
        if (word->takes == Takes::hero_class) namer.classes();
        if (word->takes == Takes::campaign) namer.campaigns();
        if (word->takes == Takes::item && context.view != nullptr) namer.pack();
        return namer.done();
    }
    switch (entry.verb.value_or(Verb::wait)) {
        case Verb::equip:
        case Verb::remove:
        case Verb::drop:
        case Verb::use:
        case Verb::drink:
        case Verb::read:
        case Verb::zap:
        case Verb::throw_:
        case Verb::enchant: return namer.pack().done();
        case Verb::attack:
        case Verb::fight:
        case Verb::talk: return namer.creatures().done();
        case Verb::pickup:
        case Verb::buy: return namer.floor_items().done();
        case Verb::open:
        case Verb::close:
        case Verb::operate: return namer.features().done();
        case Verb::go:
        case Verb::travel: return namer.creatures().floor_items().features().done();
        case Verb::look:
        case Verb::study: return namer.creatures().pack().floor_items().features().done();
        case Verb::cast: return namer.spells().done();
        case Verb::skill: return namer.skills().done();
        case Verb::talent: return namer.talents_offered().done();
        default: return {};
    }
}

}  // namespace

struct Parser::Memory {
    const Language* language;
    std::optional<Vocabulary> words{};
    Listing listing{};
    PlaceId listed_in{};
    std::vector<request::Which::Candidate> asked{};

    const Vocabulary& vocabulary() { return words ? *words : words.emplace(*language); }

    Request unclear(std::string_view key, std::string_view typed = {}, std::string_view meant = {}) const {
        return request::Unclear{language->say(key, {{"words", shorten(printable(typed), 40)}, {"command", meant}})};
    }

    // The line that a number, or a part of a label, picks in answer to "which?".
    std::optional<std::string> answer(Tokens tokens, const std::vector<request::Which::Candidate>& candidates) {
        if (const auto number = tokens.size() == 1 ? number_in(tokens[0]) : std::nullopt) {
            if (*number < 1 || *number > count_of(candidates)) return std::nullopt;
            return candidates[static_cast<std::size_t>(*number - 1)].line;
        }
        if (!vocabulary().matches(tokens).empty()) return std::nullopt;
        Nameables things;
        for (const auto& candidate : candidates) {
            things.push_back({Point{}, candidate.label, "", ""});
            for (Token& token : tokenise(candidate.label)) things.back().words.push_back(std::move(token.folded));
        }
        const auto fits = best_fits(things, tokens, vocabulary());
        return fits.size() == 1 ? std::optional{candidates[fits[0]].line} : std::nullopt;
    }

    Request suggest(std::string_view line, Tokens tokens, const ParseContext& context) {
        std::vector<std::string_view> phrases;
        for (const bool native : {true, false})
            for (const auto& [phrase, entry] : vocabulary().entries())
                if (entry.native == native && cells_of(phrase) > 2 && !is_split(phrase) && understands(context, entry))
                    phrases.push_back(phrase);
        const std::string& first = tokens[0].folded;
        // A start of a command is taken for a direction if it can be, and else for the shortest.
        const auto rank = [&](std::string_view phrase) {
            const Vocabulary::Entry& entry = vocabulary().entries().find(phrase)->second;
            return std::tuple{!entry.native, !entry.direction, phrase.size()};
        };
        std::optional<std::string_view> nearest;
        for (const std::string_view phrase : phrases)
            if (phrase.starts_with(first) && (!nearest || rank(phrase) < rank(*nearest))) nearest = phrase;
        if (!nearest && tokens.size() > 1) nearest = nearest_spelling(first + " " + tokens[1].folded, phrases);
        if (!nearest) nearest = nearest_spelling(first, phrases);

        if (!nearest) return unclear("parse.unknown", line);
        return unclear("parse.nearest", line, vocabulary().entries().find(*nearest)->second.spelling);
    }

    Request read_number(std::int64_t number, Tokens rest, const ParseContext& context, ArgumentReader& reader) {
        if (rest.empty()) {
            const int small = static_cast<int>(std::clamp<std::int64_t>(number, 0, std::numeric_limits<int>::max()));
            if (context.view != nullptr && context.view->dialogue()) return request::Act{action::Answer{small}};
            return request::Number{small};
        }
        if (rest.size() > 1 && vocabulary().is(Particle::times, rest[0])) rest = rest.subspan(1);
        if (number < 1 || number > most_repeats)
            return request::Unclear{language->say("parse.needs.number", {{"least", 1}, {"most", most_repeats}})};
        Request request = read_command(typed_text(rest), rest, context, reader);
        if (auto* act = std::get_if<request::Act>(&request))
            act->times = std::min(most_repeats, act->times * static_cast<int>(number));
        else if (!std::holds_alternative<request::Unclear>(request) && !std::holds_alternative<request::Which>(request))
            return unclear("parse.no_repeat");
        return request;
    }

    Request read_command(std::string_view line, Tokens tokens, const ParseContext& context, ArgumentReader& reader) {
        const auto matches = vocabulary().matches(tokens);
        for (const auto& [entry, rest] : matches) {
            if (const Word* word = word_for(context, *entry)) return reader.screen_word(*word, rest);
            if (context.view == nullptr) continue;
            if (entry->direction) return reader.step(*entry->direction, rest);
            if (!entry->verb) continue;
            if (auto canonical = read_canonical(*entry->verb, tokens, *context.view)) return std::move(*canonical);
            return reader.verb(*entry->verb, rest);
        }
        if (context.view != nullptr) {
            if (auto skill = reader.named_skill()) return std::move(*skill);
            if (const auto way = vocabulary().direction(vocabulary().without_particles(tokens)))
                return reader.step(*way, {});
        }
        return matches.empty() ? suggest(line, tokens, context) : unclear("parse.not_here", line);
    }

    // A canonical line means the same whatever is in sight or known.
    std::optional<Request> read_canonical(Verb verb, Tokens tokens, const View& view) const {
        if (tokens.size() < 2 || verb == Verb::go || verb == Verb::look) return std::nullopt;
        const auto action = parse_canonical(language->content(), fold(typed_text(tokens)));
        if (!action) return std::nullopt;
        const bool lacks_target = tokens.size() <= 3 && view.check(*action).refusal == Refusal::needs_target;
        return lacks_target ? Request{request::Aim{*action}} : request::Act{*action};
    }

    Request read(std::string_view line, const ParseContext& context) {
        const std::string_view whole = line;
        const bool exact = line.size() > 1 && line.ends_with('!');
        if (exact) line = trimmed(line.substr(0, line.size() - 1));
        const auto candidates = std::exchange(asked, {});
        if (exact && context.view != nullptr)
            if (const auto action = parse_canonical(language->content(), normalised(line)))
                return request::Act{*action, 1, true};

        const std::vector<Token> tokens = tokenise(line);
        if (tokens.empty()) return unclear("parse.unknown", line);
        if (!candidates.empty())
            if (const auto chosen = answer(tokens, candidates)) return read(*chosen + (exact ? "!" : ""), context);
        if (context.view != nullptr && context.view->place() != std::exchange(listed_in, context.view->place()))
            listing.clear();

        ArgumentReader reader{*language, vocabulary(), context, whole, tokens, listing};
        const auto number = number_in(tokens[0]);
        Request request = number ? read_number(*number, Tokens{tokens}.subspan(1), context, reader)
                                 : read_command(line, tokens, context, reader);
        if (auto* act = std::get_if<request::Act>(&request)) act->exact = exact;
        if (auto* fight = std::get_if<request::Fight>(&request)) fight->exact = exact;
        if (const auto* which = std::get_if<request::Which>(&request)) asked = which->candidates;
        return request;
    }
};

std::string_view clean_line(std::string_view line) { return trimmed(without_bom(line)); }

bool is_skipped(std::string_view line) {
    line = clean_line(line);
    return line.empty() || line.starts_with('#');
}

Parser::Parser(const Language& language) : memory_(std::make_unique<Memory>(Memory{&language})) {}
Parser::Parser(Parser&&) noexcept = default;
Parser& Parser::operator=(Parser&&) noexcept = default;
Parser::~Parser() = default;

Request Parser::parse(std::string_view line, const ParseContext& context) {
    if (is_skipped(line)) return request::Skip{};
    line = clean_line(line);
    if (line.size() > longest_line)
        return request::Unclear{memory_->language->say("parse.too_long", {{"n", longest_line}})};
    if (!is_utf8(line) || line.find('\0') != std::string_view::npos) return memory_->unclear("parse.not_utf8");
    return memory_->read(line, context);
}

std::vector<std::string> Parser::complete(std::string_view start, const ParseContext& context) const {
    const Vocabulary& vocabulary = memory_->vocabulary();
    const std::string typed = normalised(start) + (start.ends_with(' ') ? " " : "");
    std::vector<std::string> commands;
    // English ones are offered only when none of the language's own fits.
    for (const bool native : {true, false}) {
        if (!commands.empty()) break;
        for (const auto& [phrase, entry] : vocabulary.entries())
            if (entry.native == native && phrase.starts_with(typed) && !is_split(phrase) && understands(context, entry))
                commands.emplace_back(entry.spelling);
    }
    std::vector<std::string> lines;
    const std::vector<Token> tokens = tokenise(start);
    for (const auto& [entry, rest] : vocabulary.matches(tokens)) {
        if (!understands(context, *entry) || is_split(entry->spelling) || (rest.empty() && !start.ends_with(' ')))
            continue;
        const Tokens name = vocabulary.without_particles(rest);
        const std::string before = typed_text(Tokens{tokens}.first(tokens.size() - name.size())) + " ";
        for (const Nameable& thing : things_after(*memory_->language, context, *entry))
            if (name.empty() || !best_fits({thing}, name, vocabulary).empty()) add_once(lines, before + thing.name);
        break;
    }
    std::sort(lines.begin(), lines.end());
    commands.insert(commands.end(), lines.begin(), lines.end());
    return commands;
}

std::string_view spelling(const Language& language, std::string_view id) {
    const std::string_view list = language.say(key_of("command", id));
    return trimmed(list.substr(0, list.find(',')));
}

}  // namespace ark::text
