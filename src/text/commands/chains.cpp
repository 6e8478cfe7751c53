#include "text/commands/chains.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/commands/answers.hpp"
#include "text/commands/completion.hpp"
#include "text/commands/script_lines.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

const char* end_of(const Token& token) { return token.typed.data() + token.typed.size(); }

const char* start_of(const Token& token) { return &token.typed.front(); }

// As typed, with the commas between them.
std::string stretch_of(Tokens tokens) {
    return tokens.empty() ? std::string{} : std::string{start_of(tokens.front()), end_of(tokens.back())};
}

// One between two numbers is part of a cell.
bool has_comma_before(Tokens tokens, std::size_t index) {
    return contains(std::string_view{end_of(tokens[index - 1]), start_of(tokens[index])}, ',') &&
           !(number_in(tokens[index - 1]) && number_in(tokens[index]));
}

// A full stop or a question mark alone is a command.
bool ends_sentence(std::string_view text, std::size_t index) {
    if (index == 0 || text[index] == ';') return index > 0;
    return (text[index] == '.' || text[index] == '?') && text[index - 1] != ' ' && text[index - 1] != '.' &&
           (index + 1 == text.size() || text[index + 1] == ' ');
}

std::optional<std::size_t> first_sentence_end(std::string_view text) {
    for (std::size_t index = 0; index < text.size(); ++index)
        if (ends_sentence(text, index)) return index;
    return std::nullopt;
}

// The cells to walk to for "take all", the nearest first. None if something lies underfoot: that is all.
std::vector<Meaning> finds_in_sight(const View& view) {
    if (!view.items_at(view.at()).empty()) return {};
    std::vector<Point> cells;
    for (const SeenFloorItem& lying : view.items())
        if (view.sees(lying.at) && lying.price == 0 && !lying.is_decision()) add_once(cells, lying.at);
    std::ranges::sort(cells, [&](Point one, Point other) { return is_nearer(view.at(), one, other); });
    cells.resize(std::min(cells.size(), most_commands_in_a_line));
    return {cells.begin(), cells.end()};
}

// None for a verb that takes one thing only.
std::optional<Wanted> sort_of_several(Verb verb) {
    switch (verb) {
        case Verb::look:
        case Verb::x: return Wanted::anything;
        case Verb::pickup:
        case Verb::buy: return Wanted::lying;
        case Verb::drop:
        case Verb::equip:
        case Verb::remove: return Wanted::carried;
        default: return std::nullopt;
    }
}

}  // namespace

// Text for a screen's word, or the words of an answer.
bool LineSplitter::is_prose(std::string_view line, Tokens tokens) const {
    const auto match = match_of(tokens);
    const Word* word = match ? word_for(*context_, *match->entry) : nullptr;
    if (word != nullptr && word->takes == Takes::text) return true;
    if (!context_->takes_answers) return false;
    const auto is_answer = [&](std::string_view words) {
        return !answers_fitting(*language_, *context_->view, words).numbers.empty();
    };
    return is_answer(line) || (match && match->entry->verb == Verb::answer && is_answer(stretch_of(match->rest)));
}

bool LineSplitter::has_too_many(std::string_view line, Tokens tokens) const {
    std::size_t commands = 1;
    bool is_parted = true;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const bool joins = vocabulary_->is_and(tokens[index]) || vocabulary_->then_at(tokens.subspan(index)) > 0;
        if (!is_parted && (joins || has_comma_before(tokens, index))) ++commands;
        is_parted = joins;
    }
    for (std::size_t index = 0; index + 1 < line.size(); ++index) commands += ends_sentence(line, index) ? 1 : 0;
    return commands > most_commands_in_a_line && !is_prose(line, tokens);
}

std::optional<Vocabulary::Match> LineSplitter::match_of(Tokens tokens) const {
    for (const Vocabulary::Match& match : vocabulary_->matches(tokens))
        if (understands(*context_, *match.entry)) return match;
    return std::nullopt;
}

bool LineSplitter::is_command(Tokens tokens) const {
    if (!vocabulary_->matches(tokens).empty() || vocabulary_->with_pronoun_detached(stretch_of(tokens))) return true;
    if (ScriptLines{*language_, *vocabulary_, *context_}.read_last(stretch_of(tokens), request::Unclear{})) return true;
    if (number_in(tokens[0])) return tokens.size() > 1 && is_command(tokens.subspan(1));
    return context_->view != nullptr &&
           is_named_in_full(Namer{*language_, context_->view}.skills().done(), tokens.first(1), *vocabulary_);
}

// "take hammer and tongs"
bool LineSplitter::is_inside_name(Tokens tokens, std::size_t index) const {
    if (context_->view == nullptr || index == 0 || index + 1 == tokens.size()) return false;
    const Nameables things =
        Namer{*language_, context_->view}.creatures().pack().floor_items().features().skills().talents_offered().done();
    return is_named_in_full(things, tokens.subspan(index - 1, 3), *vocabulary_);
}

