#pragma once

#include <cassert>
#include <functional>
#include <set>
#include <span>

#include "base/bytes.hpp"
#include "base/strings.hpp"
#include "content/content.hpp"
#include "content/load/toml/toml.hpp"

// The reader of TOML into structs, for packs, scenarios and settings.
namespace ark {

inline constexpr std::size_t max_list_length = 256;

// One use of a definition's key, or of a message's.
struct Mention {
    static constexpr std::string_view message = "message";

    std::string owner;       // The definition that it stands in, as in "monster.goblin".
    std::string_view table;  // Or `message`, or a kind of asset.
    std::string key;
    std::string_view field;
    Location at;
};

// What reading leaves behind for the checks that need the whole picture.
struct Findings {
    Problems problems;
    std::vector<Mention> mentions;
    std::set<std::string, std::less<>> raised_flags;
    // The words of files that are not valid TOML. Whatever they may define is not reported as unknown too.
    std::set<std::string, std::less<>> unread_words;
};

// For a list that is written as a table of its own kind. Specialise it with a
// `static void read(TomlReader&, const TomlNode&, std::vector<T>&)`.
template <class T>
struct TomlTableOf {};

// Lays TOML over values through their field lists. A table changes only the fields that it names,
// so the same code defines, extends and starts from a copy.
class TomlReader {
public:
    TomlReader(const Content& content, const std::string& file, std::string owner, Findings& findings)
        : content_(&content), file_(&file), owner_(std::move(owner)), findings_(&findings) {}
    // For values that name no definitions.
    TomlReader(const std::string& file, Findings& findings) : file_(&file), findings_(&findings) {}

    // The keys of one table that have been asked for.
    struct Visit {
        const TomlNode* table = nullptr;
        std::vector<std::string_view> known;
        std::vector<std::string_view> missing;
    };

    void complain(TomlPosition at, std::string cause);
    // Complains if the node is of another kind.
    bool expect(const TomlNode& node, TomlNode::Kind kind);
    // Whether it is worth listing the keys for a "did you mean".
    bool still_suggests() const;
    void complain_of_unknown(const TomlNode& node, std::string_view table, std::span<const std::string_view> keys);
    void mention(const TomlNode& node, std::string_view table, std::string key);

    // A lone value stands for a list of one.
    std::span<const TomlNode> elements_of(const TomlNode& node);

    // Null if the table has no such key.
    static const TomlNode* ask(Visit& visit, std::string_view name);
    // Complains of the keys that nobody asked for, and of the required ones that are not there.
    void finish(const Visit& visit);

    void read(const TomlNode& node, bool& value);
    void read(const TomlNode& node, std::string& value);
    void read(const TomlNode& node, TextKey& value);
    void read(const TomlNode& node, Glyph& value);
    void read(const TomlNode& node, Range& value);
    void read(const TomlNode& node, Drawing& value);
    void read(const TomlNode& node, Carried& value);
    void read(const TomlNode& node, Effect& value);
    void read(const TomlNode& node, std::vector<Affliction>& value);
    void read(const TomlNode& node, std::vector<Legend>& value);
    void read(const TomlNode& node, LazyList<Legend>& value) { read(node, value.edit()); }

    template <int Low, int High>
    void read(const TomlNode& node, Ranged<Low, High>& value) {
        read_number(node, Low, High, value.value);
    }

    template <AssetKind Kind>
    void read(const TomlNode& node, AssetName<Kind>& value) {
        read_asset(node, Kind, value.name);
    }

    template <NamedEnum E>
    void read(const TomlNode& node, E& value) {
        if (const auto index = read_choice(node, names_of<E>)) value = static_cast<E>(*index);
    }

    template <NamedEnum E>
    void read(const TomlNode& node, EnumSet<E>& value) {
        read_choices(node, names_of<E>, value.bits);
    }

    template <class Def>
    void read(const TomlNode& node, Id<Def>& value) {
        if (expect(node, TomlNode::Kind::text)) read_id(node, node.text, value);
    }

    template <Optional T>
    void read(const TomlNode& node, T& value) {
        const std::size_t known_problems = findings_->problems.size();
        auto& held = value ? *value : value.emplace(typename T::value_type{});
        read(node, held);
        if (findings_->problems.size() != known_problems || is_missing(held)) value.reset();
    }

