#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// Reading lines from one file descriptor and writing text to another, for pipes and screen readers.
namespace ark::terminal {

// Gives errno if it could not write all of it.
int write_all(int file, std::string_view bytes);

// Lines in and text out, in flat memory. What has been written is always sent before it waits for input.
class LineStream {
public:
    LineStream(int input, int output) : input_(input), output_(output) {}

    // The next line that is neither empty nor a comment, valid until the next call. One that is too
    // long is cut just past the limit. None at the end of the input, after a signal to leave,
    // once the output has closed, or when it has had to wait for longer than `patience`.
    std::optional<std::string_view> next_line(std::optional<std::chrono::milliseconds> patience = {});
    // Whether that, or news, was why the last call gave none. The next call goes on with any line that was half read.
    bool has_timed_out() const { return has_timed_out_; }
    // Whether more input, or its end, is there already, and was not typed at a terminal.
    bool has_script_waiting() const;

    // Sends what has been written, and sleeps until there is news or the time is up. False if it must stop.
    bool pause(std::optional<std::chrono::milliseconds> patience);
    // It is called for news that come while the output's reader is slow, so that a room does not wait for that.
    void attend_while_blocked(std::function<void()> attend) { attend_ = std::move(attend); }

    // To be appended to.
    std::string& out() { return unsent_; }
    void flush();
    // Only on a terminal.
    void ring();

    // The errno of a failed read or write. A reader that has gone away is no failure.
    int input_error() const { return input_error_; }
    int output_error() const;

private:
    using Clock = std::chrono::steady_clock;

    std::optional<std::string_view> next_raw_line();
    bool fill();
    void flush_attending();
    std::optional<std::chrono::milliseconds> time_left();
    bool must_stop() const;

    int input_;
    int output_;
    std::string received_;
    std::size_t taken_ = 0;
    std::string line_;
    std::string unsent_;
    std::function<void()> attend_;
    std::optional<std::chrono::milliseconds> patience_;
    std::optional<Clock::time_point> waiting_since_;
    bool has_timed_out_ = false;
    bool input_ended_ = false;
    int input_error_ = 0;
    int output_error_ = 0;
};

}  // namespace ark::terminal
