#include "app/settings_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "content/load/toml/spelling.hpp"
#include "content/load/toml/toml.hpp"
#include "run/disk.hpp"
#include "run/save_writer.hpp"
#include "ui/input.hpp"

namespace ark::app {

namespace {

using Kind = TomlNode::Kind;

class SettingsReader {
public:
    SettingsReader(std::string path, Problems& problems) : path_(std::move(path)), problems_(&problems) {}

    void read(const TomlNode& root, ui::Settings& settings) {
        for (const TomlNode& entry : root.children)
            if (!contains(ui::Settings::field_names, entry.key))
                note(entry.key_at,
                     "unknown setting " + in_quotes(entry.key) + did_you_mean(entry.key, ui::Settings::field_names));
        for_each_field(settings, [&](std::string_view name, auto& field) {
            if (const TomlNode* node = root.find(name)) this->read(*node, field);
        });
    }

private:
    void note(TomlPosition at, std::string cause) {
        problems_->push_back({{path_, at.line, at.column}, std::move(cause)});
    }

    bool is(const TomlNode& node, Kind kind) {
        if (node.kind != kind) note(node.at, fmt::format("expected {}, not {}", describe(kind), describe(node.kind)));
        return node.kind == kind;
    }

    void read(const TomlNode& node, bool& value) {
        if (is(node, Kind::boolean)) value = node.number != 0;
    }

    void read(const TomlNode& node, std::string& value) {
        if (is(node, Kind::text)) value = node.text;
    }

    template <NamedEnum E>
    void read(const TomlNode& node, E& value) {
        if (!is(node, Kind::text)) return;
        if (const std::optional<E> named = enum_named<E>(ascii_lower(node.text))) value = *named;
        else
            note(node.at,
                 fmt::format("unknown {} {}{}", node.key, in_quotes(node.text), did_you_mean(node.text, names_of<E>)));
    }

    void read(const TomlNode& node, std::vector<std::string>& values) {
        if (!is(node, Kind::list)) return;
        for (const TomlNode& element : node.children) read(element, values.emplace_back());
    }

    void read(const TomlNode& node, std::vector<ui::Binding>& bindings) {
        if (!is(node, Kind::table)) return;
        for (const TomlNode& entry : node.children) {
            if (!ui::key_named(entry.key)) note(entry.key_at, "unknown key " + in_quotes(entry.key));
            else if (is(entry, Kind::text)) bindings.push_back({entry.key, entry.text});
        }
    }

    std::string path_;
    Problems* problems_;
};

// TOML's strings are written as JSON's are.
std::string toml_of(std::string_view text) {
    std::string quoted;
    run::append_quoted(quoted, text);
    return quoted;
}

std::string toml_of(bool value) { return value ? "true" : "false"; }

template <NamedEnum E>
std::string toml_of(E value) {
    std::string choices;
    for (const std::string_view name : names_of<E>) choices.append(" ").append(name);
    return fmt::format("{}  #{}", toml_of(name_of(value)), choices);
}

std::string toml_of(const std::vector<std::string>& values) {
    std::string list = "[\n";
    for (const std::string& value : values) list += fmt::format("  {},\n", toml_of(value));
    return list + ']';
}

std::string settings_text(const ui::Settings& settings) {
    std::string toml;
    for_each_field(settings, [&]<class T>(std::string_view name, const T& field) {
        if constexpr (!std::is_same_v<T, std::vector<ui::Binding>>)
            toml += fmt::format("{} = {}\n", name, toml_of(field));
    });
    // A later binding of the same key wins, and TOML allows only one.
    std::map<std::string, std::string> keys;
    for (const ui::Binding& binding : settings.keys) keys[binding.key] = binding.line;
    toml += "\n[keys]\n";
    for (const auto& [key, line] : keys) toml += fmt::format("{} = {}\n", toml_of(key), toml_of(line));
    return toml;
}

}  // namespace

ui::Settings read_settings(const std::string& path, Problems& problems) {
    ui::Settings settings;
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return settings;
    if (const std::optional<TomlNode> root = read_toml(path, problems))
        SettingsReader(path, problems).read(*root, settings);
    return settings;
}

std::optional<std::string> write_settings(const std::string& path, const ui::Settings& settings) {
    // It may have been edited since the game started.
    Problems problems;
    read_settings(path, problems);
    if (!problems.empty()) return describe(problems.front());

    // A link into someone's dot files stays a link.
    std::error_code error;
    const std::string target = std::filesystem::weakly_canonical(path, error).string();
    const run::MaybeError failure =
        run::disk::replace(error ? path : target, settings_text(settings), run::disk::Care::durable);
    return failure ? std::optional{run::diagnostic(*failure)} : std::nullopt;
}

}  // namespace ark::app
