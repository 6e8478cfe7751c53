#include "content/programs/game_library.hpp"

#include <cstdlib>

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "base/unicode/characters.hpp"
#include "base/utf8.hpp"
#include "content/defs/effect.hpp"
#include "content/defs/programs.hpp"
#include "script/vm/maps.hpp"
#include "script/vm/texts.hpp"

namespace ark::programs {
namespace {

script::Library assembled_library() {
    script::Library library;
    std::string faults = library.add("Words in a game", word_functions());
    faults += library.add("Waiting in a game", waiting_functions());
    faults += library.add("A screen of the script's own", screen_functions());
    faults += library.add("Dice", dice_functions());
    faults += library.add("The map", map_functions());
    faults += library.add("Creatures", creature_functions());
    faults += library.add("The hero's gold, items and flags", hero_functions());
    faults += library.add("Changing the world", deed_functions());
    faults += library.add("What a mind returns", mind_functions());
    if (!faults.empty()) std::abort();
    return library;
}

std::vector<script::HookForm> assembled_hook_forms() {
    std::vector<script::HookForm> forms;
    forms.reserve(names_of<TriggerEvent>.size() + names_of<HookKind>.size());
    const std::vector<std::string_view> parties{party_variables.begin(), party_variables.end()};
    for (const std::string_view event : names_of<TriggerEvent>) forms.push_back({event, parties});
    forms.push_back({"start", parties});
    forms.push_back({"verb", {"hero", "words"}});
    forms.push_back({"say", {"hero", "words"}});
    forms.push_back({"generate", {}});
    forms.push_back({"damage", {"me", "other", "amount", "element"}, true});
    forms.push_back({"price", {"hero", "item", "amount"}, true});
    forms.push_back({"mind", {"hero", "me", "other"}, true});
    return forms;
}

// In one letter case and without accents, with a space before and after each word, and no punctuation.
std::u32string plain_words(std::string_view text) {
    constexpr std::u32string_view signs = U" \t\n.,;:!?¡¿()\"„“”«»…";
    std::u32string plain = U" ";
    while (!text.empty()) {
        const char32_t code = take_character(text);
        const std::u32string parts = base_letters(code);
        for (const char32_t part : parts.empty() ? std::u32string{code} : parts) {
            const char32_t letter = contains(signs, part) ? U' ' : to_folded_case(part);
            if (cells_of(letter) > 0 && (letter != U' ' || !plain.ends_with(U' '))) plain += letter;
        }
    }
    return plain.ends_with(U' ') ? plain : plain + U' ';
}

}  // namespace

const script::Library& game_library() {
    static const script::Library library = assembled_library();
    return library;
}

std::span<const script::HookForm> hook_forms() {
    static const std::vector<script::HookForm> forms = assembled_hook_forms();
    return forms;
}

script::Value ask_the_game(const script::Call& call) { return call.host_as<GameHost>().perform(call); }

bool works_while_generating(const script::Builtin& builtin) {
    constexpr auto names = std::to_array<std::string_view>({"roll", "chance", "pick", "shuffle", "flag"});
    return contains(names, builtin.name) || (builtin.body != ask_the_game && builtin.effect < script::Effect::acts);
}

script::Value map_of(script::Work& work, std::initializer_list<std::pair<std::string_view, script::Value>> entries) {
    const script::Value map = script::new_map(work, entries.size());
    for (const auto& [name, value] : entries) {
        const script::Value key = script::new_text(work, name);
        if (!work.failed()) script::put(work, map.map(), key, value);
    }
    return map;
}

script::Value field_of(script::Work& work, const script::Value& map, std::string_view key) {
    if (!map.is(script::Kind::map)) return {};
    const script::Value wanted = script::new_text(work, key);
    const script::Entry* entry = work.failed() ? nullptr : script::find_entry(work, map.map(), wanted);
    return entry != nullptr ? entry->value : script::Value{};
}

script::Value value_of_cell(script::Work& work, Point cell) {
    return map_of(work, {{"x", script::Value::from_number(cell.x)}, {"y", script::Value::from_number(cell.y)}});
}

bool are_same_words(std::string_view one, std::string_view other) {
    const std::u32string plain = plain_words(one);
    return plain.size() > 1 ? plain == plain_words(other) : trimmed(one) == trimmed(other);
}

bool has_words(std::string_view text, std::string_view words) {
    const std::u32string wanted = plain_words(words);
    return wanted.size() > 1 && plain_words(text).find(wanted) != std::u32string::npos;
}

}  // namespace ark::programs
