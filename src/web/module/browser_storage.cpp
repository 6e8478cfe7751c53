#include "web/module/browser_storage.hpp"

#include "web/module/page.hpp"

namespace ark::web {

using storage::Durability;

// If another tab takes the folder over, the page stops the game. So while it runs, this holds.
class BrowserStorage::HeldFolder final : public storage::Lock {
public:
    HeldFolder(BrowserStorage& storage, std::string folder) : storage_(&storage), folder_(std::move(folder)) {
        storage_->held_here_.insert(folder_);
        storage_->make({ChangeKind::lock, folder_});
    }
    HeldFolder(const HeldFolder&) = delete;
    HeldFolder& operator=(const HeldFolder&) = delete;
    ~HeldFolder() override {
        storage_->held_here_.erase(folder_);
        storage_->make({ChangeKind::unlock, folder_});
    }

    bool holds() const override { return true; }

private:
    BrowserStorage* storage_;
    std::string folder_;
};

run::MaybeError BrowserStorage::apply(const Change& change, std::string_view bytes) {
    switch (change.kind) {
        case ChangeKind::write: return files_.write(change.path, bytes, Durability::quick);
        case ChangeKind::append: return files_.append(change.path, change.offset, bytes, Durability::quick);
        case ChangeKind::remove: return files_.remove(change.path);
        case ChangeKind::create_folder: return files_.create_folder(change.path);
        case ChangeKind::lock:
        case ChangeKind::unlock: break;
    }
    return std::nullopt;
}

// A change may come twice while the page loads, and then fails or does the same again.
void BrowserStorage::take(const Change& change, std::string_view bytes) {
    if (change.kind == ChangeKind::lock) held_elsewhere_.insert(change.path);
    if (change.kind == ChangeKind::unlock) held_elsewhere_.erase(change.path);
    apply(change, bytes);
}

run::MaybeError BrowserStorage::make(const Change& change, std::string_view bytes) {
    run::MaybeError failure = apply(change, bytes);
    if (!failure && persists_) tell(change, bytes);
    return failure;
}

run::MaybeError BrowserStorage::write(const std::string& path, std::string_view bytes, Durability /*durability*/) {
    return make({ChangeKind::write, path}, bytes);
}

// Each append is a record of its own in the browser, and slows the next visit. A durable one joins them up.
run::MaybeError BrowserStorage::append(const std::string& path, std::size_t size, std::string_view bytes,
                                       Durability durability) {
    const Change change{ChangeKind::append, path, static_cast<int>(size)};
    if (durability == Durability::quick) return make(change, bytes);
    if (run::MaybeError failure = apply(change, bytes)) return failure;
    const run::Result<std::string> whole = read(path, size + bytes.size());
    return whole ? write(path, *whole, durability) : whole.error();
}

run::MaybeError BrowserStorage::remove(const std::string& path) { return make({ChangeKind::remove, path}); }

run::MaybeError BrowserStorage::create_folder(const std::string& path) {
    return make({ChangeKind::create_folder, path});
}

run::Result<std::unique_ptr<storage::Lock>> BrowserStorage::lock(const std::string& folder) {
    if (is_locked(folder)) return run::Error{run::ErrorCode::in_use};
    return std::unique_ptr<storage::Lock>(std::make_unique<HeldFolder>(*this, folder));
}

}  // namespace ark::web
