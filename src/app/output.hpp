#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "content/problem.hpp"
#include "run/error.hpp"

// Writing to stdout and stderr, and the error that ends the program.
namespace ark::app {

enum class Status : std::uint8_t { bad_file = 1, bad_options = 2 };

// Ends the program with its message on stderr.
class FatalError : public std::runtime_error {
public:
    // Lines that are ready to be shown, and safe to.
    struct Described {
        std::string lines;
    };

    FatalError(Status status, std::string_view cause);
    explicit FatalError(const Described& described) : std::runtime_error(described.lines) {}
    explicit FatalError(const Problems& problems);
    explicit FatalError(const run::Error& error);

    Status status() const { return status_; }

private:
    Status status_ = Status::bad_file;
};

template <class T>
T or_fail(run::Result<T> result, const std::string& file = {}) {
    if (!result) throw FatalError(file.empty() ? result.error() : result.error().in(file));
    return std::move(*result);
}

// To stdout. False once nobody reads it any more.
bool print(std::string_view text);
// To stderr, ending in one newline.
void complain(std::string_view lines);

std::string error_text(int error);

}  // namespace ark::app
