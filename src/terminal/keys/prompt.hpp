#pragma once

#include <string>
#include <vector>

#include "ui/draw/theme.hpp"
#include "ui/input.hpp"

// The terminal's line editor.
namespace ark::terminal {

// The line that `:` opens, with the usual editing keys, history and completion.
class Prompt {
public:
    static constexpr std::size_t most_history = 200;

    void open(std::string_view start, ui::Completer complete);
    void close() { open_ = false; }
    bool is_open() const { return open_; }

    // Enter closes it and gives the line, unless that is blank. Escape closes it and gives nothing.
    std::optional<std::string> press(ui::Key key);
    // As one line, which still waits for Enter.
    void paste(std::string_view pasted);

    const std::string& text() const { return text_; }
    // Over the bottom row, with the completions on offer above it.
    void draw(ui::Buffer& buffer, const ui::Theme& theme) const;

private:
    std::optional<std::string> submit();
    void edit(ui::Key key);
    void insert(std::string_view text);
    void erase(std::size_t from, std::size_t to);
    void replace_all(std::string text);
    void recall(int step);
    void complete(int step);
    void draw_completions(ui::Buffer& buffer, const ui::Theme& theme) const;
    std::size_t before(std::size_t position) const;
    std::size_t after(std::size_t position) const;
    std::size_t word_start() const;

    bool open_ = false;
    std::string text_;
    std::size_t cursor_ = 0;  // In bytes.
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;  // Past the history's end for the line being written,
    std::string draft_;         // which waits here meanwhile.
    ui::Completer completer_;
    std::vector<std::string> completions_;
    std::optional<std::size_t> chosen_;
};

}  // namespace ark::terminal
