#include "app/files/input_files.hpp"

#include <unistd.h>

#include <fstream>

#include "app/environment.hpp"
#include "base/strings.hpp"
#include "content/load/packs/pack_files.hpp"

namespace ark::app {

InputFiles::InputFiles(const Options& options) {
    if (struct stat input{}; fstat(STDIN_FILENO, &input) == 0) files_.emplace(input.st_dev, input.st_ino);
    if (options.scenario) add(*options.scenario);
    if (const std::optional<std::string> settings = settings_path()) add(*settings);

    std::vector<std::string> folders = options.packs;
    folders.push_back(shipped_packs_folder());
    if (const std::optional<std::string> folder = data_folder()) folders.push_back(*folder + "/packs");
    Problems ignored;
    for (const std::string& folder : folders) {
        add(folder);  // It may be a zip file.
        for (const PackFiles::Entry& file : files_in_folder(folder)->list(ignored)) add(path_in(folder, file.name));
    }
}

void InputFiles::add(const std::string& path) {
    if (struct stat file{}; stat(path.c_str(), &file) == 0) files_.emplace(file.st_dev, file.st_ino);
}

bool file_starts_with(const std::string& path, std::string_view start) {
    constexpr std::size_t room_for_bom = 3;
    std::string first(start.size() + room_for_bom, '\0');
    std::ifstream(path, std::ios::binary).read(first.data(), std::ssize(first));
    return without_bom(first).starts_with(start);
}

}  // namespace ark::app
