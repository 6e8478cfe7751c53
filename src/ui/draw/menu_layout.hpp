#pragma once

#include "base/lists.hpp"
#include "ui/draw/buffer.hpp"
#include "ui/page.hpp"

// Where the parts of a page go in a box.
namespace ark::ui {

struct Session;

// It borrows the page.
class MenuLayout {
public:
    struct Position {
        int selected = 0;
        int scrolled = 0;
        int detail_page = 0;  // Past the last, it starts over.
    };
    struct IndentedLine {
        std::string_view text;
        int indent = 0;
    };
    struct Bounds {
        Rect area;
        bool filled = false;
        int preferred_width = 0;  // A box that fits in so many columns is centred on them.
    };

    MenuLayout(const Session& session, const Page& page, Bounds bounds, Position position);

    void draw(Buffer& buffer) const;

    const Rect& box() const { return box_; }
    int text_rows() const { return text_.height; }
    int most_scrolled() const { return static_cast<int>(rows_.size()) - text_.height; }
    int first_choice() const { return first_choice_; }
    int choices_shown() const { return last_choice_ - first_choice_; }
    bool shows_all_choices() const { return choices_shown() == static_cast<int>(page_->choices.size()); }
    bool cuts_detail() const { return detail_.height > 1 && count_of(detail_lines()) > detail_.height; }
    std::optional<int> choice_at(Point cell) const;

private:
    static constexpr int column_gap = 2;

    // A line of a paragraph, or a row of the table.
    struct TextRow {
        IndentedLine line;
        text::Tone tone = text::Tone::plain;
        std::optional<int> table_row{};
        const NamedValue* value{};  // Shown beside the line, where the table is too wide for columns.
        bool is_title = false;
    };
    struct WrappedChoice {
        bool begins_group = false;
        std::vector<std::string_view> label;
        std::vector<std::string_view> detail;  // Only where nothing can be selected.
        // Where there is no room for a column of values, it ends the label's last row or follows it.
        std::vector<std::string_view> value;
        int value_row = 0;

        int main_rows() const { return std::max(count_of(label), value_row + count_of(value)); }
        int height() const { return (begins_group ? 1 : 0) + main_rows() + count_of(detail); }
    };

    int measure();
    void break_text(int width);
    void break_table(int width);
    void break_entries(int width, int height);
    void share_height(Rect inner, int detail_rows);
    void turn_to_selection();
    std::vector<IndentedLine> detail_lines() const;
    void draw_border(Buffer& buffer) const;
    void draw_text(Buffer& buffer) const;
    void draw_choice(Buffer& buffer, int index, int y) const;
    void draw_detail(Buffer& buffer) const;
    int indent() const { return (key_width_ > 0 ? key_width_ + 3 : 2) + (has_looks_ ? 2 : 0); }

    const Session* session_;
    const Page* page_;
    Position position_;
    std::string_view title_;  // The part that is on the border.
    int key_width_ = 1;
    int label_width_ = 0;
    int value_width_ = 0;
    int name_width_ = 0;  // Of the table's names,
    int pair_width_ = 0;  // and of a name with its value.
    int table_rows_ = 0;
    bool has_looks_ = false;
    bool detail_beside_ = false;
    std::vector<TextRow> rows_;
    std::vector<WrappedChoice> entries_;
    int first_choice_ = 0;
    int last_choice_ = 0;
    Rect box_;
    Rect text_;
    Rect list_;
    Rect detail_;
};

}  // namespace ark::ui
