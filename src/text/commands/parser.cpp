#include "text/commands/parser.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/library.hpp"
#include "text/commands/advice.hpp"
#include "text/commands/answers.hpp"
#include "text/commands/argument_reader.hpp"
#include "text/commands/chains.hpp"
#include "text/commands/completion.hpp"
#include "text/commands/recollection.hpp"
#include "text/commands/script_lines.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

bool is_readable(std::string_view line) {
    return line.size() <= longest_line && is_utf8(line) && line.find('\0') == std::string_view::npos;
}

}  // namespace

struct Parser::Memory {
    const Language* language;
    std::shared_ptr<std::optional<Vocabulary>> words = std::make_shared<std::optional<Vocabulary>>();
    Recollection past{};

    const Vocabulary& vocabulary() { return *words ? **words : words->emplace(*language); }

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
                if (entry.native == native && cells_of(phrase) > 2 && !entry.is_split() && understands(context, entry))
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
            if (context.view != nullptr && (context.view->dialogue() || context.view->prompt() != nullptr))
                return request::Act{action::Answer{small}};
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
        // A name of several words may begin with a verb, as "go bust" does.
        if (context.view != nullptr && tokens.size() > 1)
            if (auto skill = reader.named_skill(2)) return std::move(*skill);
        const auto matches = vocabulary().matches(tokens);
        for (const auto& [entry, rest] : matches) {
            if (const Word* word = word_for(context, *entry)) return reader.screen_word(*word, rest);
            if (context.view == nullptr) continue;
            if (entry->direction) return reader.step(*entry->direction, rest);
            if (!entry->verb) continue;
            if (auto canonical = read_canonical(*entry->verb, tokens, *context.view, reader))
                return std::move(*canonical);
            return reader.verb(*entry->verb, rest);
        }
        if (context.view != nullptr) {
            if (auto skill = reader.named_skill()) return std::move(*skill);
            if (const auto way = vocabulary().direction(vocabulary().without_particles(tokens)))
                return reader.step(*way, {});
        }
        return matches.empty() ? suggest(line, tokens, context) : unclear("parse.not_here", line);
    }

    // A canonical line means the same whatever is in sight or known, but that it walks to what is out of reach.
    std::optional<Request> read_canonical(Verb verb, Tokens tokens, const View& view, ArgumentReader& reader) const {
        if (tokens.size() < 2 || verb == Verb::go || verb == Verb::look) return std::nullopt;
        const auto action = parse_canonical(language->content(), fold(typed_text(tokens)));
        if (!action || is_for_scripts(*action)) return std::nullopt;
        if (reader.needs_a_walk(*action)) return std::nullopt;
        reader.note(*action);
        const bool lacks_target = tokens.size() <= 3 && view.check(*action).refusal == Refusal::needs_target;
        return lacks_target ? Request{request::Aim{*action}} : request::Act{*action};
    }

    // A line of a recording.
    std::optional<Action> read_exact(std::string_view line, const ParseContext& context) const {
        if (line.size() < 2 || !line.ends_with('!') || context.view == nullptr) return std::nullopt;
        line.remove_suffix(1);
        // A player's own words keep their case and their commas.
        std::optional<Action> action = parse_canonical(language->content(), line);
        if (!action) action = parse_canonical(language->content(), normalised(line));
        return action && is_for_scripts(*action) && !could_be_wanted(*context.view, *action) ? std::nullopt : action;
    }

    std::optional<Request> read_for_script(std::string_view line, const ParseContext& context) {
        return ScriptLines{*language, vocabulary(), context}.read_first(line);
    }

    LineSplitter splitter(const ParseContext& context) {
        return {*language, vocabulary(), context, past.referents, [this, &context](std::string_view part) {
                    return !std::holds_alternative<request::Unclear>(peek(part, context));
                }};
    }

    // An answer's very words choose it. Some of them do so only if they are no command that could be meant.
    Request read_words(std::string_view line, Tokens tokens, const ParseContext& context, ArgumentReader& reader) {
        const auto number = number_in(tokens[0]);
        const FittingAnswers fitting = context.takes_answers && (!number || tokens.size() > 1)
                                           ? answers_fitting(*language, *context.view, line)
                                           : FittingAnswers{};
        if (fitting.is_word_for_word) return fitting.as_request(*language);
        Request request = number ? read_number(*number, tokens.subspan(1), context, reader)
                                 : read_command(line, tokens, context, reader);
        const bool is_unclear = std::holds_alternative<request::Unclear>(request);
        const auto* word = std::get_if<request::Screen>(&request);
        if (!fitting.numbers.empty() && (is_unclear || (word != nullptr && (word->id == "yes" || word->id == "no"))))
            return fitting.as_request(*language);
        if (auto verb = ScriptLines{*language, vocabulary(), context}.read_last(line, request)) return std::move(*verb);
        if (!is_unclear || context.view == nullptr) return request;
        auto advice = advice_on(*language, tokens, vocabulary().matches(tokens).empty() ? 1 : 2);
        return advice ? request::Unclear{std::move(*advice)} : request;
    }

    Request read(std::string_view line, const ParseContext& context) {
        const auto candidates = std::exchange(past.asked, {});
        past.spelt_out.reset();
        if (const auto action = read_exact(line, context)) {
            past.referents.note_named({});
            return request::Act{*action, 1, true};
        }
        if (auto request = candidates.empty() ? read_for_script(line, context) : std::nullopt)
            return std::move(*request);
        if (const auto detached = vocabulary().with_pronoun_detached(line)) return read(*detached, context);
        const std::string_view whole = line;
        const bool exact = line.size() > 1 && line.ends_with('!');
        if (exact) line = trimmed(line.substr(0, line.size() - 1));

        const std::vector<Token> tokens = tokenise(line);
        if (tokens.empty()) return unclear("parse.unknown", line);
        if (splitter(context).has_too_many(line, tokens))
            return request::Unclear{language->say("parse.too_many", {{"n", most_commands_in_a_line}})};
        if (!candidates.empty())
            if (const auto chosen = answer(tokens, candidates)) return read(*chosen + (exact ? "!" : ""), context);
        if (context.view != nullptr) look_around(*context.view);
        if (!context.continues_line) past.referents.begin_line();

        ArgumentReader reader{*language, vocabulary(), context, whole, tokens, past.listing, past.referents};
        Request request = read_words(line, tokens, context, reader);
        if (auto* act = std::get_if<request::Act>(&request)) act->exact = exact;
        if (auto* fight = std::get_if<request::Fight>(&request)) fight->exact = exact;
        if (reader.has_substitutes()) past.spelt_out = reader.spelt_out(tokens) + (exact ? "!" : "");
        if (const auto* which = std::get_if<request::Which>(&request)) past.asked = which->candidates;
        else past.referents.note_named(reader.named());
        return request;
    }

    void look_around(const View& view) {
        if (view.place() != std::exchange(past.listed_in, view.place())) past.listing.clear();
        past.referents.note_sights(view);
    }

    Request peek(std::string_view line, const ParseContext& context) {
        Recollection kept = past;
        Request request = read(line, context);
        past = std::move(kept);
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

Parser Parser::another() const {
    Parser other(*memory_->language);
    other.memory_->words = memory_->words;
    return other;
}

Request Parser::parse(std::string_view line, const ParseContext& context) {
    memory_->past.spelt_out.reset();
    if (is_skipped(line)) return request::Skip{};
    line = clean_line(line);
    if (line.size() > longest_line)
        return request::Unclear{memory_->language->say("parse.too_long", {{"n", longest_line}})};
    if (!is_readable(line)) return memory_->unclear("parse.not_utf8");
    return memory_->read(line, context);
}

std::vector<std::string> Parser::split(std::string_view line, const ParseContext& context) {
    const std::string_view clean = clean_line(line);
    if (is_skipped(clean) || !is_readable(clean) || memory_->read_exact(clean, context)) return {std::string{line}};
    if (const auto request = memory_->read_for_script(clean, context);
        request && (std::holds_alternative<request::Act>(*request) || clean.size() > longest_words))
        return {std::string{line}};
    std::vector<std::string> lines = memory_->splitter(context).split(clean);
    return lines.front().empty() ? std::vector{std::string{line}} : lines;
}

Request Parser::peek(std::string_view line, const ParseContext& context) {
    Recollection kept = memory_->past;
    Request request = parse(line, context);
    memory_->past = std::move(kept);
    return request;
}

const std::optional<std::string>& Parser::spelt_out() const { return memory_->past.spelt_out; }

Recollection& Parser::recollection() { return memory_->past; }

void Parser::note_told(const View& view, std::span<const Event> events) {
    memory_->past.referents.note_told(view, events);
}

std::vector<std::string> Parser::complete(std::string_view start, const ParseContext& context) const {
    return completions(*memory_->language, memory_->vocabulary(), context, start);
}

std::string_view spelling(const Language& language, std::string_view id) {
    const std::string_view list = language.say(key_of("command", id));
    return trimmed(list.substr(0, list.find(',')));
}

}  // namespace ark::text