LineSplitter::Pieces LineSplitter::pieces_of(Tokens clause) const {
    Pieces pieces;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= clause.size(); ++index) {
        if (index < clause.size() && (!vocabulary_->is_and(clause[index]) || is_inside_name(clause, index))) continue;
        if (index > start) pieces.push_back(clause.subspan(start, index - start));
        start = index + 1;
    }
    if (pieces.empty()) return {clause};

    const Tokens first = pieces.front();
    Pieces listed;
    start = 0;
    for (std::size_t index = 1; index <= first.size(); ++index) {
        if (index < first.size() && !has_comma_before(first, index)) continue;
        listed.push_back(first.subspan(start, index - start));
        start = index;
    }
    if (listed.size() == 1 || is_understood_(stretch_of(first))) return pieces;
    listed.insert(listed.end(), pieces.begin() + 1, pieces.end());
    return listed;
}

// "ring" and "d" are commands, but not in "drop sword and ring" or "drop a and d".
bool LineSplitter::is_object(Tokens piece, const Vocabulary::Match& head) const {
    if (!is_command(piece)) return true;
    if (const auto own = match_of(piece); own && own->entry->verb == Verb::open) return false;
    const auto is_direction = [&](Tokens words) {
        return vocabulary_->direction(vocabulary_->without_particles(words)).has_value();
    };
    const Nameables things = things_after(*language_, *context_, *head.entry);
    const auto is_thing = [&](Tokens words) { return is_named_in_full(things, words, *vocabulary_); };
    if (is_direction(piece) && is_direction(head.rest) && !is_thing(head.rest)) return true;
    // A letter may have its target after it.
    return is_thing(piece) || (piece.size() > 1 && vocabulary_->is_joint(piece[1]) && is_thing(piece.first(1)));
}

// The "at the goblin" of "throw dart and knife at the goblin".
std::string LineSplitter::shared_target(const Vocabulary::Match& head, Tokens last) const {
    const Nameables things = things_after(*language_, *context_, *head.entry);
    const auto target_in = [&](Tokens words) {
        if (!best_fits(things, vocabulary_->without_particles(words), *vocabulary_).empty()) return Tokens{};
        for (std::size_t end = words.size(); end > 2; --end)
            if (vocabulary_->is_joint(words[end - 2])) return words.subspan(end - 2);
        return Tokens{};
    };
    return target_in(head.rest).empty() && !target_in(last).empty() ? " " + stretch_of(target_in(last)) : "";
}

LineSplitter::Lines LineSplitter::take_list(Pieces& pieces) const {
    const Tokens first = pieces.front();
    std::optional<Vocabulary::Match> head = match_of(first);
    // The verb's last word may follow the last object: "pick the torch and the axe up".
    std::size_t count = 1;
    std::string ending;
    for (std::size_t index = 1; index < pieces.size() && !(head && head->entry->is_split()); ++index) {
        const Tokens whole{first.data(), pieces[index].data() + pieces[index].size()};
        const auto match = match_of(whole);
        if (match && match->entry->is_split() && pieces[index].size() > 1 &&
            match->rest.data() < first.data() + first.size()) {
            const Vocabulary::Match own{match->entry, {match->rest.data(), first.data() + first.size()}};
            if (!is_object(pieces[index].first(pieces[index].size() - 1), own)) break;
            head = own;
            count = index + 1;
            ending = " " + std::string{whole.back().typed};
            pieces[index] = pieces[index].first(pieces[index].size() - 1);
        } else if (pieces[index].size() > 1 && is_command(pieces[index])) {
            break;
        }
    }
    const bool takes_objects =
        head && !head->rest.empty() && (head->entry->verb || head->entry->id == "examine") && !head->entry->direction;
    if (takes_objects && ending.empty()) {
        while (count < pieces.size() && is_object(pieces[count], *head)) ++count;
    }
    Lines lines{stretch_of(first) + ending};
    if (count > 1) {
        const std::string verb = stretch_of({first.data(), head->rest.data()}) + " ";
        const std::string target = shared_target(*head, pieces[count - 1]);
        if (!ending.empty() || !head->entry->is_split())
            lines.front() = stretch_of(first).append(target).append(ending);
        else ending = " " + std::string{first.back().typed};
        for (std::size_t index = 1; index < count; ++index)
            lines.push_back((verb + stretch_of(pieces[index])).append(index + 1 < count ? target : "").append(ending));
    }
    pieces.erase(pieces.begin(), pieces.begin() + static_cast<std::ptrdiff_t>(count));
    return lines;
}

