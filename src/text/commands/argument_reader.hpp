#pragma once

#include <functional>
#include <optional>

#include "text/commands/naming.hpp"
#include "text/commands/parser.hpp"
#include "text/narration/surroundings.hpp"

// The part of the parser that reads a command's items, targets and numbers.
namespace ark::text {

// Reads what follows the command word of one line. A function that finds nothing leaves the reason,
// or the question to ask, for `failure()`.
class ArgumentReader {
public:
    // `listing` is the last numbered list, which the list commands replace.
    ArgumentReader(const Language& language, const Vocabulary& vocabulary, const ParseContext& context,
                   std::string_view typed, Tokens line, Listing& listing)
        : language_(&language),
          vocabulary_(&vocabulary),
          view_(context.view),
          entries_(context.entries),
          typed_(typed),
          line_(line),
          listing_(&listing) {}

    Request screen_word(const Word& word, Tokens rest);
    Request step(Direction direction, Tokens rest);
    Request verb(Verb verb, Tokens rest);
    // A skill's whole name is a command too.
    std::optional<Request> named_skill();

private:
    using Filter = std::function<bool(const Meaning&)>;
    using Aimer = std::function<Action(Point)>;

    // Arguments.
    Namer namer() const { return {*language_, view_}; }
    std::nullopt_t fail(std::string_view key, Tokens words = {});
    Request failure() { return std::move(failure_); }
    Request unclear(std::string_view key, Tokens words = {});
    std::optional<Meaning> choose(const Nameables& things, Tokens name, std::string_view missing,
                                  const Filter& works = {});
    // The longest start of `rest` that names one of the things, which is taken off it.
    std::optional<Meaning> take_name(const Nameables& things, Tokens& rest, std::string_view missing,
                                     const Filter& works = {});
    std::optional<Letter> take_item(Tokens& rest, const Filter& suits = {});
    std::optional<Letter> only_item(Tokens rest, const Filter& works = {});
    std::optional<std::int64_t> number(Tokens rest, std::int64_t least, std::int64_t most);
    std::optional<Point> cell(Tokens rest, int reach = 1, const Filter& works = {});
    std::optional<Point> listed(const Token& entry);
    std::optional<Meaning> menu_entry(const Token& number);
    // "2 east 1 north", as bearings are told.
    std::optional<Point> offset(Tokens rest) const;
    Point along(Direction direction, int reach) const;
    std::optional<Point> neighbour(Tokens rest, const std::function<bool(Point)>& works, std::string_view none);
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
    Request beside(const Aimer& at, Tokens rest, std::string_view none);
    template <class Handling>
    Request handle(Verb verb, Tokens rest);
    Request go(Tokens rest);
    Request travel(Tokens rest);
    Request fetch(const Action& action, Tokens rest);
    Request attack(Tokens rest);
    Request open(Tokens rest);
    Request use(Verb verb, Tokens rest);
    Request throw_item(Tokens rest);
    Request cast(Tokens rest);
    Request skill(Tokens rest);
    Request talent(Tokens rest);
    Request look(Tokens rest);
    Request look_at(const Sight& what) const;
    Request list(Listing listing, Verb verb);

    const Language* language_;
    const Vocabulary* vocabulary_;
    const View* view_;
    std::span<const Meaning> entries_;
    std::string_view typed_;  // What the tokens point into.
    Tokens line_;
    Listing* listing_;
    Request failure_;
};

inline constexpr int most_repeats = 999;

}  // namespace ark::text
