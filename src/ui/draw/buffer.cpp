#include "ui/draw/buffer.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "text/unicode.hpp"

namespace ark::ui {
namespace {

constexpr char32_t cut_mark = U'…';
constexpr std::size_t most_marks = 4;  // As many as a terminal keeps on one character.

constexpr bool is_plain_ascii(char32_t code) { return code >= U' ' && code < 0x7f; }
constexpr bool is_control(char32_t code) { return code < U' ' || (code >= 0x7f && code < 0xa0); }

// Field by field: GCC builds a whole Cell on the stack, and then stalls on reading it back.
void set_cell(Cell& cell, char32_t glyph, Style style) {
    cell.glyph = glyph;
    cell.style = style;
}

// Most rows are ASCII, and a call per cell would cost more than all the drawing. Adds nothing if the row is not.
bool append_if_ascii(std::string& out, std::span<const Cell> cells) {
    const std::size_t start = out.size();
    out.resize(start + cells.size());
    char* byte = &out[start];
    char32_t all_bits = 0;
#pragma GCC unroll 8
    for (const Cell& cell : cells) {
        all_bits |= cell.glyph;
        *byte++ = static_cast<char>(cell.glyph);
    }
    if (all_bits >= 0x80) out.resize(start);
    return all_bits < 0x80;
}

void append_any(std::string& out, const Buffer& buffer, std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        if (is_plain_ascii(cell.glyph)) {
            out += static_cast<char>(cell.glyph);
            continue;
        }
        for (const char32_t code : buffer.characters(cell)) text::append_character(out, code);
    }
}

}  // namespace

void Buffer::reset(Size size, Style style) {
    size_ = size;
    cells_.resize(static_cast<std::size_t>(size.width) * size.height);
    // Block copies of the first row are many times quicker than filling cell by cell.
    has_wide_ = false;
    fill({0, 0, size.width, 1}, U' ', style);
    for (int y = 1; y < size.height; ++y) std::copy_n(cells_.data(), size.width, cells_.data() + offset({0, y}));
    clusters_.clear();
    cuts_ = 0;
    cursor.reset();
    reading.reset();
    log_top = size.height - 1;
}

std::u32string_view Buffer::characters(const Cell& cell) const {
    if (cell.glyph == Cell::covered) return {};
    if (cell.glyph >= Cell::first_cluster) return clusters_[cell.glyph - Cell::first_cluster];
    return {&cell.glyph, 1};
}

void Buffer::append_text(std::string& out) const {
    std::size_t empty_rows = 0;
    for (int y = 0; y < size_.height; ++y) {
        std::span<const Cell> rest = row(y);
        const auto last = std::find_if(rest.rbegin(), rest.rend(), [](const Cell& cell) { return cell.glyph != U' '; });
        rest = {rest.begin(), last.base()};
        if (rest.empty()) {
            ++empty_rows;
            continue;
        }
        if (y >= log_top) empty_rows = std::min<std::size_t>(empty_rows, 1);
        out.append(std::exchange(empty_rows, 0), '\n');
        if (!append_if_ascii(out, rest)) append_any(out, *this, rest);
        out += '\n';
    }
}

std::span<Cell> Buffer::strip(Point at, int width) {
    const int right = std::min(at.x + width, size_.width);
    at.x = std::max(0, at.x);
    if (!size_.contains(at) || right <= at.x) return {};
    // Only what straddles an end is split.
    if (has_wide_) {
        if ((*this)[at].glyph == Cell::covered) split_wide(at);
        if (right < size_.width && (*this)[{right, at.y}].glyph == Cell::covered) split_wide({right - 1, at.y});
    }
    return {&cells_[offset(at)], static_cast<std::size_t>(right - at.x)};
}

void Buffer::put_tile(Point at, char32_t glyph, Style style) {
    if (!size_.contains(at) || at.x + 1 == size_.width) return;
    style.tile = true;
    const std::span<Cell> halves = strip(at, 2);
    set_cell(halves[0], glyph, style);
    set_cell(halves[1], Cell::covered, style);
    has_wide_ = true;
}

void Buffer::fill_with_tiles(Rect area, Style style) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x + 1 < area.right(); x += 2) put_tile({x, y}, U' ', style);
}

void Buffer::fill(Rect area, char32_t glyph, Style style) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (Cell& cell : strip({area.x, y}, area.width)) set_cell(cell, glyph, style);
}

int Buffer::print(Point at, std::string_view text, Style style, int width) {
    width = std::min(width, size_.width - at.x);
    if (at.x < 0 || at.y < 0 || at.y >= size_.height) return 0;
    int used = 0;
    while (used < std::min(width, count_of(text)) && is_plain_ascii(static_cast<unsigned char>(text[used]))) ++used;
    for (Cell& cell : strip(at, used)) {
        set_cell(cell, static_cast<char32_t>(text.front()), style);
        text.remove_prefix(1);
    }
    while (!text.empty()) {
        char32_t code = static_cast<unsigned char>(text.front());
        int cells = 1;
        if (is_plain_ascii(code)) {
            text.remove_prefix(1);
        } else {
            code = text::take_character(text);
            if (is_control(code)) code = text::replacement_character;
            cells = text::width(code);
        }
        if (used + cells > width) {
            ++cuts_;
            if (width <= 0) return 0;
            put({at.x + std::min(used, width - 1), at.y}, cut_mark, style);
            return width;
        }
        const Point cell{at.x + used, at.y};
        if (cells > 0) put(cell, code, style);
        else if (used > 0) add_mark(cell - Point{1, 0}, code);
        if (cells == 2) {
            put(cell + Point{1, 0}, Cell::covered, style);
            has_wide_ = true;
        }
        used += cells;
    }
    return used;
}

void Buffer::split_wide(Point at) {
    const std::size_t here = offset(at);
    const auto blank = [](Cell& half) {
        half.glyph = U' ';
        half.style.tile = false;
    };
    if (cells_[here].glyph == Cell::covered) blank(cells_[here - 1]);
    if (at.x + 1 < size_.width && cells_[here + 1].glyph == Cell::covered) blank(cells_[here + 1]);
}

void Buffer::add_mark(Point at, char32_t mark) {
    Cell& cell = cells_[offset(at) - ((*this)[at].glyph == Cell::covered ? 1 : 0)];
    if (cell.glyph < Cell::first_cluster) {
        clusters_.emplace_back(1, cell.glyph);
        cell.glyph = Cell::first_cluster + static_cast<char32_t>(clusters_.size() - 1);
    }
    std::u32string& cluster = clusters_[cell.glyph - Cell::first_cluster];
    if (cluster.size() <= most_marks) cluster += mark;
}

}  // namespace ark::ui
