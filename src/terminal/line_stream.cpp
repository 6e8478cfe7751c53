#include "terminal/line_stream.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <utility>

#include "base/strings.hpp"
#include "run/links/link.hpp"
#include "terminal/signals.hpp"
#include "ui/output/transcript.hpp"

namespace ark::terminal {
namespace {

constexpr std::size_t stream_block = std::size_t{1} << 15U;
// Room for a BOM, and still past the limit without it.
constexpr std::size_t most_kept_of_line = run::longest_link + 8;

}  // namespace

int write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        const int error = written < 0 ? errno : 0;
        if (error != 0 && error != EINTR && error != EAGAIN) return error;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        if (!bytes.empty() && take_signal(Signal::leave)) return EINTR;
        if (pollfd room{file, POLLOUT, 0}; error == EAGAIN) poll(&room, 1, -1);
    }
    return 0;
}

std::optional<std::string_view> LineStream::next_line(std::optional<std::chrono::milliseconds> patience) {
    patience_ = patience;
    waiting_since_.reset();
    if (unsent_.size() >= stream_block) flush();
    while (const auto raw = next_raw_line())
        if (const auto line = ui::line_to_feed(*raw)) return line;
    return std::nullopt;
}

std::optional<std::string_view> LineStream::next_raw_line() {
    if (!std::exchange(has_timed_out_, false)) line_.clear();
    while (!must_stop()) {
        const std::string_view rest = std::string_view{received_}.substr(taken_);
        // CRLF so gives an empty line more, which is skipped. Waiting for its LF would hold up a lone CR.
        const std::size_t end = find_line_end(rest);
        line_ += rest.substr(0, std::min(end, most_kept_of_line - line_.size()));
        if (end < rest.size()) {
            taken_ += end + 1;
            return line_;
        }
        if (!fill()) break;
    }
    if (line_.empty() || has_timed_out_ || must_stop()) return std::nullopt;
    return line_;
}

bool LineStream::fill() {
    flush();
    received_.clear();
    taken_ = 0;
    while (!input_ended_ && !has_timed_out_ && !must_stop()) {
        const Wake wake = wait_for_input(input_, output_, time_left());
        has_timed_out_ = wake == Wake::timeout || (wake == Wake::signal && has_news());
        if (wake == Wake::output_closed) output_error_ = EPIPE;
        if (wake != Wake::input) continue;

        received_.resize(stream_block);
        const ssize_t got = read(input_, received_.data(), received_.size());
        const int error = got < 0 ? errno : 0;
        received_.resize(got > 0 ? static_cast<std::size_t>(got) : 0);
        if (got > 0) return true;
        input_ended_ = error != EINTR && error != EAGAIN;
        // EIO is how a terminal says that its window has closed.
        if (input_ended_ && error != EIO) input_error_ = error;
    }
    return false;
}

std::optional<std::chrono::milliseconds> LineStream::time_left() {
    if (!patience_) return std::nullopt;
    const Clock::time_point now = Clock::now();
    if (!waiting_since_) waiting_since_ = now;
    return std::max(std::chrono::milliseconds::zero(),
                    std::chrono::ceil<std::chrono::milliseconds>(*waiting_since_ + *patience_ - now));
}

bool LineStream::has_script_waiting() const {
    if (isatty(input_) != 0) return false;
    pollfd ready{input_, POLLIN, 0};
    return received_.find_first_not_of("\r\n", taken_) != std::string::npos || poll(&ready, 1, 0) > 0;
}

bool LineStream::must_stop() const { return output_error_ != 0 || take_signal(Signal::leave); }

bool LineStream::pause(std::optional<std::chrono::milliseconds> patience) {
    flush();
    if (!must_stop() && wait_for_input(-1, output_, patience) == Wake::output_closed) output_error_ = EPIPE;
    return !must_stop();
}

// A pipe that has room at all takes PIPE_BUF bytes without blocking.
void LineStream::flush_attending() {
    bool has_attended = false;
    for (std::string_view rest = unsent_; !rest.empty() && output_error_ == 0;) {
        if (wait_for_room(output_)) {
            output_error_ = write_all(output_, rest.substr(0, PIPE_BUF));
            rest.remove_prefix(std::min<std::size_t>(rest.size(), PIPE_BUF));
        } else if (take_signal(Signal::leave)) {
            output_error_ = EINTR;
        } else if (take_signal(Signal::news)) {
            attend_();
            has_attended = true;
        }
    }
    // The loop has yet to hear of it.
    if (has_attended) note_news();
}

void LineStream::flush() {
    if (attend_) flush_attending();
    else if (output_error_ == 0) output_error_ = write_all(output_, unsent_);
    unsent_.clear();
}

void LineStream::ring() {
    if (isatty(output_) != 0) unsent_ += '\a';
}

int LineStream::output_error() const {
    return output_error_ == EPIPE || output_error_ == EIO || output_error_ == EINTR ? 0 : output_error_;
}

}  // namespace ark::terminal
