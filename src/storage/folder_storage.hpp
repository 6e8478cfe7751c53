#pragma once

#include <set>

#include "storage/files.hpp"

// Storage in a folder of the file system, which several processes may share. The folder is made when first written to.
namespace ark::storage {

class FolderStorage final : public Storage {
public:
    explicit FolderStorage(std::string root) : root_(std::move(root)) {}

    bool persists() const override { return true; }
    std::string location(const std::string& path) const override { return root_ + '/' + path; }

    run::Result<std::string> read(const std::string& path, std::size_t limit) const override;
    bool exists(const std::string& path) const override;
    std::vector<std::string> list(const std::string& folder) const override;

    run::MaybeError write(const std::string& path, std::string_view bytes, Durability durability) override;
    run::MaybeError write_secret(const std::string& path, std::string_view bytes) override;
    run::MaybeError append(const std::string& path, std::size_t size, std::string_view bytes,
                           Durability durability) override;
    run::MaybeError remove(const std::string& path) override;

    run::MaybeError create_folder(const std::string& path) override;
    run::Result<std::unique_ptr<Lock>> lock(const std::string& folder) override;
    bool is_locked(const std::string& folder) const override;

private:
    void sync_parents(const std::string& path);

    std::string root_;
    std::set<std::string> synced_;  // Folders whose entries have not changed since.
    // The file that was last appended to stays open, as a turn waits for each append.
    Descriptor appended_;
    std::pair<dev_t, ino_t> appended_inode_;
};

}  // namespace ark::storage
