#pragma once

#include "text/describe/clauses.hpp"
#include "text/describe/describe.hpp"

// The parts that all descriptions share.
namespace ark::text {

// The heading and the facts, as one paragraph.
std::string glossed(std::string heading, const Messages& facts);

// Gathers one sheet's facts.
struct SheetWriter {
    const Language& language;
    Clauses clauses{language};
    Messages facts{};
    std::vector<ResourceId> explained_resources{};

    void add(std::string_view key, std::initializer_list<Arg> args = {}, Tone tone = Tone::plain);
    // These two add nothing for empty text. The key's message takes it as `{text}`.
    void add_clause(std::string_view clause);
    void add_headed(std::string_view key, std::string_view text);

    void add_weapon(const Weapon& weapon, int bonus);
    void add_passive(const Passive& passive, bool for_hero);
    void add_status(StatusId status);

    // Ends with what each status named in the facts does.
    Sheet finish(std::string_view title, std::string_view flavour);

    template <class Def>
    Sheet finish(Id<Def> id) {
        return finish(language.name(id), language.description(id));
    }
};

}  // namespace ark::text
