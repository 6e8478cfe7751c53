#include "content/load/toml/toml_reader.hpp"

#include <fmt/format.h>

#include <array>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "content/load/toml/drawing.hpp"
#include "content/programs/compiled.hpp"

namespace ark {
namespace {

using Kind = TomlNode::Kind;

// Each suggestion searches a whole table, and a pack with more problems than this needs no more hints.
constexpr std::size_t max_suggestions = 200;

template <std::size_t... Index>
constexpr auto deed_tags(std::index_sequence<Index...> /*indices*/) {
    return std::array{std::variant_alternative_t<Index, EffectKind>::tag...};
}

template <std::size_t... Index>
EffectKind blank_deed(std::size_t index, std::index_sequence<Index...> /*indices*/) {
    static const std::array blanks{EffectKind{std::in_place_index<Index>}...};
    return blanks[index];
}

std::string listed(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

std::string hint_for_id(std::string_view table, std::string_view written, std::span<const std::string_view> keys) {
    std::string hint = did_you_mean(written, keys);
    const std::string declaration = fmt::format("[{}.{}]", table, is_identifier(written) ? written : "ID");
    // Flags are often named alike, and are easily taken to need no declaration.
    if (table == FlagDef::table)
        return hint + (hint.empty() ? "; declare it with " : " If not, declare it with ") + declaration;
    if (!hint.empty()) return hint;
    const bool is_story = contains(std::array{CampaignDef::table, DialogueDef::table, PlaceDef::table, QuestDef::table,
                                              ScriptDef::table, SpotDef::table},
                                   table);
    return is_story ? "; define it with " + declaration
                    : fmt::format("; `arkanum ids {}` lists the built-in ones", table);
}

// The character, if the text is exactly one that takes one cell.
std::optional<char32_t> sole_narrow_character(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const char32_t character = take_character(text);
    const bool is_narrow = text.empty() && cells_of(character) == 1 && !upsets_terminals(character);
    return is_narrow ? std::optional{character} : std::nullopt;
}

}  // namespace

bool has_no_controls(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(1))
        if (text.front() != '\n' && control_length(text) != 0) return false;
    return true;
}

void TomlReader::complain(TomlPosition at, std::string cause) {
    findings_->problems.push_back({locate(*file_, at), std::move(cause)});
}

bool TomlReader::expect(const TomlNode& node, Kind kind) {
    if (node.kind == kind) return true;
    const std::string subject = node.key.empty() ? "this" : in_quotes(node.key);
    complain(node.at, fmt::format("{} must be {}, not {}", subject, describe(kind), describe(node.kind)));
    return false;
}

void TomlReader::complain_of_unknown(const TomlNode& node, std::string_view table,
                                     std::span<const std::string_view> keys) {
    const bool is_value = node.kind == Kind::text;
    const std::string& written = is_value ? node.text : node.key;
    if (findings_->unread_words.contains(written)) return;
    // One slip is one problem: what was meant must not be called unreachable as well.
    if (const auto meant = nearest_spelling(written, keys)) mention(node, table, std::string{*meant});
    complain(is_value ? node.at : node.key_at,
             fmt::format("unknown {} {}{}", table, in_quotes(written), hint_for_id(table, written, keys)));
}

void TomlReader::mention(const TomlNode& node, std::string_view table, std::string key) {
    findings_->mentions.push_back({owner_, table, std::move(key), field_, locate(*file_, node.at)});
}

const TomlNode* TomlReader::ask(Visit& visit, std::string_view name) {
    visit.known.push_back(name);
    return visit.table->find(name);
}

bool TomlReader::is_unset(const Visit& visit, std::string_view name) {
    const TomlNode* unset = visit.table->find("unset");
    return unset != nullptr && (unset->text == name || find_by(unset->children, &TomlNode::text, name) != nullptr);
}

std::string TomlReader::hint_for_key(const Visit& visit, std::string_view key) const {
    static constexpr auto wordings =
        std::to_array<std::string_view>({"name", "title", "description", "plural", "gender", "aliases"});
    const bool is_definition = !visit.table->key.empty() && owner_.ends_with('.' + visit.table->key);
    if (!is_definition || !contains(wordings, key)) return did_you_mean(key, visit.known);
    return fmt::format(R"(; words go in locales/: write {}.{} = "..." in locales/en/text.toml)", owner_,
                       key == "title" ? "name" : key);
}

void TomlReader::finish(const Visit& visit) {
    std::vector<std::string_view> missing = visit.missing;
    for (const TomlNode& entry : visit.table->children) {
        if (entry.key == "unset") {
            for (const TomlNode& name : elements_of(entry)) read_choice(name, visit.known);
        } else if (!contains(visit.known, entry.key)) {
            if (const auto meant = nearest_spelling(entry.key, visit.known)) std::erase(missing, *meant);
            complain(entry.key_at, "unknown key " + in_quotes(entry.key) + hint_for_key(visit, entry.key));
        }
    }
    for (const std::string_view name : missing) complain(visit.table->key_at, "missing key " + in_quotes(name));
}

bool TomlReader::still_suggests() const { return findings_->problems.size() < max_suggestions; }

void TomlReader::read_number(const TomlNode& node, int low, int high, int& value) {
    if (!expect(node, Kind::integer)) return;
    if (node.number >= low && node.number <= high) value = static_cast<int>(node.number);
    else
        complain(node.at, fmt::format("{} is out of range: \"{}\" goes from {} to {}", node.number, field_, low, high));
}

std::optional<std::size_t> TomlReader::read_choice(const TomlNode& node, std::span<const std::string_view> names) {
    if (!expect(node, Kind::text)) return std::nullopt;
    const auto found = std::find(names.begin(), names.end(), ascii_lower(node.text));
    if (found != names.end()) return found - names.begin();
    const std::string hint = did_you_mean(node.text, names);
    complain(node.at,
             "unknown value " + in_quotes(node.text) + (hint.empty() ? "; choose from " + listed(names) : hint));
    return std::nullopt;
}

void TomlReader::read_choices(const TomlNode& node, std::span<const std::string_view> names, std::uint64_t& bits) {
    const ListEdit edit = read_list_edit(node);
    if (edit.replaces) bits = 0;
    for (const TomlNode& element : edit.removed)
        if (const auto index = read_choice(element, names)) bits &= ~(std::uint64_t{1} << *index);
    for (const TomlNode& element : edit.added)
        if (const auto index = read_choice(element, names)) bits |= std::uint64_t{1} << *index;
}

std::span<const TomlNode> TomlReader::elements_of(const TomlNode& node) {
    if (node.kind != Kind::list) return {&node, 1};
    if (node.children.size() <= max_list_length) return node.children;
    complain(node.at, fmt::format("the list is longer than {} entries", max_list_length));
    return {};
}

TomlReader::ListEdit TomlReader::read_list_edit(const TomlNode& node) {
    Visit visit{&node};
    const TomlNode* added = ask(visit, "add");
    const TomlNode* removed = ask(visit, "remove");
    if (added == nullptr && removed == nullptr) return {.added = elements_of(node)};
    finish(visit);
    ListEdit edit{.replaces = false};
    if (added != nullptr) edit.added = elements_of(*added);
    if (removed != nullptr) edit.removed = elements_of(*removed);
    return edit;
}

void TomlReader::read(const TomlNode& node, bool& value) {
    if (expect(node, Kind::boolean)) value = node.number != 0;
}

void TomlReader::read(const TomlNode& node, std::string& value) {
    if (!expect(node, Kind::text)) return;
    if (has_no_controls(node.text) && node.text.find('\n') == std::string::npos) value = node.text;
    else complain(node.at, "control characters are not allowed here");
}

void TomlReader::read(const TomlNode& node, TextKey& value) {
    if (!expect(node, Kind::text)) return;
    if (node.text.empty() || node.text.find(' ') != std::string::npos) {
        complain(node.at,
                 "this must be the key of a message in locales/, such as \"story.greeting\", not the text itself");
        return;
    }
    read(node, value.key);
    mention(node, Mention::message, value.key);
}

void TomlReader::read_asset(const TomlNode& node, AssetKind kind, std::string& name) {
    if (!expect(node, Kind::text)) return;
    if (!is_identifier(ascii_lower(node.text)))
        return complain(node.at, R"(this must be an asset's name without its folder and ending, such as "old_mill")");
    name = ascii_lower(node.text);
    mention(node, name_of(kind), name);
}

void TomlReader::read(const TomlNode& node, Glyph& value) {
    if (!expect(node, Kind::text)) return;
    const auto character = sole_narrow_character(node.text);
    if (!character) complain(node.at, in_quotes(node.text) + " must be one character, one cell wide");
    else if (field_ == "glyph" && *character > '~')
        complain(node.at, "a glyph must be ASCII; give this as the \"symbol\"");
    else value.code = *character;
}

void TomlReader::read(const TomlNode& node, Range& value) {
    const std::span<const TomlNode> ends = elements_of(node);
    if (ends.empty() || ends.size() > 2 || ends.front().kind != Kind::integer || ends.back().kind != Kind::integer) {
        complain(node.at, fmt::format("\"{}\" must be a whole number, or two as in [2, 5]", field_));
    } else if (ends.front().number > ends.back().number) {
        complain(node.at,
                 fmt::format("the low end, {}, is above the high end, {}", ends.front().number, ends.back().number));
    } else {
        read(ends.front(), value.low);
        if (ends.size() == 2) read(ends.back(), value.high);
        else value.high = value.low;
    }
}

void TomlReader::read(const TomlNode& node, Drawing& value) {
    if (!expect(node, Kind::text)) return;
    if (auto drawn = read_drawing(node, *file_, findings_->problems)) value = std::move(*drawn);
}

void TomlReader::read(const TomlNode& node, Carried& value) {
    if (node.kind != Kind::table) return read(node, value.item);
    // The item counts as named by the condition's own key.
    const std::string_view field = field_;
    Visit visit{&node};
    if (const TomlNode* item = ask(visit, "item")) read(*item, value.item);
    else visit.missing.emplace_back("item");
    read_field(visit, "count", value.count, Carried{}.count);
    field_ = field;
    finish(visit);
}

void TomlReader::read(const TomlNode& node, Effect& value) {
    if (!expect(node, Kind::table)) return;
    Visit visit{&node};
    read_fields(visit, value);
    // Without an effect there is no telling which other keys are right.
    if (contains(visit.known, "do")) finish(visit);
    if (auto* call = std::get_if<effect::Call>(&value.do_)) {
        const TomlNode* name = node.find("function");
        if (std::string fault = programs::resolve_call(*content_, *call); !fault.empty())
            complain(name != nullptr ? name->at : node.at, std::move(fault));
    }
    const auto* set = std::get_if<effect::Set>(&value.do_);
    if (set != nullptr && set->flag.is_set()) findings_->raised_flags.insert((*content_)[set->flag].key);
}

void TomlReader::read_effect_kind(Visit& visit, EffectKind& effect_kind) {
    constexpr auto indices = std::make_index_sequence<std::variant_size_v<EffectKind>>{};
    static constexpr auto tags = deed_tags(indices);
    const TomlNode* tag = visit.table->find("do");
    if (tag == nullptr) {
        complain(visit.table->at, "missing key \"do\", which says what the effect does");
    } else if (const auto index = read_choice(*tag, tags)) {
        visit.known.emplace_back("do");
        effect_kind = blank_deed(*index, indices);
        std::visit([&](auto& held) { this->read_fields(visit, held); }, effect_kind);
    }
}

void TomlReader::read(const TomlNode& node, std::vector<Affliction>& value) {
    if (!expect(node, Kind::table)) return;
    value.clear();
    for (const TomlNode& entry : node.children) {
        Affliction affliction;
        read_id(TomlNode{.key = entry.key, .key_at = entry.key_at, .at = entry.key_at}, entry.key, affliction.status);
        field_ = "turns";
        read(entry, affliction.turns);
        if (!is_missing(affliction)) value.push_back(affliction);
    }
}

void TomlReader::read(const TomlNode& node, std::vector<Legend>& value) {
    if (!expect(node, Kind::table)) return;
    for (const TomlNode& entry : node.children) {
        if (entry.key.size() != 1 || entry.key.front() < ' ' || entry.key.front() > '~') {
            complain(entry.key_at, "a legend explains single ASCII characters, not " + in_quotes(entry.key));
            continue;
        }
        const Glyph glyph{static_cast<char32_t>(entry.key.front())};
        Legend* known = find_by(value, &Legend::glyph, glyph);
        Legend& legend = known != nullptr ? *known : value.emplace_back();
        legend.glyph = glyph;
        read(entry, legend);
        if (legend.glyph != glyph) complain(entry.key_at, "a legend entry takes its glyph from its own key");
    }
}

}  // namespace ark
