#include "content/load/packs/pack_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/programs/program_files.hpp"

namespace ark {
namespace {

class FilesInMemory final : public PackFiles {
public:
    FilesInMemory(std::string folder, std::vector<PackSource::File> files)
        : PackFiles(std::move(folder)), files_(std::move(files)) {}

    std::vector<Entry> list(Problems& /*problems*/) const override {
        std::vector<Entry> entries;
        entries.reserve(files_.size());
        for (const PackSource::File& file : files_) entries.push_back({file.name, file.text.size()});
        return entries;
    }

    std::optional<std::string> read(const std::string& name, std::size_t limit, Problems& problems) const override {
        const PackSource::File* file = find_by(files_, &PackSource::File::name, name);
        if (file != nullptr && file->text.size() <= limit) return file->text;
        const std::string path = path_in(folder(), name);
        problems.push_back(file == nullptr ? missing_file(path) : too_large_file(path, limit));
        return std::nullopt;
    }

private:
    std::vector<PackSource::File> files_;
};

bool is_source_name(std::string_view name) { return ascii_lower(name).ends_with(".toml") || is_program_name(name); }

}  // namespace

std::shared_ptr<const PackFiles> files_in_memory(std::string folder, std::vector<PackSource::File> files) {
    return std::make_shared<FilesInMemory>(std::move(folder), std::move(files));
}

std::vector<std::string> source_names(const PackFiles& files, Problems& problems) {
    std::vector<std::string> names;
    std::uintmax_t bytes = 0;
    for (PackFiles::Entry& entry : files.list(problems)) {
        if (!is_source_name(entry.name)) continue;
        bytes += entry.size;
        names.push_back(std::move(entry.name));
    }
    if (bytes > max_folder_bytes) {
        problems.push_back(
            {{files.folder()}, fmt::format("holds more than {} bytes of TOML and scripts", max_folder_bytes)});
        return {};
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::string path_in(const std::string& folder, std::string_view name) {
    return fmt::format("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", name);
}

Problem too_many_files(const std::string& folder) {
    return {{folder}, fmt::format("holds more than {} files", max_folder_entries)};
}

Problem too_deep_folders(const std::string& folder) {
    return {{folder}, fmt::format("has folders more than {} deep", max_folder_depth)};
}

Problem too_large_file(const std::string& path, std::size_t limit) {
    return {{path, 1, 1}, fmt::format("the file is larger than {} bytes", limit)};
}

Problem missing_file(const std::string& path) { return {{path}, "cannot be read: No such file or directory"}; }

Problem link_in_pack(const std::string& path) {
    return {{path}, "is a symbolic link; a pack reads nothing outside its own folder"};
}

}  // namespace ark
