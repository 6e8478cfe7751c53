#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ark::terminal {

// Gives errno if it could not write all of it.
int write_all(int file, std::string_view bytes);

// Lines in and text out, in flat memory. What has been written is always sent before it waits for input.
class LineStream {
public:
    LineStream(int input, int output) : input_(input), output_(output) {}

    // The next line that is neither empty nor a comment, valid until the next call. One that is too
    // long is cut just past the limit. None at the end of the input, after a signal to leave, or
    // once the output has closed.
    std::optional<std::string_view> next_line();

    // To be appended to.
    std::string& out() { return unsent_; }
    void flush();

    // The errno of a failed read or write. A reader that has gone away is no failure.
    int input_error() const { return input_error_; }
    int output_error() const;

private:
    std::optional<std::string_view> next_raw_line();
    bool fill();
    bool must_stop() const;

    int input_;
    int output_;
    std::string received_;
    std::size_t taken_ = 0;
    std::string line_;
    std::string unsent_;
    bool input_ended_ = false;
    int input_error_ = 0;
    int output_error_ = 0;
};

}  // namespace ark::terminal
