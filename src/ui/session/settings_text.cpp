#include "ui/session/settings_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/toml/toml_editor.hpp"
#include "content/load/toml/toml_reader.hpp"
#include "ui/input.hpp"

template <>
struct ark::TomlTableOf<ark::ui::Binding> {
    static void read(TomlReader& reader, const TomlNode& table, std::vector<ui::Binding>& bindings) {
        for (const TomlNode& entry : table.children) {
            if (!ui::key_named(entry.key)) reader.complain(entry.key_at, "unknown key " + in_quotes(entry.key));
            else if (reader.expect(entry, TomlNode::Kind::text)) bindings.push_back({entry.key, entry.text});
        }
    }
};

namespace ark::ui {
namespace {

using Bindings = std::vector<Binding>;

// A later binding of the same key wins.
std::map<std::optional<Key>, Binding> by_key(const Bindings& bindings) {
    std::map<std::optional<Key>, Binding> keys;
    for (const Binding& binding : bindings) keys[key_named(binding.key)] = binding;
    return keys;
}

// Brings the changes to one setting into the file.
class SettingEditor {
public:
    SettingEditor(TomlEditor& editor, std::string_view name) : editor_(&editor), name_(name) {}

    void write(bool value) { editor_->set({}, name_, value ? "true" : "false"); }
    void write(const std::string& value) { editor_->set({}, name_, toml_string(value)); }
    template <NamedEnum E>
    void write(E value) {
        editor_->set({}, name_, toml_string(name_of(value)), fmt::to_string(fmt::join(names_of<E>, " ")));
    }

    template <class T>
    void change(const T& known, const T& wanted, const T& in_file) {
        if (wanted != known && wanted != in_file) write(wanted);
    }

    void change(const std::vector<std::string>& known, const std::vector<std::string>& wanted,
                const std::vector<std::string>& in_file) {
        for (const std::string& text : known)
            if (!contains(wanted, text)) editor_->erase_from_list(name_, text);
        for (const std::string& text : wanted)
            if (!contains(known, text) && !contains(in_file, text)) editor_->add_to_list(name_, text);
    }

    // The file may spell a key in another way, such as `Ctrl-P`, or in several.
    void change(const Bindings& known, const Bindings& wanted, const Bindings& in_file) {
        const auto old_keys = by_key(known);
        const auto new_keys = by_key(wanted);
        const auto written = by_key(in_file);
        for (const Binding& binding : in_file)
            if (const auto key = key_named(binding.key); old_keys.contains(key) && !new_keys.contains(key))
                editor_->erase(name_, binding.key);
        for (const auto& [key, binding] : new_keys)
            if (!old_keys.contains(key) || old_keys.at(key).line != binding.line)
                editor_->set(name_, written.contains(key) ? written.at(key).key : binding.key,
                             toml_string(binding.line));
    }

private:
    TomlEditor* editor_;
    std::string_view name_;
};

// A new file shows every setting, as a start for editing it by hand.
std::string default_settings_source() {
    TomlEditor editor("[keys]\n");
    const Settings defaults;
    for_each_field(defaults, [&]<class T>(std::string_view name, const T& value) {
        if constexpr (!is_a<T, std::vector>) SettingEditor(editor, name).write(value);
    });
    std::string source = editor.source();
    return source.insert(source.rfind('['), "\n");
}

template <std::size_t... Index>
void edit_each(TomlEditor& editor, const Settings& known, const Settings& wanted, const Settings& in_file,
               std::index_sequence<Index...> /*indices*/) {
    (SettingEditor(editor, Settings::field_names[Index])
         .change(std::get<Index>(known.fields()), std::get<Index>(wanted.fields()), std::get<Index>(in_file.fields())),
     ...);
}

}  // namespace

Settings parse_settings(std::string_view source, const std::string& path, Problems& problems) {
    Settings settings;
    Findings findings;
    if (const std::optional<TomlNode> root = parse_toml(source, path, problems))
        TomlReader(path, findings).read(*root, settings);
    problems.insert(problems.end(), findings.problems.begin(), findings.problems.end());
    return settings;
}

std::optional<std::string> edit_settings(const std::string& source, const std::string& path, const Settings& known,
                                         const Settings& wanted, Problems& problems) {
    const Settings in_file = parse_settings(source, path, problems);
    if (!problems.empty()) return std::nullopt;

    // If the file has gone, all that is not a default must go into the new one.
    TomlEditor editor(source.empty() ? default_settings_source() : source);
    edit_each(editor, source.empty() ? in_file : known, wanted, in_file,
              std::make_index_sequence<Settings::field_names.size()>{});
    // An edit can go beyond a limit, such as that on a line's length.
    parse_settings(editor.source(), path, problems);
    return problems.empty() ? std::optional{editor.source()} : std::nullopt;
}

}  // namespace ark::ui
