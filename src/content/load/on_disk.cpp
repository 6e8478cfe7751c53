// All that loading reads from a file system. A build that has none leaves out this file and packs/starter.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "content/load/load.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "content/load/toml/toml.hpp"

namespace ark {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

std::optional<std::string> read_within(const std::string& path, std::size_t limit, Problems& problems) {
    const std::unique_ptr<std::FILE, FileCloser> file{std::fopen(path.c_str(), "rb")};
    std::string text;
    std::array<char, 16384> chunk{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0 && text.size() <= limit)
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0) {
        const std::string cause = std::generic_category().message(errno);
        problems.push_back({{path}, "cannot be read: " + cause});
    } else if (text.size() > limit) {
        problems.push_back(too_large_file(path, limit));
    } else {
        return text;
    }
    return std::nullopt;
}

class FilesInFolder final : public PackFiles {
public:
    using PackFiles::PackFiles;

    std::vector<Entry> list(Problems& problems) const override {
        namespace fs = std::filesystem;
        const auto refuse = [&](Problem problem) {
            problems.push_back(std::move(problem));
            return std::vector<Entry>{};
        };
        std::vector<Entry> files;
        std::size_t entries = 0;
        try {
            for (fs::recursive_directory_iterator entry{folder()}; entry != decltype(entry){}; ++entry) {
                const fs::path& path = entry->path();
                if (++entries > max_folder_entries) return refuse(too_many_files(folder()));
                if (entry.depth() > max_folder_depth) return refuse(too_deep_folders(folder()));
                if (path.filename().string().starts_with('.')) entry.disable_recursion_pending();
                else if (entry->is_symlink()) problems.push_back(link_in_pack(path.string()));
                else if (entry->is_regular_file())
                    files.push_back({path.lexically_relative(folder()).generic_string(), entry->file_size()});
            }
        } catch (const fs::filesystem_error& error) {
            return refuse({{folder()}, "cannot be read: " + error.code().message()});
        }
        return files;
    }

    std::optional<std::string> read(const std::string& name, std::size_t limit, Problems& problems) const override {
        const std::string path = path_in(folder(), name);
        std::error_code error;
        if (const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
            exists(status) && !is_regular_file(status)) {
            problems.push_back({{path}, "must be a plain file; a pack reads nothing outside its own folder"});
            return std::nullopt;
        }
        return read_within(path, limit, problems);
    }
};

std::vector<std::string> pack_paths_on(const std::string& shelf) {
    namespace fs = std::filesystem;
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry{shelf, error}; entry != fs::directory_iterator{}; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') && (has_zip_name(name) || entry->is_directory(error)))
            paths.push_back(entry->path().string());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

}  // namespace

std::shared_ptr<const PackFiles> files_in_folder(std::string folder) {
    return std::make_shared<FilesInFolder>(std::move(folder));
}

std::optional<std::string> read_source(const std::string& path, Problems& problems) {
    return read_within(path, max_toml_bytes, problems);
}

std::optional<TomlNode> read_toml(const std::string& path, Problems& problems) {
    const auto text = read_source(path, problems);
    return text ? parse_toml(*text, path, problems) : std::nullopt;
}

std::optional<Scenario> read_scenario(const Content& content, const std::string& path, Problems& problems) {
    const auto text = read_source(path, problems);
    return text ? parse_scenario(content, *text, path, problems) : std::nullopt;
}

std::optional<Pack> open_pack(const std::string& path, Problems& problems) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) return open_pack_of(files_in_folder(path), problems);
    if (!has_zip_name(path)) {
        problems.push_back(
            {{path}, fmt::format("no such folder; a pack is a folder or a .zip file with a {}", manifest_name)});
    } else if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)) {
        problems.push_back({{path}, "must be a plain file"});
    } else if (std::optional<std::string> bytes = read_within(path, max_zip_bytes, problems)) {
        return open_zipped_pack(path, std::move(*bytes), problems);
    }
    return std::nullopt;
}

std::vector<Pack> find_packs(const std::vector<std::string>& shelves, Problems& problems) {
    std::vector<Pack> packs;
    for (const std::string& shelf : shelves) {
        std::vector<Pack> found;
        for (const std::string& path : pack_paths_on(shelf))
            if (std::optional<Pack> pack = open_pack(path, problems)) found.push_back(std::move(*pack));
        lay_shelf(packs, std::move(found), problems);
    }
    return packs;
}

std::optional<Library> load_core(const std::string& folder, const std::string& locales, Problems& problems) {
    const std::optional<Pack> pack = open_pack(folder, problems);
    return pack ? load_core(*pack, *files_in_folder(locales), problems) : std::nullopt;
}

Checked check_pack(const Library& builtin, const std::string& path, const std::vector<Pack>& available) {
    Problems problems;
    const std::optional<Pack> pack = open_pack(path, problems);
    return pack ? check_pack(builtin, *pack, available) : Checked{builtin, std::move(problems), "", false, false};
}

Checked check_core(const Library& builtin, const std::string& checkout) {
    const std::string folder = path_in(checkout, "data/core");
    const std::string locales = path_in(checkout, "locales");
    std::error_code error;
    if (!std::filesystem::is_directory(folder, error) || !std::filesystem::is_directory(locales, error))
        return {builtin, {}, std::string{core_pack}};
    Problems problems;
    const std::optional<Pack> pack = open_pack(folder, problems);
    return pack ? check_core(*pack, *files_in_folder(locales))
                : Checked{builtin, std::move(problems), std::string{core_pack}, false, false};
}

}  // namespace ark
