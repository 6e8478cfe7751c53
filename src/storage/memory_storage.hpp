#pragma once

#include <map>
#include <set>

#include "storage/storage.hpp"

// Storage that ends with the process. It may lie over another, which it reads and never changes.
namespace ark::storage {

class MemoryStorage final : public Storage {
public:
    explicit MemoryStorage(std::unique_ptr<const Storage> beneath = nullptr) : beneath_(std::move(beneath)) {}

    bool persists() const override { return false; }
    // Empty for what is only in memory.
    std::string location(const std::string& path) const override;

    run::Result<std::string> read(const std::string& path, std::size_t limit) const override;
    bool exists(const std::string& path) const override;
    std::vector<std::string> list(const std::string& folder) const override;

    run::MaybeError write(const std::string& path, std::string_view bytes, Durability durability) override;
    run::MaybeError append(const std::string& path, std::size_t size, std::string_view bytes,
                           Durability durability) override;
    run::MaybeError remove(const std::string& path) override;

    run::MaybeError create_folder(const std::string& path) override;
    // Nobody else can write here, and reading beneath needs no lock.
    run::Result<std::unique_ptr<Lock>> lock(const std::string& folder) override;
    bool is_locked(const std::string& /*folder*/) const override { return false; }

private:
    bool shows_through(const std::string& path) const;

    std::unique_ptr<const Storage> beneath_;
    std::map<std::string, std::string> files_;  // A folder that was created is an entry that ends in `/`.
    std::set<std::string> hidden_;              // Beneath, but removed here.
};

}  // namespace ark::storage
