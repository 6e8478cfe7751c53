#pragma once

#include <string>
#include <vector>

#include "ui/draw/theme.hpp"

// Fills a narrow area row by row from the top, and leaves out what it has no room for.
namespace ark::ui {

struct StyledText {
    std::string text;
    Style style;
};

class Column {
public:
    using Pieces = std::vector<StyledText>;

    static constexpr int entry_indent = 2;
    static constexpr int piece_gap = 2;

    Column(Buffer& buffer, const Theme& theme, Rect area)
        : buffer_(&buffer), theme_(&theme), area_(area), next_y_(area.y) {}

    int width() const { return area_.width; }
    int rows_left() const { return area_.bottom() - next_y_; }
    // The start of the next row.
    Point next() const { return {area_.x, next_y_}; }
    void skip(int rows) { next_y_ += rows; }

    // Each of these takes one row.
    void heading(std::string_view title, Role role);
    void left_and_right(std::string_view left, Style left_style, std::string_view right = {}, Style right_style = {},
                        int indent = 0);
    void bar(std::string_view label, std::string_view figure, int value, int most, Role role, int indent = 0);

    // Pieces share a row while they fit on it.
    void flow(const Pieces& pieces, int indent);
    int rows_of(const Pieces& pieces, int indent) const;
    // A glyph and its name, unless the name would be cut.
    void entry(char32_t glyph, Style style, std::string_view label);

private:
    template <class Visit>
    int arrange(const Pieces& pieces, int indent, Visit visit) const;

    Buffer* buffer_;
    const Theme* theme_;
    Rect area_;
    int next_y_;
};

}  // namespace ark::ui
