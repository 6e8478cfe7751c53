#include "ui/draw/column.hpp"

#include "text/unicode.hpp"

namespace ark::ui {

void Column::entry(char32_t glyph, Style style, std::string_view label) {
    const Pieces pieces{{std::string{label}, (*theme_)[Role::quiet]}};
    if (rows_of(pieces, entry_indent) > rows_left()) return;
    buffer_->put({area_.x, next_y_}, glyph, style);
    flow(pieces, entry_indent);
}

// Calls visit(column, row, text, style) for each part of the pieces, and gives the rows used.
template <class Visit>
int Column::arrange(const Pieces& pieces, int indent, Visit visit) const {
    const int room = area_.width - indent;
    int rows = 0;
    int column = room;
    for (const StyledText& piece : pieces) {
        const int width = text::width(piece.text);
        if (width > room) {
            for (const std::string_view line : text::wrap(piece.text, room)) visit(0, rows++, line, piece.style);
            column = room;
            continue;
        }
        if (column + width > room) {
            column = 0;
            ++rows;
        }
        visit(column, rows - 1, piece.text, piece.style);
        column += width + piece_gap;
    }
    return rows;
}

int Column::rows_of(const Pieces& pieces, int indent) const {
    return arrange(pieces, indent, [](int, int, std::string_view, Style) {});
}

void Column::flow(const Pieces& pieces, int indent) {
    next_y_ += arrange(pieces, indent, [&](int column, int row, std::string_view part, Style style) {
        if (row < rows_left())
            buffer_->print({area_.x + indent + column, next_y_ + row}, part, style, area_.width - indent - column);
    });
}

void Column::heading(std::string_view title, Role role) {
    if (rows_left() <= 0) return;
    buffer_->fill({area_.x, next_y_, area_.width, 1}, theme_->signs().across, (*theme_)[Role::border]);
    buffer_->print({area_.x + 1, next_y_++}, ' ' + std::string{title} + ' ', (*theme_)[role], area_.width - 1);
}

void Column::left_and_right(std::string_view left, Style left_style, std::string_view right, Style right_style,
                            int indent) {
    if (rows_left() <= 0) return;
    const int width = text::width(right);
    buffer_->print({area_.x + indent, next_y_}, left, left_style, area_.width - indent - (width > 0 ? width + 1 : 0));
    buffer_->print({area_.right() - width, next_y_++}, right, right_style, width);
}

void Column::bar(std::string_view label, std::string_view figure, int value, int most, Role role, int indent) {
    if (rows_left() <= 0) return;
    const int y = next_y_;
    left_and_right(label, {}, figure, {}, indent);
    const int width = area_.width - indent;
    const int filled = most > 0 ? (value * width + most - 1) / most : 0;
    for (int x = 0; x < width; ++x)
        buffer_->restyle({area_.x + indent + x, y}, (*theme_)[x < filled ? role : Role::empty_bar]);
}

}  // namespace ark::ui
