#include "storage/memory_storage.hpp"

#include <algorithm>

namespace ark::storage {
namespace {

class MemoryLock final : public Lock {
public:
    bool holds() const override { return true; }
};

// The entries under a folder.
template <class Files>
auto entries_in(Files& files, const std::string& folder) {
    constexpr char after_slash = '/' + 1;
    return std::pair{files.lower_bound(folder + '/'), files.lower_bound(folder + after_slash)};
}

}  // namespace

bool MemoryStorage::shows_through(const std::string& path) const {
    const auto covers = [&](const std::string& hidden) { return path == hidden || path.starts_with(hidden + '/'); };
    return beneath_ && !files_.contains(path) && std::ranges::none_of(hidden_, covers);
}

std::string MemoryStorage::location(const std::string& path) const {
    return shows_through(path) && beneath_->exists(path) ? beneath_->location(path) : "";
}

run::Result<std::string> MemoryStorage::read(const std::string& path, std::size_t limit) const {
    if (shows_through(path)) return beneath_->read(path, limit);
    const auto found = files_.find(path);
    if (found == files_.end()) return run::Error{run::ErrorCode::missing, {}, path};
    return found->second;
}

bool MemoryStorage::exists(const std::string& path) const {
    const auto [first, end] = entries_in(files_, path);
    return files_.contains(path) || first != end || (shows_through(path) && beneath_->exists(path));
}

std::vector<std::string> MemoryStorage::list(const std::string& folder) const {
    const std::string lead = folder + '/';
    std::set<std::string> names;
    if (shows_through(folder))
        for (const std::string& name : beneath_->list(folder))
            if (shows_through(lead + name)) names.insert(name);
    for (auto [file, end] = entries_in(files_, folder); file != end; ++file)
        names.insert(file->first.substr(lead.size(), file->first.find('/', lead.size()) - lead.size()));
    names.erase("");
    return {names.begin(), names.end()};
}

run::MaybeError MemoryStorage::write(const std::string& path, std::string_view bytes, Durability /*durability*/) {
    files_[path] = bytes;
    return std::nullopt;
}

run::MaybeError MemoryStorage::append(const std::string& path, std::size_t size, std::string_view bytes,
                                      Durability /*durability*/) {
    if (shows_through(path))
        if (run::Result<std::string> copy = beneath_->read(path, size); copy && copy->size() == size)
            files_[path] = std::move(*copy);
    const auto file = files_.find(path);
    if (file == files_.end() || file->second.size() != size) return run::Error{run::ErrorCode::missing, {}, path};
    file->second += bytes;
    return std::nullopt;
}

run::MaybeError MemoryStorage::remove(const std::string& path) {
    files_.erase(path);
    const auto [first, end] = entries_in(files_, path);
    files_.erase(first, end);
    if (exists(path)) hidden_.insert(path);
    return std::nullopt;
}

run::MaybeError MemoryStorage::create_folder(const std::string& path) {
    if (exists(path)) return run::Error{run::ErrorCode::in_use, {}, path};
    files_[path + '/'];
    return std::nullopt;
}

run::Result<std::unique_ptr<Lock>> MemoryStorage::lock(const std::string& /*folder*/) {
    return std::unique_ptr<Lock>(std::make_unique<MemoryLock>());
}

}  // namespace ark::storage
