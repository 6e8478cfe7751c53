#include "run/folder.hpp"

#include <algorithm>

namespace ark::run {

bool Folder::is_on_disk(const std::string& path) const {
    const auto covers = [&](const std::string& hidden) { return path == hidden || path.starts_with(hidden + '/'); };
    return root_ && !memory_.contains(path) && std::none_of(hidden_.begin(), hidden_.end(), covers);
}

Result<std::string> Folder::read(const std::string& path, std::size_t limit) const {
    if (is_on_disk(path)) return disk::read(shown(path), limit);
    const auto found = memory_.find(path);
    if (found == memory_.end()) return Error{ErrorCode::missing, {}, shown(path)};
    return found->second;
}

std::set<std::string> Folder::list(const std::string& folder) const {
    const std::string lead = folder + '/';
    std::set<std::string> names;
    if (is_on_disk(folder))
        for (const std::string& name : disk::list(shown(folder)))
            if (is_on_disk(lead + name)) names.insert(name);
    for (auto file = memory_.lower_bound(lead); file != memory_.end() && file->first.starts_with(lead); ++file)
        names.insert(file->first.substr(lead.size(), file->first.find('/', lead.size()) - lead.size()));
    return names;
}

MaybeError Folder::replace(const std::string& path, std::string bytes, disk::Care care) {
    if (writable_) return disk::replace(shown(path), bytes, care);
    memory_[path] = std::move(bytes);
    return std::nullopt;
}

MaybeError Folder::append(const std::string& path, disk::Descriptor& held, std::size_t size, std::string_view bytes,
                          disk::Care care) {
    if (writable_) return disk::append(shown(path), held, size, bytes, care);
    if (const auto file = memory_.find(path); file != memory_.end()) {
        file->second += bytes;
        return std::nullopt;
    }
    Result<std::string> whole = read(path, size);
    // Another process may have written to the disk's copy, and then the caller starts it anew.
    if (!whole) return Error{ErrorCode::missing, {}, shown(path)};
    return replace(path, std::move(whole->append(bytes)), care);
}

MaybeError Folder::remove(const std::string& path) {
    if (writable_) return disk::remove(shown(path));
    forget(path);
    if (root_ && list(path.substr(0, path.rfind('/'))).contains(path.substr(path.rfind('/') + 1))) hidden_.insert(path);
    return std::nullopt;
}

void Folder::forget(const std::string& path) {
    constexpr char after_slash = '/' + 1;
    memory_.erase(path);
    memory_.erase(memory_.lower_bound(path + '/'), memory_.lower_bound(path + after_slash));
}

MaybeError Folder::make_folder(const std::string& path) const {
    return writable_ ? disk::make_folder(shown(path)) : std::nullopt;
}

Result<disk::Descriptor> Folder::lock(const std::string& folder) const {
    if (writable_) return disk::lock(shown(folder));
    if (is_locked(folder)) return Error{ErrorCode::in_use, {}, shown(folder)};
    return disk::Descriptor{};
}

bool Folder::is_locked(const std::string& folder) const { return is_on_disk(folder) && disk::is_locked(shown(folder)); }

}  // namespace ark::run
