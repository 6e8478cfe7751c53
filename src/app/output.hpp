#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "content/problem.hpp"
#include "run/fault.hpp"

namespace ark::app {

enum class Status : std::uint8_t { bad_file = 1, bad_options = 2 };

// Ends the program with its message on stderr.
class Failure : public std::runtime_error {
public:
    Failure(Status status, std::string_view cause);
    explicit Failure(const Problems& problems);
    explicit Failure(const run::Fault& fault);

    Status status() const { return status_; }

private:
    Status status_ = Status::bad_file;
};

template <class T>
T or_fail(run::Result<T> result, const std::string& file = {}) {
    if (!result) throw Failure(file.empty() ? result.fault() : result.fault().in(file));
    return std::move(*result);
}

// To stdout. False once nobody reads it any more.
bool print(std::string_view text);
// To stderr, ending in one newline.
void complain(std::string_view lines);

std::string error_text(int error);

}  // namespace ark::app
