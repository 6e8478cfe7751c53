#include "text/commands/completion.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/commands/answers.hpp"
#include "text/commands/script_lines.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

using Completions = std::vector<std::string>;

// English ones are offered only when none of the language's own fits.
Completions commands_starting(const Vocabulary& vocabulary, const ParseContext& context, std::string_view typed) {
    Completions commands;
    for (const bool native : {true, false}) {
        if (!commands.empty()) break;
        for (const auto& [phrase, entry] : vocabulary.entries())
            if (entry.native == native && phrase.starts_with(typed) && !entry.is_split() && understands(context, entry))
                commands.emplace_back(entry.spelling);
    }
    return commands;
}

Completions answers_starting(const Language& language, const View& view, std::string_view typed) {
    Completions answers;
    for (const std::string& answer : answers_on_offer(language, view))
        if (std::string words = without_punctuation(answer); normalised(words).starts_with(typed))
            answers.push_back(std::move(words));
    return answers;
}

// `rest` is the end of `tokens`, and holds the start of a name.
Completions names_starting(const Vocabulary& vocabulary, const Nameables& things, Tokens tokens, Tokens rest,
                           bool ends_in_space) {
    Tokens name = vocabulary.without_particles(rest);
    if (ends_in_space && name.size() == 1 &&
        (vocabulary.is_joint(name[0]) || vocabulary.is(Particle::article, name[0])))
        name = {};
    const std::string before = typed_text(tokens.first(tokens.size() - name.size())) + " ";
    Completions lines;
    for (const Nameable& thing : things)
        if (name.empty() || !best_fits({thing}, name, vocabulary).empty()) add_once(lines, before + thing.name);
    return lines;
}

Completions arguments_starting(const Language& language, const Vocabulary& vocabulary, const ParseContext& context,
                               Tokens tokens, const Vocabulary::Match& match, bool ends_in_space) {
    const auto& [entry, rest] = match;
    const Nameables things = things_after(language, context, *entry);
    Completions lines = names_starting(vocabulary, things, tokens, rest, ends_in_space);
    if (!entry->verb || word_for(context, *entry) != nullptr) return lines;

    // What follows the item is its target: "give key to mer".
    for (std::size_t end = rest.size(); lines.empty() && end > 1; --end) {
        if (!vocabulary.is_joint(rest[end - 1])) continue;
        Namer namer{language, context.view};
        if (entry->verb != Verb::give && vocabulary.is(Particle::with, rest[end - 1])) namer.pack();
        else namer.creatures().features();
        lines = names_starting(vocabulary, namer.done(), tokens, rest.subspan(end - 1), ends_in_space);
    }
    const std::string before = typed_text(tokens.first(tokens.size() - rest.size())) + " ";
    const auto offer = [&](Particle particle) {
        const std::string_view word = spellings_in(language.say(key_of("word", particle))).front();
        if (rest.size() == 1 && fold(word).starts_with(rest[0].folded)) add_once(lines, before + std::string{word});
    };
    if (entry->verb == Verb::drop || entry->verb == Verb::remove || entry->verb == Verb::pickup) offer(Particle::all);
    if (lines.empty() && !things.empty())
        for (const Particle pronoun : {Particle::it, Particle::him, Particle::her, Particle::them}) offer(pronoun);
    return lines;
}

}  // namespace

const Word* word_for(const ParseContext& context, const Vocabulary::Entry& entry) {
    return find_by(context.words, &Word::id, entry.id);
}

bool understands(const ParseContext& context, const Vocabulary::Entry& entry) {
    return word_for(context, entry) != nullptr || (context.view != nullptr && entry.is_the_games());
}

Nameables things_after(const Language& language, const ParseContext& context, const Vocabulary::Entry& entry) {
    Namer namer{language, context.view};
    if (const Word* word = word_for(context, entry)) {
        if (word->takes == Takes::hero_class) namer.classes();
        if (word->takes == Takes::campaign) namer.campaigns();
        if (word->takes == Takes::item && context.view != nullptr) namer.pack();
        if (word->takes == Takes::cell && context.view != nullptr) namer.creatures().pack().floor_items().features();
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
        case Verb::give:
        case Verb::put:
        case Verb::enchant: return namer.pack().done();
        case Verb::attack:
        case Verb::fight:
        case Verb::talk: return namer.creatures().done();
        case Verb::pickup:
        case Verb::buy: return namer.floor_items().done();
        case Verb::open:
        case Verb::close:
        case Verb::enter:
        case Verb::leave:
        case Verb::operate: return namer.features().done();
        case Verb::go:
        case Verb::travel: return namer.creatures().floor_items().features().done();
        case Verb::look:
        case Verb::x:
        case Verb::study: return namer.creatures().pack().floor_items().features().done();
        case Verb::cast: return namer.spells().done();
        case Verb::skill: return namer.skills().done();
        case Verb::talent: return namer.talents_offered().done();
        default: return {};
    }
}

std::vector<std::string> completions(const Language& language, const Vocabulary& vocabulary,
                                     const ParseContext& context, std::string_view start) {
    const std::vector<Token> tokens = tokenise(start);
    const bool ends_in_space = start.ends_with(' ');
    // Only the last command of a chain is completed; after "and" that may be one more thing for the same verb.
    for (std::size_t end = tokens.size() - (ends_in_space || tokens.empty() ? 0 : 1); end > 1; --end) {
        const Token& last = tokens[end - 1];
        const bool lists = vocabulary.is_and(last);
        if (!lists && !vocabulary.is(Particle::then, last) && vocabulary.then_at(Tokens{tokens}.subspan(end - 2)) != 2)
            continue;
        const auto length = static_cast<std::size_t>(last.typed.data() - start.data()) + last.typed.size();
        const auto matches = vocabulary.matches(Tokens{tokens}.first(end));
        Completions lines;
        if (lists && !matches.empty() && understands(context, *matches.front().entry))
            lines = names_starting(vocabulary, things_after(language, context, *matches.front().entry), tokens,
                                   Tokens{tokens}.subspan(end), ends_in_space);
        for (const std::string& line : completions(language, vocabulary, context, start.substr(length + 1)))
            lines.push_back(std::string{start.substr(0, length)} + " " + line);
        return lines;
    }

    const std::string typed = normalised(start) + (ends_in_space && !tokens.empty() ? " " : "");
    Completions commands = commands_starting(vocabulary, context, typed);
    Completions lines = context.takes_answers ? answers_starting(language, *context.view, typed) : Completions{};
    for (const Vocabulary::Match& match : vocabulary.matches(tokens)) {
        if (!understands(context, *match.entry) || match.entry->is_split() || (match.rest.empty() && !ends_in_space))
            continue;
        for (const std::string& line : arguments_starting(language, vocabulary, context, tokens, match, ends_in_space))
            add_once(lines, line);
        break;
    }
    for (const std::string& line : ScriptLines{language, vocabulary, context}.complete(typed))
        if (!contains(commands, line)) add_once(lines, line);
    std::sort(lines.begin(), lines.end());
    commands.insert(commands.end(), lines.begin(), lines.end());
    return commands;
}

}  // namespace ark::text
