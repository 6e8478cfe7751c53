#pragma once

#include <algorithm>
#include <array>

#include "ui/input.hpp"

// The speed of a replay.
namespace ark::ui::records {

// Turns the time that passes into a steady number of steps, however unevenly it is reported.
class Pacer {
public:
    static constexpr int slowest = 1;
    static constexpr int fastest = 1000;

    // Steps a second.
    int speed() const { return speed_; }
    void set_speed(int speed) { speed_ = std::clamp(speed, slowest, fastest); }
    int faster() const { return *std::upper_bound(gears.begin(), gears.end() - 1, speed_); }
    int slower() const { return *std::prev(std::lower_bound(gears.begin() + 1, gears.end(), speed_)); }

    void reset() { accumulated_ = 0; }

    int steps_after(Duration elapsed) {
        // A suspended game should not race to catch up.
        accumulated_ += static_cast<int>(std::min(elapsed, wait() + longest_lag).count()) * speed_;
        const int due = accumulated_ / per_step;
        accumulated_ %= per_step;
        return due;
    }

    // Until the next step, or the next frame if steps come quicker than frames.
    Duration wait() const { return std::max(frame, Duration{(per_step - accumulated_ + speed_ - 1) / speed_}); }

private:
    static constexpr std::array gears{slowest, 2, 4, 8, 20, 50, 200, fastest};
    static constexpr int per_step = 1000;  // In milliseconds times speed, which keeps every speed exact.
    static constexpr Duration frame{20};
    static constexpr Duration longest_lag{250};

    int speed_ = 4;
    int accumulated_ = 0;
};

}  // namespace ark::ui::records
