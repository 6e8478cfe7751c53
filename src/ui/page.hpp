#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/look.hpp"

namespace ark::ui {

// An entry of a menu. Its key, its number (from 1) or a click stands for its line.
struct Choice {
    std::string label;
    std::string line;      // A whole line that the screen accepts.
    std::string value{};   // In a column to the right of the label.
    std::string detail{};  // Shown while the entry is selected.
    char key = 0;          // Or the menu deals it one.
    bool enabled = true;   // If not, it is dimmed and its line is not legal.
    bool asks = false;     // The line wants more words: in the terminal, choosing it opens the prompt.
    std::optional<Look> look{};
};

// What a screen says, apart from how it looks. Menus are drawn from it, and narration reads it out.
struct Page {
    std::string title;
    std::vector<std::string> text{};  // Paragraphs.
    std::vector<Choice> choices{};
};

}  // namespace ark::ui
