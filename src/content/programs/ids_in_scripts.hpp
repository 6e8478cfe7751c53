#pragma once

#include "base/spelling.hpp"
#include "content/content.hpp"

// The definitions and enum values that scripts name by texts, and the one wording of a wrong one.
namespace ark::programs {

template <class Def>
std::vector<std::string_view> keys_in(const Content& content) {
    std::vector<std::string_view> keys;
    keys.reserve(content.table<Def>().rows.size());
    for (const Def& row : content.table<Def>().rows) keys.emplace_back(row.key);
    return keys;
}

inline std::string unknown_name(std::string_view what, std::string_view written,
                                std::span<const std::string_view> known) {
    return "unknown " + std::string{what} + ' ' + in_quotes(written) + did_you_mean(written, known);
}

// A text that stands for a place on the map.
inline std::string unknown_whereabouts(const Content& content, std::string_view written) {
    std::vector<std::string_view> keys = keys_in<SpotDef>(content);
    for (const MonsterDef& monster : content.monsters.rows) keys.emplace_back(monster.key);
    return unknown_name("spot or monster", written, keys);
}

// As in "story.greeting". Anything else that a script says is the text itself.
inline bool looks_like_message_key(std::string_view text) {
    return text.find('.') != std::string_view::npos && is_identifier(text.substr(0, text.find('.'))) &&
           !text.ends_with('.') && text.find("..") == std::string_view::npos &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string_view::npos;
}

}  // namespace ark::programs
