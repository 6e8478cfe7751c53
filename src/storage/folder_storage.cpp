#include "storage/folder_storage.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace ark::storage {
namespace {

// The system drops the lock with the descriptor, so a dead process leaves none behind.
class FolderLock final : public Lock {
public:
    FolderLock(std::string path, Descriptor folder) : path_(std::move(path)), folder_(std::move(folder)) {}

    bool holds() const override {
        struct stat named{};
        struct stat locked{};
        return ::stat(path_.c_str(), &named) == 0 && ::fstat(folder_.number(), &locked) == 0 &&
               named.st_dev == locked.st_dev && named.st_ino == locked.st_ino;
    }

private:
    std::string path_;
    Descriptor folder_;
};

}  // namespace

run::Result<std::string> FolderStorage::read(const std::string& path, std::size_t limit) const {
    return read_file(location(path), limit);
}

bool FolderStorage::exists(const std::string& path) const { return ::access(location(path).c_str(), F_OK) == 0; }

std::vector<std::string> FolderStorage::list(const std::string& folder) const { return list_folder(location(folder)); }

// A folder that was made without waiting for the disk, by this process or a killed one, is not yet safe in its parent.
void FolderStorage::sync_parents(const std::string& path) {
    std::error_code error;
    std::filesystem::path folder = std::filesystem::absolute(location(path), error).parent_path();
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        if (synced_.insert(folder.string()).second) sync_folder(folder.string());
    }
}

run::MaybeError FolderStorage::write(const std::string& path, std::string_view bytes, Durability durability) {
    if (run::MaybeError failure = replace_file(location(path), bytes, durability)) return failure;
    if (durability == Durability::durable) sync_parents(path);
    return std::nullopt;
}

// A file that is replaced keeps its permissions, so they are set before it holds anything.
run::MaybeError FolderStorage::write_secret(const std::string& path, std::string_view bytes) {
    const std::string file = location(path);
    if (run::MaybeError failure = create_parents(file, Durability::durable)) return failure;
    const Descriptor first = open_file(file, O_WRONLY | O_CREAT);
    if (!first || ::fchmod(first.number(), S_IRUSR | S_IWUSR) != 0) return write_error(file);
    return write(path, bytes, Durability::durable);
}

run::MaybeError FolderStorage::append(const std::string& path, std::size_t size, std::string_view bytes,
                                      Durability durability) {
    // The path is looked up each time, as an open file would follow a folder that has been moved away.
    const std::string file = location(path);
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) return errno == ENOENT ? read_error(file) : write_error(file);
    if (static_cast<std::size_t>(status.st_size) != size) return read_error(file, ENOENT);
    if (const std::pair inode{status.st_dev, status.st_ino}; !appended_ || inode != appended_inode_) {
        appended_ = {};
        appended_ = open_file(file, O_WRONLY);
        appended_inode_ = inode;
        if (!appended_) return write_error(file);
    }
    if (write_at(appended_, size, bytes) && (durability == Durability::quick || ::fdatasync(appended_.number()) == 0))
        return std::nullopt;
    const run::Error error = write_error(file);
    return ::ftruncate(appended_.number(), static_cast<off_t>(size)) == 0 ? error : write_error(file);
}

run::MaybeError FolderStorage::remove(const std::string& path) { return remove_path(location(path)); }

run::MaybeError FolderStorage::create_folder(const std::string& path) {
    const std::string folder = location(path);
    synced_.clear();
    if (run::MaybeError failure = create_parents(folder, Durability::quick)) return failure;
    if (::mkdir(folder.c_str(), private_folder) == 0) return std::nullopt;
    return errno == EEXIST ? run::Error{run::ErrorCode::in_use, {}, folder} : write_error(folder);
}

run::Result<std::unique_ptr<Lock>> FolderStorage::lock(const std::string& folder) {
    const std::string path = location(folder);
    Descriptor held = open_file(path, O_RDONLY | O_DIRECTORY);
    if (!held) return read_error(path);
    // Some network file systems have no locks, which is no reason not to play.
    if (::flock(held.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return run::Error{run::ErrorCode::in_use, {}, path};
    return std::unique_ptr<Lock>(std::make_unique<FolderLock>(path, std::move(held)));
}

bool FolderStorage::is_locked(const std::string& folder) const {
    const Descriptor probe = open_file(location(folder), O_RDONLY | O_DIRECTORY);
    return probe && ::flock(probe.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace ark::storage
