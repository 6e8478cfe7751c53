#include "run/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace ark::run::disk {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t read_chunk = std::size_t{64} << 10U;

Error reading_fault(const std::string& path, int error = errno) {
    if (error == ENOENT) return {ErrorCode::missing, {}, path};
    return {ErrorCode::unreadable, as_detail(std::generic_category().message(error)), path};
}

Error writing_fault(const std::string& path, int error = errno) {
    if (error == ENOSPC || error == EDQUOT || error == EFBIG) return {ErrorCode::disk_full, {}, path};
    if (error == EROFS || error == EACCES || error == EPERM) return {ErrorCode::read_only, {}, path};
    return {ErrorCode::unwritable, as_detail(std::generic_category().message(error)), path};
}

Descriptor open_path(const std::string& path, int flags) {
    return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));  // NOLINT(cppcoreguidelines-pro-type-vararg)
}

// Not once it has been deleted or replaced.
bool has_name(const Descriptor& file) {
    struct stat status{};
    return file && ::fstat(file.number(), &status) == 0 && status.st_nlink > 0;
}

MaybeError make_parents(const std::string& path) {
    const fs::path parent = fs::path(path).parent_path();
    std::error_code error;
    fs::create_directories(parent, error);
    return error ? MaybeError{writing_fault(parent.string(), error.value())} : std::nullopt;
}

MaybeError write_draft(const std::string& draft, std::string_view bytes, Care care) {
    const Descriptor file = open_path(draft, O_WRONLY | O_CREAT | O_TRUNC);
    if (!file || !write_at(file, 0, bytes)) return writing_fault(draft);
    if (care == Care::quick) return std::nullopt;
    const Result<std::string> written = read(draft, bytes.size());
    if (!written || *written != bytes) return writing_fault(draft, EIO);
    return ::fsync(file.number()) == 0 ? std::nullopt : MaybeError{writing_fault(draft)};
}

// Beside the path, hidden from lists, and this process's own.
std::string scratch_name(const std::string& path) {
    return fs::path(path).replace_filename(fmt::format(".draft-{}", ::getpid())).string();
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

Error too_large(std::size_t limit) { return {ErrorCode::too_large, fmt::format("{} MiB", limit >> 20U)}; }

Result<std::string> read(const std::string& path, std::size_t limit) {
    const Descriptor file = open_path(path, O_RDONLY);
    struct stat status{};
    if (!file || ::fstat(file.number(), &status) != 0) return reading_fault(path);

    // A pipe has no size, so the limit is watched while reading too.
    std::string bytes;
    std::size_t size = 0;
    for (auto expected = static_cast<std::size_t>(status.st_size); expected <= limit; expected = size) {
        bytes.resize(expected + read_chunk);
        const ssize_t got = ::read(file.number(), &bytes[size], bytes.size() - size);
        if (got < 0) return reading_fault(path);
        size += static_cast<std::size_t>(got);
        bytes.resize(size);
        if (got == 0) return bytes;
    }
    return too_large(limit).in(path);
}

std::vector<std::string> list(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator{};
         entry.increment(error))
        names.push_back(entry->path().filename().string());
    return names;
}

MaybeError replace(const std::string& path, std::string_view bytes, Care care) {
    if (MaybeError failure = make_parents(path)) return failure;
    const std::string draft = scratch_name(path);
    MaybeError failure = write_draft(draft, bytes, care);
    if (!failure && ::rename(draft.c_str(), path.c_str()) != 0) failure = writing_fault(path);
    if (failure) {
        ::unlink(draft.c_str());
        return failure->in(path);
    }
    if (care == Care::durable) ::fsync(open_path(fs::path(path).parent_path().string(), O_RDONLY).number());
    return std::nullopt;
}

MaybeError append(const std::string& path, Descriptor& held, std::size_t size, std::string_view bytes, Care care) {
    if (care == Care::durable || !has_name(held)) held = open_path(path, O_WRONLY);
    if (!held) return errno == ENOENT ? reading_fault(path) : writing_fault(path);
    if (write_at(held, size, bytes) && (care == Care::quick || ::fdatasync(held.number()) == 0)) return std::nullopt;
    const Error fault = writing_fault(path);
    return ::ftruncate(held.number(), static_cast<off_t>(size)) == 0 ? fault : writing_fault(path);
}

MaybeError remove(const std::string& path) {
    const std::string gone = scratch_name(path);
    std::error_code ignored;
    fs::remove_all(gone, ignored);
    if (::rename(path.c_str(), gone.c_str()) != 0)
        return errno == ENOENT ? std::nullopt : MaybeError{writing_fault(path)};
    fs::remove_all(gone, ignored);
    return std::nullopt;
}

Descriptor scratch_file() { return open_path(P_tmpdir, O_TMPFILE | O_RDWR | O_EXCL); }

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

void read_at(const Descriptor& file, std::size_t offset, std::span<char> bytes) {
    const ssize_t got = ::pread(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (got != std::ssize(bytes))
        throw std::system_error(got < 0 ? errno : EIO, std::generic_category(), "a scratch file");
}

MaybeError make_folder(const std::string& path) {
    if (MaybeError failure = make_parents(path)) return failure;
    if (::mkdir(path.c_str(), 0777) == 0) return std::nullopt;
    return errno == EEXIST ? Error{ErrorCode::in_use, {}, path} : writing_fault(path);
}

Result<Descriptor> lock(const std::string& folder) {
    Descriptor held = open_path(folder, O_RDONLY | O_DIRECTORY);
    if (!held) return reading_fault(folder);
    // Some network file systems have no locks, which is no reason not to play.
    if (::flock(held.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return Error{ErrorCode::in_use, {}, folder};
    return held;
}

bool is_locked(const std::string& folder) {
    const Descriptor probe = open_path(folder, O_RDONLY | O_DIRECTORY);
    return probe && ::flock(probe.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace ark::run::disk
