#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/library.hpp"
#include "content/problem.hpp"

// The files of a pack, wherever they are: in a folder, in a zip file or in memory.
namespace ark {

inline constexpr std::size_t max_folder_entries = 4096;
inline constexpr int max_folder_depth = 8;
inline constexpr std::uintmax_t max_folder_bytes = std::uintmax_t{16} << 20U;

// Problems name a file as below the pack's `folder`.
class PackFiles {
public:
    struct Entry {
        std::string name;  // Within the pack, with `/` between its parts.
        std::uint64_t size = 0;
    };

    explicit PackFiles(std::string folder) : folder_(std::move(folder)) {}
    virtual ~PackFiles() = default;

    const std::string& folder() const { return folder_; }
    // In any order; none if they are past a limit. Names that start with a dot are passed over.
    virtual std::vector<Entry> list(Problems& problems) const = 0;
    virtual std::optional<std::string> read(const std::string& name, std::size_t limit, Problems& problems) const = 0;

private:
    std::string folder_;
};

std::shared_ptr<const PackFiles> files_in_memory(std::string folder, std::vector<PackSource::File> files);
// On disk. Symbolic links are refused, as they could lead out of the folder.
std::shared_ptr<const PackFiles> files_in_folder(std::string folder);

// The names of the files that loading reads, sorted; none if they are too large together.
std::vector<std::string> source_names(const PackFiles& files, Problems& problems);

std::string path_in(const std::string& folder, std::string_view name);

// For each kind of PackFiles to say alike.
Problem too_many_files(const std::string& folder);
Problem too_deep_folders(const std::string& folder);
Problem too_large_file(const std::string& path, std::size_t limit);
Problem missing_file(const std::string& path);
Problem link_in_pack(const std::string& path);

}  // namespace ark
