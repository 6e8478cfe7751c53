#pragma once

#include <functional>
#include <memory>

#include "run/error.hpp"

// Where saves are kept: named byte strings in folders. All that saves/ needs from a disk, a database or a browser
// is this interface. Paths are relative, with `/` between their parts. One Storage is for one thread.
namespace ark::storage {

// `quick` survives the death of the process, and `durable` that of the machine.
enum class Durability : std::uint8_t { quick, durable };

// Keeps other processes out of a folder for as long as it lives.
class Lock {
public:
    virtual ~Lock() = default;
    // False once the folder has been moved, deleted or replaced.
    virtual bool holds() const = 0;
};

class Storage {
public:
    virtual ~Storage() = default;

    // Whether what is written outlasts the process.
    virtual bool persists() const = 0;
    // Where a person would find it.
    virtual std::string location(const std::string& path) const = 0;

    virtual run::Result<std::string> read(const std::string& path, std::size_t limit) const = 0;
    virtual bool exists(const std::string& path) const = 0;
    // The names in a folder, in any order; none if it is not there.
    virtual std::vector<std::string> list(const std::string& folder) const = 0;

    // Leaves either the old file or the whole new one, whenever it is interrupted. Makes the folders on the way.
    virtual run::MaybeError write(const std::string& path, std::string_view bytes, Durability durability) = 0;
    // A durable write that other users cannot read, where there are such.
    virtual run::MaybeError write_secret(const std::string& path, std::string_view bytes) {
        return write(path, bytes, Durability::durable);
    }
    // To a file of this size, which it keeps if that fails. ErrorCode::missing if there is no such file.
    virtual run::MaybeError append(const std::string& path, std::size_t size, std::string_view bytes,
                                   Durability durability) = 0;
    // A file, or a folder and all in it, in one step. It need not exist.
    virtual run::MaybeError remove(const std::string& path) = 0;

    // ErrorCode::in_use if it is there already, which settles a race between two processes.
    virtual run::MaybeError create_folder(const std::string& path) = 0;
    // ErrorCode::in_use if another has it.
    virtual run::Result<std::unique_ptr<Lock>> lock(const std::string& folder) = 0;
    virtual bool is_locked(const std::string& folder) const = 0;
};

}  // namespace ark::storage
