#pragma once

#include <map>
#include <set>

#include "run/disk.hpp"

namespace ark::run {

// The files of a store, by paths within it: on disk, in memory, or in memory over a disk that is only read.
class Folder {
public:
    Folder() = default;
    Folder(std::string root, bool writable) : root_(std::move(root)), writable_(writable) {}

    bool in_memory() const { return !writable_; }
    // For messages.
    std::string shown(const std::string& path) const { return root_ ? *root_ + '/' + path : path; }
    bool is_on_disk(const std::string& path) const;

    Result<std::string> read(const std::string& path, std::size_t limit) const;
    std::set<std::string> list(const std::string& folder) const;

    MaybeError replace(const std::string& path, std::string bytes, disk::Care care);
    MaybeError append(const std::string& path, disk::Descriptor& held, std::size_t size, std::string_view bytes,
                      disk::Care care);
    MaybeError remove(const std::string& path);
    // Drops what memory holds at or under the path.
    void forget(const std::string& path);

    MaybeError make_folder(const std::string& path) const;
    Result<disk::Descriptor> lock(const std::string& folder) const;
    bool is_locked(const std::string& folder) const;

private:
    std::optional<std::string> root_;
    bool writable_ = false;
    std::map<std::string, std::string> memory_;
    std::set<std::string> hidden_;  // On disk, but removed in memory.
};

}  // namespace ark::run