// `drop` leaves what is in use alone, and `remove` takes nothing else. None if a name fits nothing, so that a
// slip in "all but the key" drops nothing.
std::vector<Meaning> LineSplitter::all_carried(Verb verb, Tokens kinds) const {
    const Nameables pack = Namer{*language_, context_->view}.pack().done();
    const auto except = std::find_if(kinds.begin(), kinds.end(),
                                     [&](const Token& token) { return vocabulary_->is(Particle::except, token); });
    const Tokens only{kinds.begin(), except};
    const auto fitting = [&](Tokens name) {
        return all_fits(pack, vocabulary_->without_particles(name), *vocabulary_);
    };
    std::vector<std::size_t> kept;
    for (auto start = except, end = except; end != kinds.end(); start = end) {
        for (end = ++start; end != kinds.end() && !vocabulary_->is_and(*end);) ++end;
        const std::vector<std::size_t> named = fitting({start, end});
        if (named.empty()) return {};
        kept.insert(kept.end(), named.begin(), named.end());
    }
    const std::vector<std::size_t> chosen = fitting(only);
    std::vector<Meaning> items;
    for (std::size_t index = 0; index < pack.size(); ++index) {
        const bool is_worn = context_->view->pack_item(std::get<Letter>(pack[index].meaning))->worn;
        if (is_worn == (verb == Verb::remove) && (only.empty() || contains(chosen, index)) && !contains(kept, index))
            items.push_back(pack[index].meaning);
    }
    return items;
}

// "all" and "them" become one line for each item. With no such items the line stays, for the parser to refuse.
LineSplitter::Lines LineSplitter::each_item(const std::string& line) const {
    const bool exact = line.ends_with('!');
    const std::vector<Token> tokens = tokenise(std::string_view{line}.substr(0, line.size() - (exact ? 1 : 0)));
    const auto match = match_of(tokens);
    if (!match || !match->entry->verb || match->rest.empty() || context_->view == nullptr) return {line};
    const Verb verb = *match->entry->verb;
    const Tokens rest = vocabulary_->without_particles(match->rest);

    std::vector<Meaning> items;
    if ((verb == Verb::drop || verb == Verb::remove) && vocabulary_->is(Particle::all, rest[0])) {
        items = all_carried(verb, rest.subspan(1));
    } else if (verb == Verb::pickup && rest.size() == 1 && vocabulary_->is(Particle::all, rest[0])) {
        items = finds_in_sight(*context_->view);
    } else if (rest.size() == 1 && vocabulary_->is(Particle::them, rest[0])) {
        const std::optional<Wanted> wanted = sort_of_several(verb);
        if (!wanted) return {line};
        for (const Referent& one : referents_->group(*language_, *context_->view, *vocabulary_, rest[0]))
            if (const auto meaning = whereabouts(*context_->view, one, *wanted)) add_once(items, *meaning);
        if (items.size() < 2) return {line};
    }
    Lines lines;
    for (const Meaning& item : items)
        lines.push_back(std::string{name_of(verb)} + " " + reference_to(language_->content(), item) +
                        (exact ? "!" : ""));
    return lines.empty() ? Lines{line} : lines;
}

std::vector<std::string> LineSplitter::split(std::string_view line) const {
    if (const auto detached = vocabulary_->with_pronoun_detached(line)) return split(*detached);
    const std::vector<Token> all = tokenise(line);
    if (all.empty() || is_prose(line, all) || has_too_many(line, all)) return {std::string{line}};

    std::size_t length = 0;
    while (length < all.size() && vocabulary_->then_at(Tokens{all}.subspan(length)) == 0) ++length;
    const Tokens after = Tokens{all}.subspan(length + vocabulary_->then_at(Tokens{all}.subspan(length)));
    if (length == 0) return after.empty() ? Lines{std::string{line}} : split(stretch_of(after));

    std::string_view clause{start_of(all.front()), end_of(all[length - 1])};
    std::string rest = stretch_of(after);
    if (const auto end = first_sentence_end(clause); end && !is_understood_(clause)) {
        rest = trimmed({clause.data() + *end + 1, line.data() + line.size()});
        clause = clause.substr(0, *end);
    }

    const std::vector<Token> tokens = tokenise(clause);
    // The things to keep are a list of their own: "drop all but the key and the torch".
    const bool has_exceptions =
        std::adjacent_find(tokens.begin(), tokens.end(), [&](const Token& one, const Token& next) {
            return vocabulary_->is(Particle::all, one) && vocabulary_->is(Particle::except, next);
        }) != tokens.end();
    Pieces pieces = pieces_of(tokens);
    if (has_exceptions && pieces.size() > 1 && pieces.front().size() > 1) {
        const auto is_own_command = [&](Tokens piece) { return piece.size() > 1 && is_command(piece); };
        const auto end = std::find_if(pieces.begin() + 1, pieces.end(), is_own_command);
        pieces.front() = {pieces.front().data(), (end - 1)->data() + (end - 1)->size()};
        pieces.erase(pieces.begin() + 1, end);
    }
    const Lines list = take_list(pieces);
    if (!pieces.empty()) rest = std::string{start_of(pieces.front().front()), line.data() + line.size()};

    Lines lines = each_item(list.front());
    lines.insert(lines.end(), list.begin() + 1, list.end());
    if (!tokenise(rest).empty()) lines.push_back(std::move(rest));
    return lines;
}

}  // namespace ark::text
