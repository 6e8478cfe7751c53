#pragma once

#include <functional>
#include <map>
#include <optional>

#include "text/commands/naming.hpp"
#include "text/commands/parser.hpp"
#include "text/commands/referents.hpp"
#include "text/narration/surroundings.hpp"

// The part of the parser that reads a command's items, targets and numbers.
namespace ark::text {

// Reads what follows the command word of one line. A function that finds nothing leaves the reason,
// or the question to ask, for `failure()`.
class ArgumentReader {
public:
    // `listing` is the last numbered list, which the list commands replace.
    ArgumentReader(const Language& language, const Vocabulary& vocabulary, const ParseContext& context,
                   std::string_view typed, Tokens line, Listing& listing, const Referents& referents)
        : language_(&language),
          vocabulary_(&vocabulary),
          view_(context.view),
          entries_(context.entries),
          typed_(typed),
          line_(line),
          listing_(&listing),
          referents_(&referents) {}

    Request screen_word(const Word& word, Tokens rest);
    Request step(Direction direction, Tokens rest);
    Request verb(Verb verb, Tokens rest);
    // A skill's whole name is a command too.
    std::optional<Request> named_skill(std::size_t least_words = 1);

    // Whether it is done from within a step, and is refused as its target is further off.
    bool needs_a_walk(const Action& action) const;
    // What the line has named, in that order.
    std::span<const Referent> named() const { return named_; }
    void note(const Action& action);
    // With a letter or a cell in place of each pronoun and menu number that has been read.
    std::string spelt_out(Tokens words) const;
    bool has_substitutes() const { return !substitutes_.empty(); }

private:
    using Filter = std::function<bool(const Meaning&)>;
    using CellFilter = std::function<bool(Point)>;

    // Arguments.
    Namer namer() const { return {*language_, view_}; }
    std::nullopt_t fail(std::string_view key, Tokens words = {});
    Request failure() { return std::move(failure_); }
    Request unclear(std::string_view key, Tokens words = {});
    // Of several, those that the command `works` on come first, and then those that it `may_work` on after a walk.
    std::optional<Meaning> choose(const Nameables& things, Tokens name, std::string_view missing,
                                  const Filter& works = {}, const Filter& may_work = {});
    void note_meaning(const Meaning& meaning);
    bool is_pronoun(Tokens rest) const;
    // A pronoun, and not an article spelt the same.
    bool starts_with_pronoun(Tokens rest) const;
    std::optional<Meaning> recall(const Token& pronoun, Wanted wanted);
    // The longest start of `rest` that names one of the things, which is taken off it.
    std::optional<Meaning> take_name(const Nameables& things, Tokens& rest, std::string_view missing,
                                     const Filter& works = {});
    std::optional<Letter> take_item(Tokens& rest, const Filter& suits = {});
    std::optional<Letter> only_item(Tokens rest, const Filter& works = {});
    std::optional<std::int64_t> number(Tokens rest, std::int64_t least, std::int64_t most);
    std::optional<Point> cell(Tokens rest, int reach = 1, const Filter& works = {}, const Filter& may_work = {});
    // By its number, X Y, bearing or direction.
    std::optional<Point> plotted(Tokens rest, int reach);
    static bool is_cell(Tokens rest) { return rest.size() == 2 && number_in(rest[0]) && number_in(rest[1]); }
    std::optional<Point> listed(const Token& entry);
    std::optional<Meaning> menu_entry(const Token& number);
    // "2 east 1 north", as bearings are told.
    std::optional<Point> offset(Tokens rest) const;
    Point along(Direction direction, int reach) const;
    std::optional<Point> neighbour(Tokens rest, const CellFilter& works, const CellFilter& may_work,
                                   std::string_view none);
    // Takes "with THING" off the end of `rest`.
    Tokens take_instrument(Tokens& rest) const;
    std::optional<Direction> direction(Tokens rest) const;
    bool says(Particle particle, Tokens rest) const;
    bool names_any(const Nameables& things, Tokens rest) const;
    bool accepts(const Action& action) const { return view_->check(action).accepted(); }

    // Verbs.
    Request bare(Request request, Tokens rest);
    Request repeated(const Action& action, Tokens rest);
    Request pick(Verb verb) const;
    Request aim(const Action& action, Tokens rest);
    template <class Handling>
    Request handle(Verb verb, Tokens rest);
    Request go(Tokens rest);
    Request travel(Tokens rest);
    Request fetch(const Action& action, Tokens rest);
    Request attack(Tokens rest);
    Request use(Verb verb, Tokens rest);
    Request use_fixture(Verb verb, Tokens rest);
    bool means_fixture(Tokens rest) const;
    Request throw_item(Tokens rest);
    Request cast(Tokens rest);
    Request skill(Tokens rest);
    Request talent(Tokens rest);
    Request answer(Tokens rest);
    Request look(Tokens rest);
    Request look_at(const Sight& what) const;
    Request list(Listing listing, Verb verb);

    Request agree(Tokens rest);

    // Verbs that may have to walk first.
    Request revive(Tokens rest);
    bool is_far(Point cell) const { return distance(view_->at(), cell) > 1; }
    Request act_or_walk(const Action& action, Point target) const;
    Request open(Tokens rest);
    Request open_at(Point target);
    Request close(Tokens rest);
    Request operate(Tokens rest);
    Request talk(Tokens rest);
    std::optional<Point> receiver(Letter item, Tokens rest);
    Request use_on(Letter item, Point target) const;
    Request put(Tokens rest);
    Tokens take_leading_recipient(Tokens& rest) const;
    Request give(Tokens rest);
    Request take_exit(Point exit) const;
    Request any_exit();
    Request enter(Tokens rest);
    Request leave(Tokens rest);

    const Language* language_;
    const Vocabulary* vocabulary_;
    const View* view_;
    std::span<const Meaning> entries_;
    std::string_view typed_;  // What the tokens point into.
    Tokens line_;
    Listing* listing_;
    const Referents* referents_;
    Wanted target_sort_ = Wanted::cell;  // What a pronoun may stand for in place of this verb's cell.
    std::vector<Referent> named_;
    std::map<const Token*, std::string> substitutes_;
    Request failure_;
};

inline constexpr int most_repeats = 999;

}  // namespace ark::text
