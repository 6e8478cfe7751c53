#pragma once

#include "text/narration/narrator.hpp"
#include "ui/frame.hpp"

// Frames as sentences for a screen reader.
namespace ark::ui {

class Narration {
public:
    // What is new since the frame before, in lines that are safe to show. It must be given every frame.
    std::vector<std::string> news(const Frame& frame);

private:
    text::Narrator narrator_;
    Events untold_;                  // What happened while a menu was on top.
    std::vector<std::string> page_;  // As last read out.
};

}  // namespace ark::ui
