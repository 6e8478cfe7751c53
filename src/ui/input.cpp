#include "ui/input.hpp"

#include "text/unicode.hpp"

namespace ark::ui {
namespace {

constexpr std::string_view shift_prefix = "shift-";
constexpr std::string_view control_prefix = "ctrl-";
constexpr std::string_view space_name = "space";
constexpr char32_t last_control_letter = 26;

}  // namespace

std::string key_name(Key key) {
    std::string name;
    if (key.special != Special::none) return name.append(key.shift ? shift_prefix : "").append(name_of(key.special));
    if (key.character == U' ') return name.append(space_name);
    if (key.character <= last_control_letter)
        return name.append(control_prefix).append(1, static_cast<char>(U'a' + key.character - 1));
    text::append_character(name, key.character);
    return name;
}

std::optional<Key> key_named(std::string_view name) {
    if (name.empty() || !text::is_utf8(name)) return std::nullopt;
    std::string_view rest = name;
    const char32_t first = text::take_character(rest);
    if (rest.empty()) return first > U' ' && text::width(first) > 0 ? std::optional{Key{first}} : std::nullopt;

    const std::string lower = ascii_lower(name);
    name = lower;
    if (name == space_name) return Key{U' '};
    if (name.starts_with(control_prefix) && name.size() == control_prefix.size() + 1) {
        if (name.back() < 'a' || name.back() > 'z') return std::nullopt;
        return Key{static_cast<char32_t>(name.back() - 'a' + 1)};
    }
    const bool shift = name.starts_with(shift_prefix);
    const auto special = enum_named<Special>(name.substr(shift ? shift_prefix.size() : 0));
    if (!special || special == Special::none) return std::nullopt;
    return Key{0, *special, shift};
}

}  // namespace ark::ui
