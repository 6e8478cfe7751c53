#include "app/files/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <filesystem>
#include <map>
#include <thread>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/toml/toml_editor.hpp"
#include "content/load/toml/toml_reader.hpp"
#include "storage/folder_storage.hpp"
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

namespace ark::app {

namespace {

using Bindings = std::vector<ui::Binding>;

ui::Settings parse_settings(std::string_view source, const std::string& path, Problems& problems) {
    ui::Settings settings;
    Findings findings;
    if (const std::optional<TomlNode> root = parse_toml(source, path, problems))
        TomlReader(path, findings).read(*root, settings);
    problems.insert(problems.end(), findings.problems.begin(), findings.problems.end());
    return settings;
}

// Empty if there is no such file.
std::string settings_source(const std::string& path, Problems& problems) {
    std::error_code error;
    return std::filesystem::exists(path, error) ? read_source(path, problems).value_or("") : "";
}

// A later binding of the same key wins.
std::map<std::optional<ui::Key>, ui::Binding> by_key(const Bindings& bindings) {
    std::map<std::optional<ui::Key>, ui::Binding> keys;
    for (const ui::Binding& binding : bindings) keys[ui::key_named(binding.key)] = binding;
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
        for (const ui::Binding& binding : in_file)
            if (const auto key = ui::key_named(binding.key); old_keys.contains(key) && !new_keys.contains(key))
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
std::string default_source() {
    TomlEditor editor("[keys]\n");
    const ui::Settings defaults;
    for_each_field(defaults, [&]<class T>(std::string_view name, const T& value) {
        if constexpr (!is_a<T, std::vector>) SettingEditor(editor, name).write(value);
    });
    std::string source = editor.source();
    return source.insert(source.rfind('['), "\n");
}

template <std::size_t... Index>
void edit_settings(TomlEditor& editor, const ui::Settings& known, const ui::Settings& wanted,
                   const ui::Settings& in_file, std::index_sequence<Index...> /*indices*/) {
    (SettingEditor(editor, ui::Settings::field_names[Index])
         .change(std::get<Index>(known.fields()), std::get<Index>(wanted.fields()), std::get<Index>(in_file.fields())),
     ...);
}

// Games take turns at the file. One that hangs holds up the others for only a second.
run::Result<std::unique_ptr<storage::Lock>> lock_settings(const std::string& path) {
    storage::create_parents(path, storage::Durability::durable);
    storage::FolderStorage folder(std::filesystem::path(path).parent_path().string());
    for (int tries = 1;; ++tries) {
        auto lock = folder.lock(".");
        if (lock || lock.error().code != run::ErrorCode::in_use || tries == 200) return lock;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

}  // namespace

ui::Settings read_settings(const std::string& path, Problems& problems) {
    return parse_settings(settings_source(path, problems), path, problems);
}

std::optional<std::string> write_settings(const std::string& path, ui::Settings& known, const ui::Settings& wanted) {
    const auto lock = lock_settings(path);
    Problems problems;
    const std::string source = settings_source(path, problems);
    const ui::Settings in_file = parse_settings(source, path, problems);
    if (!problems.empty()) return describe(problems.front());

    // If the file has gone, all that is not a default must go into the new one.
    TomlEditor editor(source.empty() ? default_source() : source);
    edit_settings(editor, source.empty() ? in_file : known, wanted, in_file,
                  std::make_index_sequence<ui::Settings::field_names.size()>{});
    // An edit can go beyond a limit, such as that on a line's length.
    parse_settings(editor.source(), path, problems);
    if (!problems.empty()) return describe(problems.front());

    if (editor.source() != source)
        if (const auto failure = storage::replace_file(path, editor.source(), storage::Durability::durable))
            return run::diagnostic(*failure);
    known = wanted;
    return std::nullopt;
}

}  // namespace ark::app
