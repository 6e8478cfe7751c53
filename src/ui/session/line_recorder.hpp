#pragma once

#include <optional>
#include <string>

#include "ui/session/platform.hpp"

// The lines for `--record`: those that would play the same again from a pipe.
namespace ark::ui {

class LineRecorder {
public:
    explicit LineRecorder(Platform& platform) : platform_(&platform) {}

    void add(std::string_view line) { platform_->record(line); }

    // The line of an auto action is held back until that ends: one that is interrupted is recorded as its steps.
    void hold(std::string line) { held_ = std::move(line); }
    const std::optional<std::string>& held() const { return held_; }
    void drop_held() { held_.reset(); }
    void add_held() {
        if (held_) add(*held_);
        drop_held();
    }

private:
    Platform* platform_;
    std::optional<std::string> held_;
};

}  // namespace ark::ui
