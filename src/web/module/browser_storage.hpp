#pragma once

#include <set>

#include "storage/memory_storage.hpp"
#include "web/module/messages.hpp"

// The saves in a browser. They are read from a copy in memory, since the browser's own storage only answers later.
// The page is told every change, and shows no frame before it has stored those that came before it.
namespace ark::web {

class BrowserStorage final : public storage::Storage {
public:
    // What was stored before this visit, or has just been by another tab.
    void take(const Change& change, std::string_view bytes);
    // Until it is called, changes end with the module, and the page hears of none.
    void begin_persisting() { persists_ = true; }

    bool persists() const override { return persists_; }
    std::string location(const std::string& /*path*/) const override { return {}; }

    run::Result<std::string> read(const std::string& path, std::size_t limit) const override {
        return files_.read(path, limit);
    }
    bool exists(const std::string& path) const override { return files_.exists(path); }
    std::vector<std::string> list(const std::string& folder) const override { return files_.list(folder); }

    run::MaybeError write(const std::string& path, std::string_view bytes, storage::Durability durability) override;
    run::MaybeError append(const std::string& path, std::size_t size, std::string_view bytes,
                           storage::Durability durability) override;
    run::MaybeError remove(const std::string& path) override;

    run::MaybeError create_folder(const std::string& path) override;
    run::Result<std::unique_ptr<storage::Lock>> lock(const std::string& folder) override;
    bool is_locked(const std::string& folder) const override {
        return held_here_.contains(folder) || held_elsewhere_.contains(folder);
    }

private:
    class HeldFolder;

    run::MaybeError apply(const Change& change, std::string_view bytes);
    run::MaybeError make(const Change& change, std::string_view bytes = {});

    storage::MemoryStorage files_;
    std::set<std::string> held_here_;
    std::set<std::string> held_elsewhere_;
    bool persists_ = false;
};

}  // namespace ark::web
