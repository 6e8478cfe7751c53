#include "terminal/screen/painter.hpp"

#include <algorithm>
#include <cstring>

#include "text/unicode.hpp"

namespace ark::terminal {
namespace {

using ui::Cell;
using ui::Style;

static_assert(std::has_unique_object_representations_v<Cell>);

// About the length of a code that moves right or erases: fewer blanks are cheaper written out.
constexpr int few_blanks = 4;

bool is_blank(const Cell& cell) { return cell.glyph == U' ' && !cell.style.reverse && !cell.style.underline; }
bool is_blank_on(const Cell& cell, ui::Ink paper) { return is_blank(cell) && cell.style.paper == paper; }

// A cluster's number means nothing from one frame to the next.
bool looks_same(const Cell& a, const Cell& b) {
    return a == b ? a.glyph < Cell::first_cluster : is_blank(a) && is_blank_on(b, a.style.paper);
}

}  // namespace

void Painter::paint(const ui::Buffer& buffer, std::string& out) {
    out_ = &out;
    if (shown_.empty() || size_ != buffer.size()) start_afresh(buffer);
    for (int y = 0; y < size_.height; ++y) {
        const auto row = buffer.row(y);
        if (buffer.has_clusters() || std::memcmp(row.data(), shown_row(y), row.size_bytes()) != 0) paint_row(buffer, y);
    }
    if (const auto rest = buffer.cursor ? buffer.cursor : buffer.reading) move_to(*rest);
    if (cursor_shown_ != buffer.cursor.has_value()) out += terminfo::Code{buffer.cursor ? "cnorm" : "civis"}();
    cursor_shown_ = buffer.cursor.has_value();
}

std::string Painter::farewell(Size size) const {
    return plain_ + move_(size.height - 1, 0) + erase_rest_ + terminfo::Code{"cnorm"}();
}

void Painter::start_afresh(const ui::Buffer& buffer) {
    size_ = buffer.size();
    *out_ += plain_;
    pen_ = {};
    if (erases_in_colour_) take_pen({.paper = buffer[{0, 0}].style.paper}, false);
    *out_ += terminfo::Code{"clear"}();
    shown_.assign(static_cast<std::size_t>(size_.width) * size_.height, Cell{U' ', pen_});
    cursor_.reset();
    cursor_shown_.reset();
}

void Painter::paint_row(const ui::Buffer& buffer, int y) {
    const auto row = buffer.row(y);
    Cell* const shown = shown_row(y);
    const ui::Ink last_paper = row.back().style.paper;
    int blank_from = size_.width;
    if (!erase_rest_.empty() && (erases_in_colour_ || last_paper == ui::default_ink))
        while (blank_from > 0 && is_blank_on(row[blank_from - 1], last_paper)) --blank_from;

    for (int x = 0; x < size_.width; ++x) {
        if (row[x].glyph == Cell::covered || looks_same(row[x], shown[x])) continue;
        if (x >= blank_from && size_.width - x >= few_blanks) {
            move_to({x, y});
            take_pen(row[x].style, false);
            *out_ += erase_rest_;
            break;
        }
        write(buffer, {x, y});
    }
    std::copy(row.begin(), row.end(), shown);
}

void Painter::write(const ui::Buffer& buffer, Point at) {
    const Cell& cell = buffer[at];
    const Point next = at + Point{1, 0};
    const bool is_wide = next.x < size_.width && buffer[next].glyph == Cell::covered;
    if (last_cell_scrolls_ && at.y == size_.height - 1 && next.x + (is_wide ? 1 : 0) == size_.width) return;

    // Spaces between words.
    if (cursor_ && cursor_->y == at.y && cursor_->x < at.x && at.x - cursor_->x < few_blanks)
        for (; *cursor_ != at && is_blank({U' ', pen_}) && is_blank_on(buffer[*cursor_], pen_.paper); ++cursor_->x)
            *out_ += ' ';
    move_to(at);
    take_pen(cell.style, !is_blank(cell));
    if (is_wide && (charset_.converts() || text::width(U'…') > 1)) {
        // It may come out narrow, and must not leave what was in its right half.
        *out_ += "  " + move_(at.y, at.x);
    }
    // The mark of a cut text has one cell, even where the terminal would take two for it.
    if (!is_wide && cell.glyph < Cell::first_cluster && text::width(cell.glyph) > 1) *out_ += '.';
    else
        for (const char32_t code : buffer.characters(cell)) charset_.append(*out_, code);
    // A terminal with its own idea of a character's width must not shift the rest of the row.
    const bool is_sure = !is_wide && cell.glyph < Cell::first_cluster && next.x < size_.width;
    cursor_ = is_sure ? std::optional{next} : std::nullopt;
}

void Painter::move_to(Point at) {
    if (cursor_ == at) return;
    const int across = cursor_ && cursor_->y == at.y ? at.x - cursor_->x : 0;
    if (across == -1 && !step_left_.empty()) *out_ += step_left_;
    else *out_ += across > 0 && move_right_ ? move_right_(across) : move_(at.y, at.x);
    cursor_ = at;
}

void Painter::take_pen(Style style, bool shows_ink) {
    if (shows_ink) style = attributes_.fitted(style);
    else style = {.ink = pen_.ink, .paper = style.paper, .bold = pen_.bold, .dim = pen_.dim};
    if (style == pen_) return;
    const auto loses = [](ui::Ink had, ui::Ink wanted) { return had != wanted && wanted == ui::default_ink; };
    const std::size_t start = out_->size();
    const auto send = [&](std::string_view code) { append_rendition(*out_, start, code); };
    if ((pen_.bold && !style.bold) || (pen_.dim && !style.dim) || (pen_.reverse && !style.reverse) ||
        (pen_.underline && !style.underline) || loses(pen_.ink, style.ink) || loses(pen_.paper, style.paper)) {
        send(plain_);
        pen_ = {};
    }
    if (style.bold && !pen_.bold) send(attributes_.bold.code);
    if (style.dim && !pen_.dim) send(attributes_.dim.code);
    if (style.reverse && !pen_.reverse) send(attributes_.reverse.code);
    if (style.underline && !pen_.underline) send(attributes_.underline.code);
    if (style.ink != pen_.ink) send(inks_[style.ink]);
    if (style.paper != pen_.paper) send(papers_[style.paper]);
    pen_ = style;
}

}  // namespace ark::terminal
