#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/grid/geometry.hpp"
#include "ui/draw/ink.hpp"

// The grid of styled cells that screens draw on.
namespace ark::ui {

struct Style {
    Ink ink = default_ink;
    Ink paper = default_ink;
    bool bold : 1 = false;
    bool dim : 1 = false;
    bool reverse : 1 = false;
    bool underline : 1 = false;
    bool tile : 1 = false;         // Of both cells of a tile. Its glyph belongs in the middle of the two.
    std::uint32_t spare : 27 = 0;  // Without padding, rows of cells compare as bytes.
    bool operator==(const Style&) const = default;
};

struct Cell {
    // The right half of a wide character.
    static constexpr char32_t covered = 0;
    // From here on, a character with combining marks: see Buffer::characters.
    static constexpr char32_t first_cluster = 0x110000;

    char32_t glyph = U' ';
    Style style;
    bool operator==(const Cell&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }  // One past the last column.
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool contains(Point cell) const { return size().contains(cell - corner()); }
    constexpr Rect inset(int across, int down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
};

// Of pipes, and of the full layout.
inline constexpr Size least_size{80, 24};
// Of the narrow layout.
inline constexpr Size least_narrow_size{36, 20};

// A screenful of cells. It never holds a control character, or half of a wide one.
class Buffer {
public:
    void reset(Size size, Style style);
    Size size() const { return size_; }
    std::span<const Cell> row(int y) const { return {&(*this)[{0, y}], static_cast<std::size_t>(size_.width)}; }
    const Cell& operator[](Point at) const { return cells_[offset(at)]; }

    // A cell's base character and its marks; empty for a covered cell. The cell must be this buffer's.
    std::u32string_view characters(const Cell& cell) const;
    bool has_clusters() const { return !clusters_.empty(); }
    // UTF-8, with a newline after each row. Trailing spaces and trailing empty rows are left out.
    void append_text(std::string& out) const;

    // One narrow character. Cells beyond the buffer are skipped, here and below.
    void put(Point at, char32_t glyph, Style style) {
        if (!size_.contains(at)) return;
        if (has_wide_) split_wide(at);
        cells_[offset(at)] = {glyph, style};
    }
    // A narrow character that takes this cell and the next, as a wide one does.
    void put_tile(Point at, char32_t glyph, Style style);
    // Blank ones, which tell a front end where the map is.
    void fill_with_tiles(Rect area, Style style);
    // The part of a row that lies in the buffer, to be filled with narrow characters.
    std::span<Cell> strip(Point at, int width);
    void restyle(Point at, Style style) {
        if (size_.contains(at)) cells_[offset(at)].style = style;
    }
    void fill(Rect area, char32_t glyph, Style style);
    // UTF-8 in at most `width` cells, ending in a mark if it was cut. Returns the cells used.
    int print(Point at, std::string_view text, Style style, int width);
    // The texts that were cut since the reset.
    int cuts() const { return cuts_; }

    std::optional<Point> cursor;   // Where the terminal's own cursor belongs.
    std::optional<Point> reading;  // Failing that, where it waits unseen, for a braille display.
    int log_top = 0;               // From this row on, a gap is only one empty line of text.

private:
    std::size_t offset(Point at) const { return static_cast<std::size_t>(at.y) * size_.width + at.x; }
    void split_wide(Point at);
    void add_mark(Point at, char32_t mark);

    Size size_;
    std::vector<Cell> cells_;
    std::vector<std::u32string> clusters_;
    bool has_wide_ = false;
    int cuts_ = 0;
};

}  // namespace ark::ui
