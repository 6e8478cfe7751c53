#include <algorithm>

#include "base/lists.hpp"
#include "text/commands/argument_reader.hpp"
#include "text/describe/clauses.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

constexpr int longest_echo = 40;

std::optional<Letter> letter_in(const Token& token) {
    const std::string& word = token.folded;
    if (word.size() != 1 || word[0] < 'a' || word[0] > 'z') return std::nullopt;
    return static_cast<Letter>(word[0] - 'a');
}

template <class Value>
Request screen_request(const Word& word, const Value& value) {
    return request::Screen{word.id, value};
}

}  // namespace

std::nullopt_t ArgumentReader::fail(std::string_view key, Tokens words) {
    failure_ = request::Unclear{language_->say(key, {{"words", shorten(typed_text(words), longest_echo)}})};
    return std::nullopt;
}

Request ArgumentReader::unclear(std::string_view key, Tokens words) {
    fail(key, words);
    return failure();
}

bool ArgumentReader::says(Particle particle, Tokens rest) const {
    rest = vocabulary_->without_particles(rest);
    return rest.size() == 1 && vocabulary_->is(particle, rest[0]);
}

bool ArgumentReader::names_any(const Nameables& things, Tokens rest) const {
    return !best_fits(things, vocabulary_->without_particles(rest), *vocabulary_).empty();
}

bool ArgumentReader::is_pronoun(Tokens rest) const {
    rest = vocabulary_->without_particles(rest);
    return rest.size() == 1 && vocabulary_->is_pronoun(rest[0]);
}

bool ArgumentReader::starts_with_pronoun(Tokens rest) const {
    if (rest.empty() || !vocabulary_->is_pronoun(rest[0])) return false;
    return rest.size() == 1 || !vocabulary_->is(Particle::article, rest[0]) || vocabulary_->is_joint(rest[1]) ||
           vocabulary_->direction(rest.subspan(1));
}

std::optional<Meaning> ArgumentReader::recall(const Token& pronoun, Wanted wanted) {
    const std::optional<Meaning> meaning = referents_->recall(*language_, *view_, *vocabulary_, pronoun, wanted);
    if (!meaning) return fail("parse.no_referent", {&pronoun, 1});
    substitutes_[&pronoun] = reference_to(view_->content(), *meaning);
    note_meaning(*meaning);
    return meaning;
}

void ArgumentReader::note_meaning(const Meaning& meaning) {
    if (const auto referent = view_ != nullptr ? referent_of(*view_, meaning) : std::nullopt)
        named_.push_back(*referent);
}

void ArgumentReader::note(const Action& action) {
    std::visit(
        [&](const auto& one) {
            if constexpr (requires { one.item; }) note_meaning(one.item);
            if constexpr (requires { one.form; }) note_meaning(Spell{one.form, one.element});
            if constexpr (requires { one.ability; }) note_meaning(one.ability);
            if constexpr (requires { one.target; })
                if (const std::optional<Point> target = one.target) note_meaning(*target);
        },
        action);
}

bool ArgumentReader::needs_a_walk(const Action& action) const {
    if (accepts(action)) return false;
    return std::visit(Overloaded{[&](const action::Close& one) { return is_far(one.target); },
                                 [&](const action::Operate& one) { return is_far(one.target); },
                                 [&](const action::Talk& one) { return is_far(one.target); },
                                 [&](const action::Use& one) {
                                     return one.target && is_far(*one.target) && !view_->aim_of(action::Use{one.item});
                                 },
                                 [](const auto&) { return false; }},
                      action);
}

std::string ArgumentReader::spelt_out(Tokens words) const {
    std::string text;
    for (const Token& word : words) {
        const auto substitute = substitutes_.find(&word);
        const std::string_view part =
            substitute != substitutes_.end() ? std::string_view{substitute->second} : word.typed;
        if (!part.empty()) text.append(text.empty() ? "" : " ").append(part);
    }
    return printable(text);
}

std::optional<Direction> ArgumentReader::direction(Tokens rest) const {
    return vocabulary_->direction(vocabulary_->without_particles(rest));
}

