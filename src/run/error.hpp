#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "base/fields.hpp"

// The errors of saves and recordings, and the Result that holds a value or one of them.
namespace ark::run {

// Why a save or a recording could not be read or written.
ARK_ENUM(ErrorCode, missing, empty, not_a_save, truncated, edited, newer_format, impossible, missing_pack, unknown_key,
         too_large, in_use, no_run, disk_full, read_only, unreadable, unwritable, not_a_recording, not_utf8, bad_line,
         refused_command, checkpoint_differs, other_rules, gap)

struct Error {
    ErrorCode code = ErrorCode::unreadable;
    std::string detail{};  // The pack, key, field or line concerned: printable ASCII, in no language.
    std::string file{};
    int line = 0;  // From 1; 0 if it concerns the whole file.
    bool operator==(const Error&) const = default;

    Error in(std::string path) const { return {code, detail, std::move(path), line}; }
};

Error too_large(std::size_t limit);

// A piece of a file, made short and safe to show.
std::string as_detail(std::string_view untrusted);

// For stderr: `FILE:LINE:1: cause`, in English. Screens have words of their own for each ErrorCode.
std::string diagnostic(const Error& error);

// None if all went well.
using MaybeError = std::optional<Error>;

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : held_(std::move(value)) {}
    Result(Error error) : held_(std::move(error)) {}

    explicit operator bool() const { return held_.index() == 0; }
    T& operator*() { return std::get<T>(held_); }
    const T& operator*() const { return std::get<T>(held_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<Error>(held_); }

private:
    std::variant<T, Error> held_;
};

}  // namespace ark::run
