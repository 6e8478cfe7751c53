#include "content/load/stepping_aside.hpp"

#include <algorithm>
#include <array>

#include "base/field_walk.hpp"
#include "base/spelling.hpp"
#include "content/load/any_table.hpp"

namespace ark {
namespace {

using NameSet = std::set<std::string, std::less<>>;
using NewNames = std::map<std::string, std::string, std::less<>>;

constexpr auto release_1_names = std::to_array<std::string_view>({
#include "release_1_names.inc"
});

NameSet story_texts_of(const Content& content) {
    NameSet texts;
    for_each_part_of_type<TextKey>(content, [&](const TextKey& text) { texts.insert(text.key); });
    return texts;
}

// `core_KEY`, or else `core2_KEY` and so on.
template <class IsTaken>
std::string key_aside(std::string_view key, std::size_t most_bytes, const IsTaken& is_taken) {
    for (int attempt = 1;; ++attempt) {
        std::string aside{core_pack};
        aside.append(attempt > 1 ? std::to_string(attempt) : "").append("_").append(key);
        aside.resize(std::min(aside.size(), most_bytes));
        if (!is_taken(aside)) return aside;
    }
}

template <class Map>
void rekey(Map& map, const std::string& from, const std::string& to) {
    auto entry = map.extract(from);
    if (entry.empty()) return;
    entry.key() = to;
    map.insert(std::move(entry));
}

void move_definition(Draft& draft, AnyTable& table, const std::string& key, const std::string& aside) {
    const std::string from = full_name(table.name(), key);
    const std::string to = full_name(table.name(), aside);
    // A definition that steps aside twice keeps one entry, under its first key.
    bool is_listed = false;
    std::vector<FormerKey>& former_keys = draft.library.content.former_keys;
    for (FormerKey& former : former_keys) {
        if (former.table != table.name() || former.now != key) continue;
        former.now = aside;
        is_listed = is_listed || table.find(former.key).has_value();
    }
    if (!is_listed) former_keys.push_back({std::string{table.name()}, key, aside});
    table.rename(table.find(key).value_or(0), aside);

    draft.gained.erase(from);
    draft.gained.insert(to);
    rekey(draft.definitions, from, to);
    rekey(draft.library.origins, from, to);
    if (table.name() == CampaignDef::table) rekey(draft.library.campaign_packs, key, aside);
    if (table.name() == FlagDef::table && draft.findings.raised_flags.erase(key) > 0)
        draft.findings.raised_flags.insert(aside);
    for (Mention& mention : draft.findings.mentions) {
        if (mention.owner == from) mention.owner = to;
        if (mention.table == table.name() && mention.key == key) mention.key = aside;
    }
}

// Gives the new full names by the old.
NewNames move_definitions(Draft& draft, const std::vector<const Document*>& documents) {
    NewNames moved;
    for (const auto& table : tables_of(draft.library.content)) {
        NameSet added;
        for (const Document* document : documents)
            if (const TomlNode* part = document->root.find(table->name()))
                for (const TomlNode& node : part->children) added.insert(node.key);
        for (const std::string& key : added) {
            if (!draft.gained.contains(full_name(table->name(), key))) continue;
            const std::string aside = key_aside(key, max_identifier_length, [&](const std::string& tried) {
                return table->find(tried).has_value() || added.contains(tried);
            });
            move_definition(draft, *table, key, aside);
            moved[full_name(table->name(), key)] = full_name(table->name(), aside);
        }
    }
    return moved;
}

// What a list edit removes is the built-in text, and no use of the pack's own.
void gather_told_texts(const TomlNode& node, NameSet& texts) {
    if (node.kind == TomlNode::Kind::text && (node.key == "text" || node.key == "ending")) texts.insert(node.text);
    for (const TomlNode& child : node.children)
        if (child.key != "remove") gather_told_texts(child, texts);
}

bool writes_message(const TomlNode& table, std::string_view key) {
    return std::ranges::any_of(table.children, [&](const TomlNode& node) {
        return node.key == key ||
               (key.starts_with(node.key + '.') && writes_message(node, key.substr(node.key.size() + 1)));
    });
}

bool writes_message(const LocaleDocuments& locales, std::string_view key) {
    for (const auto& [language, documents] : locales)
        for (const Document* document : documents)
            if (writes_message(document->root, key)) return true;
    return false;
}

// A text is the pack's own if the pack both tells it and writes it. One that it only writes is a rewording.
NewNames move_story_texts(Draft& draft, const std::vector<const Document*>& documents, const LocaleDocuments& locales) {
    NameSet told;
    for (const Document* document : documents) gather_told_texts(document->root, told);
    NewNames moved;
    for (const std::string& key : told) {
        if (!writes_message(locales, key) || draft.gained.erase(full_name(Mention::message, key)) == 0) continue;
        moved[key] = key_aside(key, std::string::npos, [&](const std::string& tried) { return told.contains(tried); });
        draft.gained.insert(full_name(Mention::message, moved[key]));
    }
    if (moved.empty()) return moved;
    for_each_part_of_type<TextKey>(draft.library.content, [&](const TextKey& text) {
        if (const auto aside = moved.find(text.key); aside != moved.end())
            const_cast<TextKey&>(text).key = aside->second;  // NOLINT(*-const-cast): only the walk is const.
    });
    return moved;
}

void move_messages(Library& library, const NewNames& definitions, const NewNames& texts, PackMessages pack_messages) {
    // Such as `vault.dicer.text`, which only looks like a message of the vault.
    const NameSet story_texts = story_texts_of(library.content);
    for (Catalogue& catalogue : library.catalogues) {
        std::deque<std::string> keys;
        std::vector<RawMessage> messages;
        for (std::size_t i = 0; i < catalogue.size(); ++i) {
            RawMessage& message = messages.emplace_back(catalogue[i]);
            if (pack_messages == PackMessages::present && message.pack != core_pack) continue;
            const std::string_view stem = message.key.substr(0, message.key.rfind('.'));
            if (const auto text = texts.find(message.key); text != texts.end()) message.key = text->second;
            else if (const auto owner = definitions.find(stem);
                     owner != definitions.end() && !story_texts.contains(message.key))
                message.key = keys.emplace_back(owner->second).append(message.key.substr(stem.size()));
        }
        catalogue = Catalogue{catalogue.language(), std::move(messages)};
    }
}

}  // namespace

void note_gained_names(Draft& draft) {
    const auto note = [&](std::string name) {
        if (!std::ranges::binary_search(release_1_names, std::string_view{name})) draft.gained.insert(std::move(name));
    };
    for (const auto& table : tables_of(draft.library.content))
        for (const std::string_view key : table->keys()) note(full_name(table->name(), key));
    for (const std::string& text : story_texts_of(draft.library.content)) note(full_name(Mention::message, text));
}

void step_aside_for(Draft& draft, const std::vector<const Document*>& definitions, const LocaleDocuments& locales,
                    PackMessages messages) {
    const NewNames moved = move_definitions(draft, definitions);
    const NewNames texts = move_story_texts(draft, definitions, locales);
    if (!moved.empty() || !texts.empty()) move_messages(draft.library, moved, texts, messages);
}

}  // namespace ark