std::optional<Meaning> ArgumentReader::choose(const Nameables& things, Tokens name, std::string_view missing,
                                              const Filter& works, const Filter& may_work) {
    std::vector<std::size_t> fits = best_fits(things, name, *vocabulary_);
    if (fits.empty()) return fail(missing, name);
    if (works) {
        // "Door" is the open one for `close`, though a shut one bears that whole name.
        Nameables working;
        std::copy_if(things.begin(), things.end(), std::back_inserter(working),
                     [&](const Nameable& one) { return works(one.meaning); });
        const bool whole_name_of_creature =
            things[fits[0]].is_creature && fold(things[fits[0]].name) == fold(typed_text(name));
        const bool one_works =
            std::any_of(fits.begin(), fits.end(), [&](std::size_t i) { return works(things[i].meaning); });
        if ((one_works || !whole_name_of_creature) && names_any(working, name)) return choose(working, name, missing);
        if (may_work) return choose(things, name, missing, may_work);
    }
    // What is carried and what lies about under the same name are told alike.
    const Nameable& first = things[fits[0]];
    std::erase_if(fits, [&](std::size_t i) {
        return &things[i] != &first &&
               (things[i].reference == first.reference ||
                (things[i].name == first.name && things[i].meaning.index() != first.meaning.index()));
    });
    if (fits.size() == 1) {
        const auto* cell = std::get_if<Point>(&first.meaning);
        if (cell == nullptr || first.is_creature) note_meaning(first.meaning);
        else named_.push_back(first.item ? Referent{referent::Item{*first.item}} : *cell);
        return first.meaning;
    }

    request::Which which{language_->say("parse.which"), {}};
    const auto start = static_cast<std::size_t>(name.data() - line_.data());
    for (const std::size_t i : fits)
        which.candidates.push_back({things[i].label, join({spelt_out(line_.first(start)), things[i].reference,
                                                           spelt_out(line_.subspan(start + name.size()))},
                                                          " ")});
    failure_ = std::move(which);
    return std::nullopt;
}

std::optional<Meaning> ArgumentReader::take_name(const Nameables& things, Tokens& rest, std::string_view missing,
                                                 const Filter& works) {
    constexpr std::size_t longest_name = 12;
    if (starts_with_pronoun(rest)) {
        const bool wants_item = !things.empty() && things.front().item;
        const auto meaning = recall(rest[0], wants_item ? Wanted::carried : Wanted::power);
        if (!meaning || find_by(things, &Nameable::meaning, *meaning) == nullptr)
            return fail("parse.no_referent", rest.first(1));
        rest = rest.subspan(1);
        return meaning;
    }
    rest = vocabulary_->without_particles(rest);
    std::size_t length = std::min(rest.size(), longest_name);
    while (length > 0 && best_fits(things, rest.first(length), *vocabulary_).empty()) --length;
    if (!entries_.empty() && length <= 1 && !rest.empty() && number_in(rest[0])) {
        const auto entry = menu_entry(rest[0]);
        if (!entry) return entry;
        if (find_by(things, &Nameable::meaning, *entry) == nullptr) return fail(missing, rest);
        substitutes_[rest.data()] = reference_to(view_->content(), *entry);
        note_meaning(*entry);
        rest = rest.subspan(1);
        return entry;
    }
    if (length == 0) return fail(missing, rest);
    // A last small word belongs to what follows: "throw dart a" aims west.
    while (length > 1 &&
           (vocabulary_->is(Particle::article, rest[length - 1]) || vocabulary_->is(Particle::at, rest[length - 1])))
        --length;
    const Tokens name = rest.first(length);
    rest = rest.subspan(length);
    return choose(things, name, missing, works);
}

std::optional<Letter> ArgumentReader::take_item(Tokens& rest, const Filter& suits) {
    if (rest.empty()) return fail("parse.needs.item");
    if (says(Particle::all, rest)) return fail("parse.one_at_a_time");
    const Nameables pack = namer().pack().done();
    const bool article = vocabulary_->is(Particle::article, rest[0]) && rest.size() > 1 && !number_in(rest[1]) &&
                         !direction(rest.subspan(1, 1)) && !best_fits(pack, rest.subspan(1, 1), *vocabulary_).empty();
    if (const auto letter = letter_in(rest[0]); letter && !article) {
        note_meaning(*letter);
        rest = rest.subspan(1);
        return letter;
    }
    const auto meaning = take_name(pack, rest, "parse.no_such.item", suits);
    return meaning ? std::optional{std::get<Letter>(*meaning)} : std::nullopt;
}

