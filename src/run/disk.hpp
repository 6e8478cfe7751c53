#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "run/error.hpp"

// Files, with the system's errors as Faults.
namespace ark::run::disk {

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

// `quick` survives the death of the process, and `durable` that of the machine.
enum class Care : std::uint8_t { quick, durable };

Error too_large(std::size_t limit);

Result<std::string> read(const std::string& path, std::size_t limit);
// The names in a folder; none if it is not there.
std::vector<std::string> list(const std::string& folder);

// Leaves either the old file or the whole new one, whenever it is interrupted. Makes the folders on the way.
MaybeError replace(const std::string& path, std::string_view bytes, Care care);
// To a file of this size, which it keeps if the write fails.
// `held` keeps the file open from one quick append to the next.
MaybeError append(const std::string& path, Descriptor& held, std::size_t size, std::string_view bytes, Care care);
// A file, or a folder and all in it, which vanishes in one step.
MaybeError remove(const std::string& path);

// A file with no name, which goes with its descriptor; none if the system has no room for one.
Descriptor scratch_file();
bool write_at(const Descriptor& file, std::size_t offset, std::string_view bytes);
// Throws std::system_error unless it can fill the span.
void read_at(const Descriptor& file, std::size_t offset, std::span<char> bytes);

// Trouble::in_use if it is there already.
MaybeError make_folder(const std::string& path);
// The system drops the lock with the descriptor, so a dead process leaves none behind.
Result<Descriptor> lock(const std::string& folder);
bool is_locked(const std::string& folder);

}  // namespace ark::run::disk
