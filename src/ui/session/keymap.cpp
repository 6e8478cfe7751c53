#include "ui/session/keymap.hpp"

#include <array>

#include "text/unicode.hpp"

namespace ark::ui {
namespace {

struct DefaultKeys {
    std::string_view line;
    std::string_view keys;  // Names, with spaces between.
};

constexpr auto default_keys = std::to_array<DefaultKeys>({
    {"north", "up k w 8"},
    {"south", "down j s 2"},
    {"west", "left h a 4"},
    {"east", "right l d 6"},
    {"northwest", "y 7 home"},
    {"northeast", "u 9 page_up"},
    {"southwest", "b 1 end"},
    {"southeast", "n 3 page_down"},
    {"wait", ". 5 centre"},
    {"explore", "x o"},
    {"fight", "f tab"},
    {"rest", "r"},
    {"pickup", "g ,"},
    {"descend", ">"},
    {"travel", "G"},
    {"examine", "; /"},
    {"inventory", "i"},
    {"use", "e"},
    {"throw", "t"},
    {"equip", "E"},
    {"drop", "-"},
    {"cast", "z"},
    {"skill", "v"},
    {"talent", "T"},
    {"enchant", "*"},
    {"buy", "$"},
    {"talk", "C"},
    {"close", "c"},
    {"overview", "m"},
    {"character", "@"},
    {"history", "p ctrl-p"},
    {"journal", "P"},
    {"bestiary", "M"},
    {"discoveries", "I"},
    {"settings", "O"},
    {"help", "? f1"},
    {"menu", "escape"},
    {"quit", "q Q"},
    {"chat", "'"},
    {"party", "&"},
    {"follow", "F"},
    {"mark", "!"},
    {"run north", "shift-up K W"},
    {"run south", "shift-down J S"},
    {"run west", "shift-left H A"},
    {"run east", "shift-right L D"},
    {"run northwest", "Y shift-home"},
    {"run northeast", "U shift-page_up"},
    {"run southwest", "B shift-end"},
    {"run southeast", "N shift-page_down"},
});

// The keys of a US keyboard, and what each Bulgarian layout types with them.
constexpr std::u32string_view latin_row = U"qwertyuiop[]asdfghjkl;'zxcvbnm,./`\\QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?~|";
constexpr std::array<std::u32string_view, names_of<Keyboard>.size()> cyrillic_rows{
    U"явертъуиопшщасдфгхйкл;'зьцжбнм,./чюЯВЕРТЪУИОПШЩАСДФГХЙКЛ:\"ЗѝЦЖБНМ<>?ЧЮ",
    U",уеишщксдзц;ьяаожгтнвмчюйъэфхпрлб(„ыУЕИШЩКСДЗЦ§ѝЯАОЖГТНВМЧЮЙЪЭФХПРЛБ)“",
    U"чшертъуиопящасдфгхйкл;'зжцвбнм,./юьЧШЕРТЪУИОПЯЩАСДФГХЙКЛ:\"ЗЖЦВБНМ„“?Юѝ",
};
static_assert(cyrillic_rows[0].size() == latin_row.size() && cyrillic_rows[1].size() == latin_row.size() &&
              cyrillic_rows[2].size() == latin_row.size());

}  // namespace

Keymap::Keymap(std::span<const Binding> changes) {
    for (const DefaultKeys& defaults : default_keys)
        for (const std::string_view name : text::split_words(defaults.keys))
            if (const auto key = key_named(name)) entries_.push_back({*key, std::string{defaults.line}});
    for (const Binding& change : changes) {
        const auto key = key_named(change.key);
        if (!key) continue;
        std::erase_if(entries_, [&](const BoundKey& entry) { return entry.key == *key; });
        if (!change.line.empty()) entries_.insert(entries_.begin(), {*key, change.line});
    }
}

std::string_view Keymap::line_of(Key key) const {
    for (const BoundKey& entry : entries_)
        if (entry.key == key) return entry.line;
    return {};
}

std::vector<Key> Keymap::keys_of(std::string_view line) const {
    std::vector<Key> keys;
    for (const BoundKey& entry : entries_)
        if (entry.line == line) keys.push_back(entry.key);
    return keys;
}

std::optional<Direction> Keymap::direction_of(Key key) const { return enum_named<Direction>(line_of(key)); }

std::vector<std::string_view> Keymap::lines() {
    std::vector<std::string_view> lines;
    lines.reserve(default_keys.size());
    for (const DefaultKeys& defaults : default_keys) lines.push_back(defaults.line);
    return lines;
}

Key latin_key(Key key, Keyboard keyboard) {
    // Punctuation that a layout moves cannot be told from the same sign typed on a Latin one.
    if (key.character < 0x80) return key;
    if (key.character == U'Ь') key.character = U'ѝ';
    const std::size_t found = cyrillic_rows[static_cast<std::size_t>(keyboard)].find(key.character);
    return found == std::u32string_view::npos ? key : Key{latin_row[found]};
}

}  // namespace ark::ui