std::optional<Letter> ArgumentReader::only_item(Tokens rest, const Filter& works) {
    const Tokens name = rest;
    const auto letter = take_item(rest, works);
    if (!rest.empty()) return fail("parse.no_such.item", name);
    return letter;
}

std::optional<std::int64_t> ArgumentReader::number(Tokens rest, std::int64_t least, std::int64_t most) {
    const auto value = rest.size() == 1 ? number_in(rest[0]) : std::nullopt;
    if (value && *value >= least && *value <= most) return value;
    failure_ = request::Unclear{language_->say("parse.needs.number", {{"least", least}, {"most", most}})};
    return std::nullopt;
}

std::optional<Point> ArgumentReader::listed(const Token& entry) {
    const Listing list = listing_->empty() ? list_creatures(*language_, *view_) : *listing_;
    const std::int64_t position = number_in(entry).value_or(0);
    if (position < 1 || position > count_of(list)) return fail("parse.no_such.entry", {&entry, 1});
    const Listed& chosen = list[static_cast<std::size_t>(position - 1)];
    if (!chosen.actor) return chosen.at;
    const auto actors = view_->actors();
    if (const auto* actor = find_by(actors, &SeenActor::id, *chosen.actor)) return actor->at;
    return fail("parse.gone");
}

std::optional<Meaning> ArgumentReader::menu_entry(const Token& number) {
    const std::int64_t position = number_in(number).value_or(0);
    if (position < 1 || position > count_of(entries_)) return fail("parse.no_such.entry", {&number, 1});
    return entries_[static_cast<std::size_t>(position - 1)];
}

std::optional<Point> ArgumentReader::offset(Tokens rest) const {
    Point sum;
    for (int legs = 0; !rest.empty(); ++legs) {
        const auto cells = number_in(rest[0]);
        const std::size_t length = rest.size() > 2 && !number_in(rest[2]) ? 3 : 2;
        if (legs == 2 || !cells || *cells < 0 || rest.size() < length) return std::nullopt;
        const auto way = direction(rest.subspan(1, length - 1));
        if (!way) return std::nullopt;
        sum = sum + step_of(*way) * static_cast<int>(std::min<std::int64_t>(*cells, max_map_side));
        rest = rest.subspan(length);
    }
    return sum;
}

// The first creature that way, or else the last open cell in reach.
Point ArgumentReader::along(Direction direction, int reach) const {
    const auto is_open = [&](Point cell) {
        const auto terrain = view_->size().contains(cell) && view_->sees(cell) ? view_->terrain(cell) : std::nullopt;
        return terrain && !language_->content()[*terrain].is.has(Ground::solid);
    };
    Point cell = view_->at() + direction;
    while (--reach > 0 && is_open(cell) && !view_->actor_at(cell) && is_open(cell + direction)) cell = cell + direction;
    return cell;
}

std::optional<Point> ArgumentReader::plotted(Tokens rest, int reach) {
    const auto x = number_in(rest[0]);
    if (x && rest.size() == 1) return listed(rest[0]);
    if (const auto y = rest.size() == 2 ? number_in(rest[1]) : std::nullopt; x && y) {
        if (*x < 0 || *y < 0 || *x >= view_->size().width || *y >= view_->size().height) return fail("parse.off_map");
        return Point{static_cast<int>(*x), static_cast<int>(*y)};
    }
    if (const auto away = offset(rest)) {
        if (!view_->size().contains(view_->at() + *away)) return fail("parse.off_map");
        return view_->at() + *away;
    }
    const auto way = direction(rest);
    if (!way) return fail("parse.no_such.thing", rest);
    if (!view_->size().contains(view_->at() + *way)) return fail("parse.off_map");
    return along(*way, reach);
}

std::optional<Point> ArgumentReader::cell(Tokens rest, int reach, const Filter& works, const Filter& may_work) {
    rest = vocabulary_->without_particles(rest);
    if (rest.empty()) return fail("parse.needs.cell");
    if ((rest.size() == 1 && number_in(rest[0])) || is_cell(rest) || offset(rest) || direction(rest)) {
        const auto at = plotted(rest, reach);
        if (at) note_meaning(*at);
        return at;
    }
    if (says(Particle::self, rest) || says(Particle::here, rest)) return view_->at();
    const auto meaning = is_pronoun(rest) ? recall(rest[0], target_sort_)
                                          : choose(namer().creatures().floor_items().features().done(), rest,
                                                   "parse.no_such.thing", works, may_work);
    return meaning ? std::optional{std::get<Point>(*meaning)} : std::nullopt;
}

