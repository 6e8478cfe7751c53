#include "app/files/settings_file.hpp"

#include <chrono>
#include <filesystem>
#include <thread>

#include "content/load/toml/toml.hpp"
#include "storage/folder_storage.hpp"
#include "ui/session/settings_text.hpp"

namespace ark::app {

namespace {

// Empty if there is no such file.
std::string settings_source(const std::string& path, Problems& problems) {
    std::error_code error;
    return std::filesystem::exists(path, error) ? read_source(path, problems).value_or("") : "";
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
    return ui::parse_settings(settings_source(path, problems), path, problems);
}

std::optional<std::string> write_settings(const std::string& path, ui::Settings& known, const ui::Settings& wanted) {
    const auto lock = lock_settings(path);
    Problems problems;
    const std::string source = settings_source(path, problems);
    const std::optional<std::string> edited = ui::edit_settings(source, path, known, wanted, problems);
    if (!edited) return describe(problems.front());

    if (*edited != source)
        if (const auto failure = storage::replace_file(path, *edited, storage::Durability::durable))
            return run::diagnostic(*failure);
    known = wanted;
    return std::nullopt;
}

}  // namespace ark::app