    template <class T>
    void read(const TomlNode& node, std::vector<T>& list) {
        const ListEdit edit = read_list_edit(node);
        if (edit.replaces) list.clear();
        for (const TomlNode& element : edit.removed) {
            T unwanted{};
            read(element, unwanted);
            std::erase(list, unwanted);
        }
        for (const TomlNode& element : edit.added) {
            read(element, list.emplace_back());
            if (is_missing(list.back())) list.pop_back();
        }
    }

    template <class T>
        requires requires { &TomlTableOf<T>::read; }
    void read(const TomlNode& node, std::vector<T>& list) {
        if (expect(node, TomlNode::Kind::table)) TomlTableOf<T>::read(*this, node, list);
    }

    template <HasFields T>
    void read(const TomlNode& node, T& value) {
        if (!expect(node, TomlNode::Kind::table)) return;
        Visit visit{&node};
        read_fields(visit, value);
        finish(visit);
    }

    template <HasFields T>
    void read_fields(Visit& visit, T& value) {
        read_fields(visit, value, std::make_index_sequence<T::field_names.size()>{});
    }

private:
    struct ListEdit {
        bool replaces = true;
        std::span<const TomlNode> added;
        std::span<const TomlNode> removed;
    };

    template <class T, std::size_t... Index>
    void read_fields([[maybe_unused]] Visit& visit, T& value, std::index_sequence<Index...> /*indices*/) {
        static const T defaults{};
        [[maybe_unused]] const auto fields = value.fields();
        [[maybe_unused]] const auto usual = defaults.fields();
        (read_field(visit, T::field_names[Index], std::get<Index>(fields), std::get<Index>(usual)), ...);
    }

    template <class T>
    void read_field(Visit& visit, std::string_view name, T& field, [[maybe_unused]] const T& usual) {
        if constexpr (requires { T::inlined; }) {
            read_fields(visit, field);
        } else if constexpr (std::is_same_v<T, EffectKind>) {
            read_effect_kind(visit, field);
        } else {
            if (name == "key") return;
            if (is_unset(visit, name)) field = usual;
            const TomlNode* node = ask(visit, name);
            field_ = name;
            if (node != nullptr) read(*node, field);
            else if (is_missing(field)) visit.missing.push_back(name);
        }
    }

    template <class Def>
    void read_id(const TomlNode& node, std::string_view written, Id<Def>& value) {
        const Table<Def>& table = content_->table<Def>();
        if (const auto found = table.find(ascii_lower(written))) {
            value = *found;
            mention(node, Def::table, table[*found].key);
        } else {
            std::vector<std::string_view> keys;
            if (still_suggests())
                for (const Def& row : table.rows) keys.emplace_back(row.key);
            complain_of_unknown(node, Def::table, keys);
        }
    }

    // Whether the value is one that no file could have given.
    template <class T>
    static bool is_missing(const T& value) {
        if constexpr (is_a<T, Id>) return !value.is_set();
        else if constexpr (requires { value.value < T::low; }) return value.value < T::low || value.value > T::high;
        else if constexpr (std::is_same_v<T, Glyph>) return value.code == 0;
        else if constexpr (std::is_same_v<T, TextKey>) return value.key.empty();
        else if constexpr (std::is_same_v<T, PictureName> || std::is_same_v<T, SoundName>) return value.name.empty();
        else if constexpr (HasFields<T>)
            return std::apply([](const auto&... field) { return (is_missing(field) || ...); }, value.fields());
        else return false;
    }

    std::string hint_for_key(const Visit& visit, std::string_view key) const;
    static bool is_unset(const Visit& visit, std::string_view name);
    void read_asset(const TomlNode& node, AssetKind kind, std::string& name);
    void read_number(const TomlNode& node, int low, int high, int& value);
    std::optional<std::size_t> read_choice(const TomlNode& node, std::span<const std::string_view> names);
    void read_choices(const TomlNode& node, std::span<const std::string_view> names, std::uint64_t& bits);
    ListEdit read_list_edit(const TomlNode& node);
    void read_effect_kind(Visit& visit, EffectKind& effect_kind);

    const Content* content_ = nullptr;
    const std::string* file_;
    std::string owner_;
    Findings* findings_;
    std::string_view field_;
};

// Whether the text has none but line feeds.
bool has_no_controls(std::string_view text);

}  // namespace ark