// With nothing named, the one cell on or beside the hero where it works.
std::optional<Point> ArgumentReader::neighbour(Tokens rest, const CellFilter& works, const CellFilter& may_work,
                                               std::string_view none) {
    if (!rest.empty())
        return cell(
            rest, 1, [&](const Meaning& meaning) { return works(std::get<Point>(meaning)); },
            [&](const Meaning& meaning) { return may_work(std::get<Point>(meaning)); });
    // The cell goes right after the verb, before any "with the key" or last word of the verb's own.
    const auto with_target = [&](const std::string& target) {
        const Tokens head = rest.data() != nullptr ? Tokens{line_.data(), rest.data()} : line_;
        return join({spelt_out(head), target, spelt_out(line_.subspan(head.size()))}, " ");
    };
    request::Which which{language_->say("parse.which"), {}};
    std::optional<Point> found;
    for (const Point near : cells_in_sight(*view_)) {
        if (distance(view_->at(), near) > 1 || !works(near)) continue;
        found = near;
        which.candidates.push_back({located(*language_, *view_, glance(*language_, *view_, near), near),
                                    with_target(reference_to(view_->content(), near))});
    }
    if (!found) return fail(none);
    if (which.candidates.size() == 1) {
        note_meaning(*found);
        return found;
    }
    failure_ = std::move(which);
    return std::nullopt;
}

Tokens ArgumentReader::take_instrument(Tokens& rest) const {
    for (std::size_t i = 0; i + 1 < rest.size(); ++i) {
        if (!vocabulary_->is(Particle::with, rest[i])) continue;
        // The word may be part of a name: "puerta con cerrojo".
        const Tokens longer = rest.first(i + 2);
        const bool in_name = i > 0 && !vocabulary_->is(Particle::article, longer.back()) &&
                             names_any(namer().creatures().features().done(), longer);
        if (in_name) continue;
        const Tokens instrument = rest.subspan(i + 1);
        rest = rest.first(i);
        return instrument;
    }
    return {};
}

Request ArgumentReader::screen_word(const Word& word, Tokens rest) {
    // Text is taken as it was typed, with its commas and any `!`.
    const std::string_view spelt = line_[line_.size() - rest.size() - 1].typed;
    const std::string_view raw_rest =
        trimmed(typed_.substr(static_cast<std::size_t>(spelt.data() - typed_.data()) + spelt.size()));
    if (word.takes == Takes::text && !raw_rest.empty()) return screen_request(word, printable(raw_rest));
    if (word.takes == Takes::nothing || (rest.empty() && word.optional))
        return bare(request::Screen{word.id, {}}, rest);
    const auto answer = [&](const auto& value) { return value ? screen_request(word, *value) : failure(); };
    switch (word.takes) {
        case Takes::number: return answer(number(rest, word.least, word.most));
        case Takes::direction: return direction(rest) ? answer(direction(rest)) : unclear("parse.needs.direction");
        case Takes::item: return view_ != nullptr ? answer(only_item(rest)) : unclear("parse.not_here", line_);
        case Takes::cell: {
            if (view_ == nullptr) return unclear("parse.not_here", line_);
            if (is_cell(rest)) return answer(cell(rest));
            // With a cell for the name, this word would open a cursor.
            for (const Token& spelling : line_.first(line_.size() - rest.size())) substitutes_[&spelling] = "";
            substitutes_[line_.data()] = name_of(Verb::look);
            return look(rest);
        }
        case Takes::hero_class:
        case Takes::campaign: break;
        default: return unclear("parse.needs.text", line_);
    }
    const Nameables things = word.takes == Takes::campaign ? namer().campaigns().done() : namer().classes().done();
    if (!names_any(things, rest)) {
        std::vector<std::string> names;
        for (const Nameable& thing : things) names.push_back(thing.name);
        return request::Unclear{language_->say("parse.needs.choice", {{"choices", language_->one_of(names)}})};
    }
    const auto meaning = choose(things, vocabulary_->without_particles(rest), "parse.no_such.thing");
    if (!meaning) return failure();
    if (word.takes == Takes::campaign) return screen_request(word, std::get<CampaignId>(*meaning));
    return screen_request(word, std::get<ClassId>(*meaning));
}

}  // namespace ark::text
