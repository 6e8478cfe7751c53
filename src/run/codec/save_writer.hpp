#pragma once

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "content/content.hpp"
#include "run/codec/json_shapes.hpp"

// Field lists as the JSON of a save, with content named by key.
namespace ark::run {

class SaveWriter {
public:
    SaveWriter(const Content& content, JsonWriter& json) : content_(&content), json_(&json) {}

    template <class T>
    void field(std::string_view name, const T& value) {
        if constexpr (!is_a<T, Derived>) {
            if (is_omitted(value)) return;
            json_->key(name);
            write(value);
        }
    }

private:
    template <class T>
    static bool is_omitted(const T& value) {
        if constexpr (is_a<T, std::optional> || List<T> || std::is_same_v<T, ScriptState>) return value == T{};
        return false;
    }

    void write(bool value) { json_->flag(value); }
    void write(const std::string& text) { json_->text(text); }
    void write(std::uint64_t hash) { json_->text(hash_text(hash)); }
    void write(Point cell) { write(std::array{cell.x, cell.y}); }
    void write(const script::SavedValue& value);
    void write(const BitGrid& grid);
    void write(const Grid<TerrainId>& grid);

    template <class E>
    void write(EnumSet<E> set) {
        json_->list(values_of<E>, [&](E value) {
            if (set.has(value)) write(value);
        });
    }

    template <class T>
    void write(const T& value) {
        if constexpr (NamedEnum<T>) {
            json_->text(name_of(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T> || is_ranged<T>) {
            json_->number(static_cast<std::int64_t>(value));
        } else if constexpr (is_a<T, Id>) {
            write((*content_)[value].key);
        } else if constexpr (is_a<T, std::optional>) {
            if (value) write(*value);
        } else if constexpr (is_a<T, std::variant>) {
            const auto write_held = [this]<class Held>(const Held& held) { this->field(tag_of<Held>(), held); };
            json_->object([&] { std::visit(write_held, value); });
        } else if constexpr (HasFields<T>) {
            const auto write_field = [this](std::string_view name, const auto& held) { this->field(name, held); };
            json_->object([&] { for_each_field(value, write_field); });
        } else {
            json_->list(value, [this](const auto& element) { this->write(element); });
        }
    }

    const Content* content_;
    JsonWriter* json_;
};

// `"name":value`
template <class T>
std::string member_text(const Content& content, std::string_view name, const T& value) {
    std::string text;
    {
        JsonWriter json(text);
        SaveWriter(content, json).field(name, value);
    }
    return text;
}

}  // namespace ark::run
