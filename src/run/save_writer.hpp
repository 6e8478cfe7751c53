#pragma once

#include <string>

#include "base/hash.hpp"
#include "base/lists.hpp"
#include "content/content.hpp"
#include "run/json_shapes.hpp"

namespace ark::run {

void append_quoted(std::string& json, std::string_view text);

// Field lists as JSON on one line, with content named by key.
class SaveWriter {
public:
    SaveWriter(const Content& content, std::string& json) : content_(&content), json_(&json) {}

    // `"name":value`, after a comma unless it is the first in its object.
    template <class T>
    void field(std::string_view name, const T& value) {
        if constexpr (!is_a<T, Derived>) {
            if (is_omitted(value)) return;
            separate();
            append_quoted(*json_, name);
            *json_ += ':';
            write(value);
        }
    }

private:
    template <class T>
    static bool is_omitted(const T& value) {
        if constexpr (Omissible<T>) return value == T{};
        return false;
    }

    void separate();
    void write(bool value) { *json_ += value ? "true" : "false"; }
    void write(const std::string& text) { append_quoted(*json_, text); }
    void write(std::uint64_t hash) { append_quoted(*json_, hash_text(hash)); }
    void write(Point cell);
    void write(const BitGrid& grid);
    void write(const Grid<TerrainId>& grid);

    template <class T>
    void write(const T& value) {
        if constexpr (NamedEnum<T>) {
            append_quoted(*json_, name_of(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T> || is_ranged<T>) {
            *json_ += std::to_string(static_cast<std::int64_t>(value));
        } else if constexpr (is_a<T, Id>) {
            write((*content_)[value].key);
        } else if constexpr (is_a<T, std::optional>) {
            if (value) write(*value);
        } else if constexpr (is_a<T, std::variant>) {
            *json_ += '{';
            std::visit([this]<class Held>(const Held& held) { this->field(tag_of<Held>(), held); }, value);
            *json_ += '}';
        } else if constexpr (HasFields<T>) {
            *json_ += '{';
            for_each_field(value, [this](std::string_view name, const auto& held) { this->field(name, held); });
            *json_ += '}';
        } else {
            *json_ += '[';
            for (const auto& element : value) {
                separate();
                write(element);
            }
            *json_ += ']';
        }
    }

    const Content* content_;
    std::string* json_;
};

}  // namespace ark::run
