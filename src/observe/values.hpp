#pragma once

#include "base/json_writer.hpp"
#include "rules/view/view.hpp"

// The small values that many parts of a frame share.
namespace ark::observe {

void write_point(JsonWriter& json, Point at);  // As two members.
void write_pair(JsonWriter& json, Point at);   // As [x, y].

class ValueWriter {
public:
    ValueWriter(JsonWriter& writer, const View& seen) : json(writer), view(seen), content(seen.content()) {}

    void point(Point at) const { write_point(json, at); }
    void pair(Point at) const { write_pair(json, at); }
    // The members that an item has wherever it is listed.
    void item(const SeenItem& seen) const;
    void weapon(const Weapon& held, int bonus) const;

    template <class Def>
    void name(Id<Def> id) const {
        json.word(content[id].key);
    }
    void name(NamedEnum auto value) const { json.word(name_of(value)); }
    void name(ActorId id) const { json.number(static_cast<std::int64_t>(id)); }
    template <class... Kinds>
    void name(const std::variant<Kinds...>& id) const {
        std::visit([this](auto held) { this->name(held); }, id);
    }

    // A member whose value is an id or an enum's value.
    [[gnu::always_inline]] void named(std::string_view key, const auto& value) const {
        json.key(key);
        name(value);
    }
    // Left out if there is none.
    template <class Value>
    void named(std::string_view key, const std::optional<Value>& value) const {
        if (value) named(key, *value);
    }

    [[gnu::always_inline]] void names(std::string_view key, const auto& values) const {
        json.key(key).list(values, [this](auto value) { this->name(value); });
    }
    template <class Enum>
    void names(std::string_view key, EnumSet<Enum> values) const {
        json.key(key).list([&] {
            for (std::uint64_t rest = values.bits; rest != 0; rest &= rest - 1)
                name(static_cast<Enum>(std::countr_zero(rest)));
        });
    }

    JsonWriter& json;
    const View& view;
    const Content& content;
};

}  // namespace ark::observe
