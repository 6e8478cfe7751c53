#pragma once

#include <algorithm>
#include <span>

#include "base/bytes.hpp"
#include "base/enum_set.hpp"
#include "base/hash.hpp"
#include "content/content.hpp"

// A hash of field lists that outlives changes to the program and its content. Definitions, fields, enum values and
// the alternatives of a variant count by name, never by position, and a field at its default does not count at all.
// So adding any of them leaves the hash of every value that does not use it as it was.
namespace ark {

// FNV-1a, which can run at compile time.
constexpr std::uint32_t hash_name(std::string_view name) {
    std::uint32_t hash = 0x811c9dc5U;
    for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
    return hash;
}

template <std::size_t Count>
constexpr std::array<std::uint32_t, Count> hash_names(const std::array<std::string_view, Count>& names) {
    std::array<std::uint32_t, Count> hashes{};
    std::ranges::transform(names, hashes.begin(), hash_name);
    return hashes;
}

// Fields of the `Ignored` types are left out.
template <class... Ignored>
class StableHasher {
public:
    explicit StableHasher(const Content& content) : content_(&content) {}

    std::uint64_t hash() const { return hash_bytes(bytes_.bytes()); }
    // Forgets what was added.
    void clear() {
        bytes_.clear();
        maps_added_ = 0;
    }
    // Hashes every key once, and from now on keeps the maps too. It pays only if many states are hashed.
    void prepare_for_reuse() {
        is_reused_ = true;
        std::apply([this](const auto&... part) { (this->learn_keys(part), ...); }, content_->fields());
    }

    template <class T>
    void add(const T& value) {
        if constexpr (NamedEnum<T>) {
            static constexpr auto names = hash_names(names_of<T>);
            bytes_.write(names[static_cast<std::size_t>(value)]);
        } else if constexpr (std::is_enum_v<T> || std::is_convertible_v<T, std::int64_t>) {
            bytes_.write(static_cast<std::int64_t>(value));
        } else if constexpr (HasFields<T>) {
            add_fields(value, std::make_index_sequence<T::field_names.size()>{});
        } else {
            add(static_cast<std::int64_t>(value.size()));
            for (const auto& element : value) add(element);
        }
    }

    void add(const std::string& text) { bytes_.write(text); }
    void add(const BitGrid& cells) { bytes_.write(cells); }
    void add(Glyph glyph) { bytes_.write(glyph.code); }

    // As in content, one of an item is just its id.
    void add(const Carried& carried) {
        add(carried.item);
        if (carried.count != 1) add(carried.count);
    }

    template <class Def>
    void add(Id<Def> id) {
        if (!id.is_set()) bytes_.write(std::uint32_t{0});
        else bytes_.write(is_reused_ ? key_hashes<Def>()[id.index] : hash_name((*content_)[id].key));
    }

    template <class E>
    void add(EnumSet<E> set) {
        std::uint32_t sum = 0;
        for (const E value : values_of<E>) sum += set.has(value) ? hash_name(name_of(value)) : 0;
        bytes_.write(sum);
    }

    template <Optional T>
    void add(const T& value) {
        bytes_.write(value.has_value());
        if (value) add(*value);
    }

    template <class... Alternatives>
    void add(const std::variant<Alternatives...>& value) {
        std::visit(
            [this]<class Held>(const Held& held) {
                if constexpr (requires { Held::tag; }) bytes_.write(hash_name(Held::tag));
                this->add(held);
            },
            value);
    }

    void add(const Grid<TerrainId>& grid) {
        add(grid.size());
        bytes_.write(is_reused_ ? known_hash_of(grid) : hash_of_cells(grid));
    }

private:
    template <class Part>
    struct KeyHashes {
        std::vector<std::uint32_t> by_row;
    };
    template <class... Parts>
    static std::tuple<KeyHashes<Parts>...> key_hashes_for(std::tuple<const Parts&...> content);

    struct KnownMap {
        std::string bytes;
        std::optional<std::uint64_t> hash;
    };

    template <class Def>
    std::vector<std::uint32_t>& key_hashes() {
        return std::get<KeyHashes<Table<Def>>>(key_hashes_).by_row;
    }

    template <class Def>
    void learn_keys(const Table<Def>& table) {
        for (const Def& def : table.rows) key_hashes<Def>().push_back(hash_name(def.key));
    }
    void learn_keys(const auto& /*no_table*/) {}

    // Maps are most of a state, so each terrain's key is hashed only once.
    std::uint64_t hash_of_cells(const Grid<TerrainId>& grid) {
        if (terrain_names_.empty()) {
            terrain_names_.push_back(0);
            for (const TerrainDef& terrain : content_->terrains.rows) terrain_names_.push_back(hash_name(terrain.key));
        }
        // An unset id wraps round to the first entry.
        const auto name_hash = [&](TerrainId id) { return terrain_names_[static_cast<std::uint16_t>(id.index + 1)]; };
        cells_.resize(static_cast<std::size_t>(grid.end() - grid.begin()));
        auto cell = cells_.begin();
#pragma GCC unroll 8
        for (const TerrainId id : grid) *cell++ = name_hash(id);
        return hash_bytes(bytes_of(std::span{cells_}));
    }

    // Most commands change no map.
    std::uint64_t known_hash_of(const Grid<TerrainId>& grid) {
        if (maps_added_ == known_maps_.size()) known_maps_.emplace_back();
        KnownMap& known = known_maps_[maps_added_++];
        const std::string_view bytes = bytes_of(std::span{grid.begin(), grid.end()});
        if (!known.hash || known.bytes != bytes) {
            known.bytes = bytes;
            known.hash = hash_of_cells(grid);
        }
        return *known.hash;
    }

    template <class T>
    static std::string_view bytes_of(std::span<T> values) {
        return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
    }

    template <class T, std::size_t... Index>
    void add_fields(const T& value, std::index_sequence<Index...> /*indices*/) {
        if constexpr (sizeof...(Index) > 0) {
            static const T defaults{};
            static constexpr auto names = hash_names(T::field_names);
            const auto fields = value.fields();
            const auto usual = defaults.fields();
            (add_field(names[Index], std::get<Index>(fields), std::get<Index>(usual)), ...);
        }
        bytes_.write(end_of_fields);
    }

    template <class T>
    void add_field(std::uint32_t name, const T& field, const T& usual) {
        if constexpr (!is_a<T, Derived> && !(std::is_same_v<T, Ignored> || ...)) {
            if (field == usual) return;
            bytes_.write(name);
            add(field);
        }
    }

    static constexpr std::uint8_t end_of_fields = 0;

    const Content* content_;
    ByteWriter bytes_;
    bool is_reused_ = false;
    decltype(key_hashes_for(std::declval<const Content&>().fields())) key_hashes_;
    std::vector<KnownMap> known_maps_;  // In the order in which they are added.
    std::size_t maps_added_ = 0;
    std::vector<std::uint32_t> terrain_names_;  // By row, from 1.
    std::vector<std::uint32_t> cells_;
};

}  // namespace ark
