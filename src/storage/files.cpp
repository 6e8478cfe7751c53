#include "storage/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <system_error>

namespace ark::storage {
namespace {

namespace fs = std::filesystem;
using run::Error;
using run::ErrorCode;
using run::MaybeError;

constexpr std::size_t read_chunk = std::size_t{16} << 10U;
constexpr std::string_view draft_prefix = ".draft-";

std::string folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path().string() : "."; }

// Beside the path, and no other process's or thread's.
std::string draft_name(const fs::path& path) {
    static std::atomic<unsigned> count;
    return fmt::format("{}/{}{}-{}", folder_of(path), draft_prefix, ::getpid(), count++);
}

// A writer locks its draft, and the system drops the lock when the writer dies.
void remove_dead_drafts(const std::string& folder) {
    for (const std::string& name : list_folder(folder)) {
        if (!name.starts_with(draft_prefix)) continue;
        const fs::path path = fs::path(folder) / name;
        const Descriptor draft = open_file(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        std::error_code ignored;
        if (draft && ::flock(draft.number(), LOCK_EX | LOCK_NB) == 0) fs::remove_all(path, ignored);
    }
}

struct DraftFile {
    std::string path;
    Descriptor file;
};

DraftFile open_draft(const fs::path& beside) {
    for (;;) {
        DraftFile draft{draft_name(beside), {}};
        draft.file = open_file(draft.path, O_WRONLY | O_CREAT | O_EXCL);
        if (!draft.file && errno == EEXIST) continue;
        if (!draft.file) return draft;
        ::flock(draft.file.number(), LOCK_EX);
        // Until it was locked, another process could take it for a dead one's.
        struct stat status{};
        if (::fstat(draft.file.number(), &status) != 0 || status.st_nlink > 0) return draft;
    }
}

MaybeError fill_draft(const DraftFile& draft, const fs::path& target, std::string_view bytes, Durability durability) {
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0) ::fchmod(draft.file.number(), old.st_mode & ACCESSPERMS);
    if (!write_at(draft.file, 0, bytes)) return write_error(draft.path);
    if (durability == Durability::quick) return std::nullopt;
    const run::Result<std::string> written = read_file(draft.path, bytes.size());
    if (!written || *written != bytes) return write_error(draft.path, EIO);
    return ::fsync(draft.file.number()) == 0 ? std::nullopt : MaybeError{write_error(draft.path)};
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

Descriptor open_file(const std::string& path, int flags) {
    return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));
}

bool write_at(const Descriptor& file, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
        offset += static_cast<std::size_t>(written);
    }
    return true;
}

Error read_error(const std::string& path, int error) {
    if (error == ENOENT) return {ErrorCode::missing, {}, path};
    return {ErrorCode::unreadable, run::as_detail(std::generic_category().message(error)), path};
}

Error write_error(const std::string& path, int error) {
    if (error == ENOSPC || error == EDQUOT || error == EFBIG) return {ErrorCode::disk_full, {}, path};
    if (error == EROFS || error == EACCES || error == EPERM) return {ErrorCode::read_only, {}, path};
    return {ErrorCode::unwritable, run::as_detail(std::generic_category().message(error)), path};
}

run::Result<std::string> read_file(const std::string& path, std::size_t limit) {
    const Descriptor file = open_file(path, O_RDONLY);
    struct stat status{};
    if (!file || ::fstat(file.number(), &status) != 0) return read_error(path);

    // A pipe has no size, so the limit is watched while reading too.
    std::string bytes;
    std::size_t size = 0;
    for (auto expected = static_cast<std::size_t>(status.st_size); expected <= limit; expected = size) {
        if (size == bytes.size()) bytes.resize(expected + read_chunk);
        const ssize_t got = ::read(file.number(), &bytes[size], bytes.size() - size);
        if (got < 0) return read_error(path);
        size += static_cast<std::size_t>(got);
        if (got > 0) continue;
        bytes.resize(size);
        return bytes;
    }
    return run::too_large(limit).in(path);
}

std::vector<std::string> list_folder(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator{};
         entry.increment(error))
        names.push_back(entry->path().filename().string());
    return names;
}

void sync_folder(const std::string& folder) { ::fsync(open_file(folder, O_RDONLY | O_DIRECTORY).number()); }

MaybeError create_parents(const std::string& path, Durability durability, mode_t mode) {
    const std::string folder = folder_of(path);
    if (::access(folder.c_str(), F_OK) == 0) return std::nullopt;
    if (errno != ENOENT || folder == path) return write_error(folder);
    if (MaybeError failure = create_parents(folder, durability, mode)) return failure;
    if (::mkdir(folder.c_str(), mode) != 0 && errno != EEXIST) return write_error(folder);
    if (durability == Durability::durable) sync_folder(folder_of(folder));
    return std::nullopt;
}

MaybeError replace_file(const std::string& path, std::string_view bytes, Durability durability, mode_t folder_mode) {
    if (MaybeError failure = create_parents(path, durability, folder_mode)) return failure;
    std::error_code error;
    fs::path target = path;
    if (fs::is_symlink(target, error))
        target = fs::weakly_canonical(folder_of(path) / fs::read_symlink(path, error), error);
    if (durability == Durability::durable) remove_dead_drafts(folder_of(target));

    const DraftFile draft = open_draft(target);
    if (!draft.file) return write_error(path);
    MaybeError failure = fill_draft(draft, target, bytes, durability);
    if (!failure && ::rename(draft.path.c_str(), target.c_str()) != 0) failure = write_error(path);
    if (failure) {
        ::unlink(draft.path.c_str());
        return failure->in(path);
    }
    if (durability == Durability::durable) sync_folder(folder_of(target));
    return std::nullopt;
}

MaybeError remove_path(const std::string& path) {
    const std::string gone = draft_name(path);
    if (::rename(path.c_str(), gone.c_str()) != 0)
        return errno == ENOENT ? std::nullopt : MaybeError{write_error(path)};
    std::error_code ignored;
    fs::remove_all(gone, ignored);
    remove_dead_drafts(folder_of(path));
    return std::nullopt;
}

}  // namespace ark::storage
