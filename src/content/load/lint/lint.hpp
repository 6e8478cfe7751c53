#pragma once

#include "content/load/draft.hpp"

// The further checks of `arkanum check`, which do not keep a pack from loading.
namespace ark {

// Finds what can be played safely, but cannot be what the author meant.
void lint(Draft& draft);

// Its parts. Triggers, conditions and keys that can never do anything.
void lint_definitions(Draft& draft);
// Rows of the wrong length, and arrivals at spots that are not there.
void lint_assets(Draft& draft);
void lint_maps(Draft& draft);
void lint_undrawn_spots(Draft& draft);
// What the hero needs and cannot get, or get to. The content must have no other problems.
void lint_progress(Draft& draft);

// Whether the pack under check wrote it, rather than one that it needs.
bool is_own(const Draft& draft, const Location& at);
bool is_own(const Draft& draft, const std::string& definition);
// On any map.
std::set<SpotId> drawn_spots(const Content& content);
// Where a definition names another under one of these keys, or else where it begins.
Location where_named(const Draft& draft, const std::string& owner, std::string_view table, std::string_view key,
                     std::initializer_list<std::string_view> fields);

// Calls visit(name, definition) for each that the pack under check wrote or changed, and that could be read.
template <class Visit>
void for_each_own_definition(const Draft& draft, const Visit& visit) {
    const auto visit_rows = [&]<class Def>(std::string_view, const Table<Def>& table) {
        for (const Def& def : table.rows)
            if (const std::string name = full_name(Def::table, def.key);
                is_own(draft, name) && !draft.definitions.at(name).flawed)
                visit(name, def);
    };
    for_each_field(draft.library.content, Overloaded{visit_rows, [](std::string_view, const auto&) {}});
}

}  // namespace ark
