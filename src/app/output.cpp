#include "app/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "terminal/line_stream.hpp"
#include "text/unicode.hpp"

namespace ark::app {

FatalError::FatalError(Status status, std::string_view cause)
    : std::runtime_error("arkanum: " + text::printable(cause)), status_(status) {}

FatalError::FatalError(const Problems& problems) : std::runtime_error(describe(problems)) {}

FatalError::FatalError(const run::Error& error)
    : std::runtime_error((error.file.empty() ? "arkanum: " : "") + run::diagnostic(error)) {}

bool print(std::string_view text) {
    const int error = terminal::write_all(STDOUT_FILENO, text);
    if (error != 0 && error != EPIPE)
        throw FatalError(Status::bad_file, "cannot write the output: " + error_text(error));
    return error == 0;
}

void complain(std::string_view lines) {
    terminal::write_all(STDERR_FILENO, std::string(lines) + (lines.ends_with('\n') ? "" : "\n"));
}

std::string error_text(int error) { return std::generic_category().message(error); }

}  // namespace ark::app
