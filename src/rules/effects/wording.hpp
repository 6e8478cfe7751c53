#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "content/content.hpp"

// How an effect reads, without words: message keys and typed arguments, for the text layer to render.
namespace ark {

namespace wording {

// A definition as a noun that the message may inflect.
struct Noun {
    std::string_view table;
    std::string_view key;
    int count = 1;
};
// The bare names of some definitions, as a list.
struct Names {
    std::string_view table;
    std::vector<std::string_view> keys;
};
// "2–5"
struct Span {
    int least = 0;
    int most = 0;
};

struct Phrase;

// Phrases stand for their own text, and a script for the clauses of its effects.
struct Argument {
    std::string_view name;
    std::variant<int, Span, Noun, Names, ScriptId, std::vector<Phrase>> value;
};

// With no key, it is just its one argument. It is left out if it would tell of a script that says nothing.
struct Phrase {
    std::string key;
    std::vector<Argument> arguments{};
};

}  // namespace wording

struct Wording {
    std::vector<wording::Phrase> clauses{};  // None for what only moves the story on, which is not given away.
    std::vector<wording::Phrase> notes{};    // In brackets after the clauses,
    Stats gains{};                           // as are these.
    std::optional<StatusId> explains{};      // A status that deserves a line of its own.
    bool is_plainly_own = false;             // "On oneself" would go without saying.
};

// Where the effect is read.
struct WordingContext {
    const Content& content;
    int percent = 100;  // These two strengthen it, as a spell's form and its caster do.
    int bonus = 0;
    TerrainId ground{};  // The terrain whose effect it is, if any.

    template <class Def>
    wording::Noun noun(Id<Def> id, int count = 1) const {
        return {Def::table, content[id].key, count};
    }
    template <class Def>
    wording::Names names(const std::vector<Id<Def>>& ids) const {
        wording::Names list{Def::table, {}};
        for (const Id<Def> id : ids) list.keys.emplace_back(content[id].key);
        return list;
    }
    template <class Def>
    wording::Names name(Id<Def> id) const {
        return names(std::vector{id});
    }
    wording::Span scaled(Range amount) const {
        return {(amount.low + bonus) * percent / 100, (amount.high + bonus) * percent / 100};
    }
};

Wording wording_of(const EffectKind& kind, const WordingContext& context);

}  // namespace ark
