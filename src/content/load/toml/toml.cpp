#include "content/load/toml/toml.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "content/load/toml/toml_limits.hpp"

// A header-only toml++ asserts on some typos before it reports them.
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

namespace ark {
namespace {

TomlPosition position_of(toml::source_position position) {
    return {std::max(1, static_cast<int>(position.line)), std::max(1, static_cast<int>(position.column))};
}

void convert(const toml::node& from, TomlNode& to) {
    to.at = position_of(from.source().begin);
    to.last_line = position_of(from.source().end).line;
    if (const auto* table = from.as_table()) {
        to.children.reserve(table->size());
        for (const auto& [key, value] : *table) {
            TomlNode& child = to.children.emplace_back();
            child.key = key.str();
            child.key_at = position_of(key.source().begin);
            convert(value, child);
        }
    } else if (const auto* list = from.as_array()) {
        to.kind = TomlNode::Kind::list;
        to.children.reserve(list->size());
        for (const toml::node& element : *list) {
            TomlNode& child = to.children.emplace_back();
            convert(element, child);
            child.key_at = child.at;
        }
    } else if (const auto* text = from.as_string()) {
        to.kind = TomlNode::Kind::text;
        to.text = text->get();
    } else if (const auto* number = from.as_integer()) {
        to.kind = TomlNode::Kind::integer;
        to.number = number->get();
    } else if (const auto* truth = from.as_boolean()) {
        to.kind = TomlNode::Kind::boolean;
        to.number = truth->get() ? 1 : 0;
    } else {
        to.kind = TomlNode::Kind::other;
    }
}

// Between `"""`, a map's `\` and `"` mean something to TOML.
bool is_in_double_quoted_map(std::string_view text, int line) {
    bool is_inside = false;
    for (int at = 1; at < line && !text.empty(); ++at) {
        const std::string_view row = trimmed(text.substr(0, text.find('\n')));
        if (row.ends_with(R"(""")")) is_inside = row.starts_with("map") || (is_inside && row.size() > 3);
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return is_inside;
}

std::optional<TomlNode> converted(const toml::table& table) {
    TomlNode root;
    convert(table, root);
    return root;
}

Problem problem_of(const toml::parse_error& error, std::string_view text, const std::string& file) {
    const TomlPosition at = position_of(error.source().begin);
    std::string cause{error.description()};
    if (is_in_double_quoted_map(text, at.line)) cause += "; put a map between ''' quotes";
    return {locate(file, at), std::move(cause)};
}

}  // namespace

const TomlNode* TomlNode::find(std::string_view name) const {
    if (kind != Kind::table) return nullptr;
    const auto found =
        std::partition_point(children.begin(), children.end(), [&](const TomlNode& one) { return one.key < name; });
    return found != children.end() && found->key == name ? &*found : nullptr;
}

std::string_view describe(TomlNode::Kind kind) {
    static constexpr std::array<std::string_view, 6> words{"a table",        "a list",        "a string in quotes",
                                                           "a whole number", "true or false", "a fraction or a date"};
    return words[static_cast<std::size_t>(kind)];
}

std::optional<TomlNode> parse_toml(std::string_view source, const std::string& file, Problems& problems) {
    const std::string text = with_line_feeds(without_bom(source));
    if (auto beyond = beyond_toml_limits(text, file)) {
        problems.push_back(std::move(*beyond));
        return std::nullopt;
    }
#if TOML_EXCEPTIONS
    try {
        return converted(toml::parse(text));
    } catch (const toml::parse_error& error) {
        problems.push_back(problem_of(error, text, file));
    }
#else
    const toml::parse_result result = toml::parse(text);
    if (result) return converted(result.table());
    problems.push_back(problem_of(result.error(), text, file));
#endif
    return std::nullopt;
}

}  // namespace ark
