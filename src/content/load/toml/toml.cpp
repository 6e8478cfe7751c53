#include "content/load/toml/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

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

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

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
    try {
        TomlNode root;
        convert(toml::parse(text), root);
        return root;
    } catch (const toml::parse_error& error) {
        const TomlPosition at = position_of(error.source().begin);
        std::string cause{error.description()};
        if (is_in_double_quoted_map(text, at.line)) cause += "; put a map between ''' quotes";
        problems.push_back({locate(file, at), std::move(cause)});
        return std::nullopt;
    }
}

std::optional<std::string> read_source(const std::string& path, Problems& problems) {
    const std::unique_ptr<std::FILE, FileCloser> file{std::fopen(path.c_str(), "rb")};
    std::string text;
    std::array<char, 16384> chunk{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0 && text.size() <= max_toml_bytes)
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0) {
        const std::string cause = std::generic_category().message(errno);
        problems.push_back({{path}, "cannot be read: " + cause});
    } else if (text.size() > max_toml_bytes) {
        problems.push_back({{path, 1, 1}, fmt::format("the file is larger than {} bytes", max_toml_bytes)});
    } else {
        return text;
    }
    return std::nullopt;
}

std::optional<TomlNode> read_toml(const std::string& path, Problems& problems) {
    const auto text = read_source(path, problems);
    return text ? parse_toml(*text, path, problems) : std::nullopt;
}

}  // namespace ark
