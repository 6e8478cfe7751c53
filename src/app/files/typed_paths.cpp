#include "app/files/typed_paths.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "app/environment.hpp"
#include "app/output.hpp"
#include "storage/files.hpp"

namespace ark::app {
namespace {

constexpr int most_numbered_names = 1000;

std::filesystem::path meant_path(std::string typed) {
    if (typed.size() > 2 && typed.front() == typed.back() && (typed.front() == '\'' || typed.front() == '"'))
        typed = typed.substr(1, typed.size() - 2);
    if (const std::optional<std::string> home = home_folder(); home && (typed == "~" || typed.starts_with("~/")))
        typed.replace(0, 1, *home);
    return typed;
}

run::Result<std::string> write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    const storage::Descriptor file = storage::open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (file && storage::write_at(file, 0, bytes) && ::fsync(file.number()) == 0) {
        std::error_code ignored;
        return std::filesystem::absolute(path, ignored).lexically_normal().string();
    }
    const int error = errno;
    if (file) ::unlink(path.c_str());
    return run::Error{error == EEXIST ? run::ErrorCode::in_use : run::ErrorCode::unwritable, error_text(error), path};
}

}  // namespace

// Piped lines may be someone else's, and a new file such as ~/.bash_login could do harm.
bool TypedPaths::may_create(std::string_view typed) const {
    return !is_piped_ || typed.empty() || (typed.ends_with(".arkrun") && typed.find('/') == std::string_view::npos);
}

run::Result<std::string> TypedPaths::read(const std::string& typed, std::size_t limit) {
    const std::filesystem::path path = meant_path(typed);
    std::error_code ignored;
    // A pipe or a terminal would hold up the game.
    if (std::filesystem::is_other(path, ignored)) return storage::read_error(path, EINVAL);
    return storage::read_file(path, limit);
}

run::Result<std::string> TypedPaths::create(const std::string& typed, const std::string& name, std::string_view bytes) {
    const std::filesystem::path path = meant_path(typed);
    std::error_code ignored;
    if (!typed.empty() && !std::filesystem::is_directory(path, ignored)) return write_new_file(path, bytes);

    const std::filesystem::path first{name};
    run::Result<std::string> written = write_new_file(path / first, bytes);
    for (int number = 2; !written && written.error().code == run::ErrorCode::in_use && number < most_numbered_names;
         ++number)
        written = write_new_file(
            path / fmt::format("{}-{}{}", first.stem().string(), number, first.extension().string()), bytes);
    return written;
}

}  // namespace ark::app
