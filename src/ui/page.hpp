#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/defs/look.hpp"
#include "text/commands/naming.hpp"
#include "text/message.hpp"

// What a screen says, apart from how it looks. Menus are drawn from it, and narration reads it out.
namespace ark::ui {

// An entry of a menu. Its key, its number (from 1) or a click stands for its line.
struct Choice {
    std::string label;
    std::string line;           // A whole line that the screen accepts.
    std::string value{};        // In a column to the right of the label.
    std::string detail{};       // Shown while the entry is selected.
    char key = 0;               // Or the menu deals it one.
    bool enabled = true;        // If not, it is dimmed and its line is not legal.
    bool opens_prompt = false;  // The line wants more words.
    std::optional<Look> look{};
    std::optional<text::Meaning> thing{};  // What its number names in a command: `drop 3`.
    std::string group{};                   // A heading, shown above the first of the entries that share it.
};

struct NamedValue {
    std::string name;
    std::string value;
    std::optional<Colour> colour{};  // Of the value.
};

struct Page {
    std::string title;
    std::vector<std::string> text{};  // Paragraphs.
    std::vector<Choice> choices{};
    std::vector<text::Tone> tones{};             // Of the first paragraphs; the rest are plain.
    std::vector<NamedValue> table{};             // Under the text, in as many columns as fit.
    bool values_lead = false;                    // As keys and signs do.
    std::optional<Point> cursor{};               // On the map.
    std::optional<std::vector<Point>> covers{};  // What the aim at the cursor would reach.
    int selected = 0;                            // Of the choices, where there is a selection.
    bool starts_at_end = false;                  // As a log does.

    void add(text::Message paragraph) {
        tones.resize(text.size());
        tones.push_back(paragraph.tone);
        text.push_back(std::move(paragraph.text));
    }
};

}  // namespace ark::ui
