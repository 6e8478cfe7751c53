#pragma once

#include <limits>
#include <nlohmann/json.hpp>
#include <vector>

#include "content/content.hpp"
#include "run/codec/json_shapes.hpp"
#include "run/error.hpp"
#include "run/limits.hpp"

// The inverse of SaveWriter, for untrusted JSON. It reads on after an error, and keeps the first.
// A field that is not there keeps its default, so a new one needs no migration.
namespace ark::run {

// The object that has these members, unless they are no JSON or nest too deeply.
Result<nlohmann::json> parse_members(std::string_view members);

class SaveReader {
public:
    using Json = nlohmann::json;

    // Without content, only values that name none can be read.
    explicit SaveReader(const Content* content) : content_(content) {}

    const MaybeError& failure() const { return failure_ ? failure_ : removed_; }

    // Whether the object has that key.
    template <class T>
    bool field(const Json& object, std::string_view name, T& value) {
        if constexpr (is_a<T, Derived>) {
            return false;
        } else {
            if (removed_) return object.contains(name);
            const auto found = object.find(name);
            path_.push_back(name);
            if (found != object.end()) read(*found, value);
            else expect_usable(value);
            path_.pop_back();
            return found != object.end();
        }
    }

private:
    bool expect(bool holds);

    // Of a default: ids and some numbers have none that can be played with.
    template <class T>
    void expect_usable(const T& value) {
        const auto id = [this]<class Def>(Id<Def> one) { this->expect(one.is_set()); };
        const auto number = [this]<int Low, int High>(Ranged<Low, High> one) { this->expect(one >= Low); };
        for_each_part(value, Overloaded{id, number});
    }

    // What a key that the content lacks is called now. If nothing, the key is refused or noted as removed.
    std::optional<std::string_view> renamed(std::string_view table, std::string_view key);
    // Whether what was just read names a removed definition, and so must go too.
    bool take_removed() { return std::exchange(removed_, std::nullopt).has_value(); }
    std::string_view text(const Json& json);
    std::int64_t number(const Json& json, std::int64_t low, std::int64_t high);
    // The size of a grid with these rows; none by none if they make no grid.
    Size size_of(const std::vector<std::string>& rows, std::size_t digits);

    void read(const Json& json, bool& value) { value = expect(json.is_boolean()) && json.get<bool>(); }
    void read(const Json& json, std::string& value) { value = text(json); }
    void read(const Json& json, int& value);
    void read(const Json& json, std::int64_t& value);
    void read(const Json& json, std::uint64_t& hash);
    void read(const Json& json, Point& cell);
    void read(const Json& json, script::SavedValue& value);
    void read(const Json& json, BitGrid& grid);
    void read(const Json& json, Grid<TerrainId>& grid);

    template <class Def>
    void read(const Json& json, Id<Def>& id) {
        const std::string_view key = text(json);
        if (const auto found = content_->find<Def>(key)) id = *found;
        else if (const auto now = renamed(Def::table, key)) id = content_->find<Def>(*now).value_or(id);
    }

    template <class E>
    void read(const Json& json, EnumSet<E>& set) {
        std::vector<E> values;
        read(json, values);
        for (const E value : values) set.add(value);
    }

    template <class T>
    void read(const Json& json, T& value) {
        if constexpr (NamedEnum<T>) {
            const std::optional<T> named = enum_named<T>(text(json));
            expect(named.has_value());
            value = named.value_or(T{});
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(number(json, 0, std::numeric_limits<std::underlying_type_t<T>>::max()));
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(number(json, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        } else if constexpr (is_ranged<T>) {
            value = static_cast<int>(number(json, T::low, T::high));
        } else if constexpr (is_a<T, std::optional>) {
            value = typename T::value_type{};
            read(json, *value);
            // An absent id has a meaning of its own, as an actor of no kind is a hero.
            if (HasFields<typename T::value_type> && take_removed()) value.reset();
        } else if constexpr (is_a<T, std::variant>) {
            if (expect(json.is_object() && json.size() == 1 && emplace_tagged(value, json.begin().key())))
                std::visit([&]<class Held>(Held& held) { this->field(json, tag_of<Held>(), held); }, value);
        } else if constexpr (HasFields<T>) {
            read_fields(json, value);
        } else {
            read_elements(json, value);
        }
    }

    template <class T>
    void read_fields(const Json& json, T& value) {
        if (!expect(json.is_object())) return;
        std::size_t known = 0;
        for_each_field(value,
                       [&](std::string_view name, auto& held) { known += this->field(json, name, held) ? 1 : 0; });
        expect(known == json.size());
    }

    template <class List>
    void read_elements(const Json& json, List& list) {
        if (!expect(json.is_array())) return;
        for (const Json& element : json) {
            if (failure_) return;
            list.push_back({});
            read(element, list.back());
            if (take_removed()) list.pop_back();
        }
    }

    const Content* content_;
    std::vector<std::string_view> path_;
    MaybeError failure_;
    MaybeError removed_;
};

}  // namespace ark::run
