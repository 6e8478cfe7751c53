#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "base/fields.hpp"

namespace ark::run {

// Why a save or a recording could not be read or written.
ARK_ENUM(Trouble, missing, empty, not_a_save, truncated, edited, newer_format, impossible, missing_pack, unknown_key,
         too_large, in_use, no_run, disk_full, read_only, unreadable, unwritable, not_a_recording, not_utf8, bad_line,
         refused_command, checkpoint_differs, other_rules, gap)

struct Fault {
    Trouble trouble = Trouble::unreadable;
    std::string detail{};  // The pack, key, field or line concerned: printable ASCII, in no language.
    std::string file{};
    int line = 0;  // From 1; 0 if it concerns the whole file.
    bool operator==(const Fault&) const = default;

    Fault in(std::string path) const { return {trouble, detail, std::move(path), line}; }
};

// A piece of a file, made short and safe to show.
std::string as_detail(std::string_view untrusted);

// For stderr: `FILE:LINE:1: cause`, in English. Screens have words of their own for each Trouble.
std::string diagnostic(const Fault& fault);

// None if all went well.
using Failure = std::optional<Fault>;

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : held_(std::move(value)) {}
    Result(Fault fault) : held_(std::move(fault)) {}

    explicit operator bool() const { return held_.index() == 0; }
    T& operator*() { return std::get<T>(held_); }
    const T& operator*() const { return std::get<T>(held_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Fault& fault() const { return std::get<Fault>(held_); }

private:
    std::variant<T, Fault> held_;
};

}  // namespace ark::run
