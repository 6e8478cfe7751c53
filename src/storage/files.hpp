#pragma once

#include <sys/types.h>

#include <cerrno>
#include <utility>

#include "storage/storage.hpp"

// Reading and safely replacing the system's files, with its failures as Errors.
namespace ark::storage {

// An open file, which it closes.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_ = -1;
};

Descriptor open_file(const std::string& path, int flags);
bool write_at(const Descriptor& file, std::size_t offset, std::string_view bytes);
run::Error read_error(const std::string& path, int error = errno);
run::Error write_error(const std::string& path, int error = errno);

run::Result<std::string> read_file(const std::string& path, std::size_t limit);
// None if it is not there.
std::vector<std::string> list_folder(const std::string& folder);

// As the XDG specification asks of the folders for a user's data and settings.
inline constexpr mode_t private_folder = 0700;
inline constexpr mode_t shared_folder = 0777;

run::MaybeError create_parents(const std::string& path, Durability durability, mode_t mode = private_folder);
void sync_folder(const std::string& folder);

// Leaves either the old file or the whole new one, whenever it is interrupted. The new one has the old one's
// permissions, and a symbolic link stays one. A durable write also clears its folder of the drafts of dead processes.
run::MaybeError replace_file(const std::string& path, std::string_view bytes, Durability durability,
                             mode_t folder_mode = private_folder);
// A file, or a folder and all in it, which vanishes in one step.
run::MaybeError remove_path(const std::string& path);

}  // namespace ark::storage
