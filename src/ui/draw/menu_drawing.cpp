#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/menu_layout.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/wording.hpp"

// Drawing a page where its MenuLayout has put the parts.
namespace ark::ui {

void MenuLayout::draw(Buffer& buffer) const {
    draw_border(buffer);
    buffer.cursor.reset();
    buffer.reading = text_.corner();
    draw_text(buffer);
    int y = list_.y;
    for (int index = first_choice_; index < last_choice_; ++index) {
        draw_choice(buffer, index, y);
        y += entries_[index].height();
    }
    draw_detail(buffer);
}

void MenuLayout::draw_border(Buffer& buffer) const {
    const Theme& theme = session_->preferences.theme();
    const Signs& signs = theme.signs();
    const Style border = theme[Role::border];
    const Point last{box_.right() - 1, box_.bottom() - 1};
    buffer.fill(box_, signs.across, border);
    if (session_->viewport.is_stacked()) {
        buffer.fill(box_.inset(0, 1), U' ', theme[Role::plain]);
    } else {
        buffer.fill(box_.inset(0, 1), signs.down, border);
        buffer.fill(box_.inset(1, 1), U' ', theme[Role::plain]);
        buffer.put(box_.corner(), signs.top_left, border);
        buffer.put({last.x, box_.y}, signs.top_right, border);
        buffer.put({box_.x, last.y}, signs.bottom_left, border);
        buffer.put(last, signs.bottom_right, border);
    }
    if (!title_.empty())
        buffer.print({box_.x + 1, box_.y}, ' ' + std::string{title_} + ' ', theme[Role::title], box_.width - 2);

    const auto show_more = [&](const Rect& area, bool above, bool below) {
        if (above) buffer.put({last.x, area.y}, signs.more_above, theme[Role::key]);
        if (below) buffer.put({last.x, area.bottom() - 1}, signs.more_below, theme[Role::key]);
    };
    show_more(text_, position_.scrolled > 0, position_.scrolled < most_scrolled());
    show_more(list_, first_choice_ > 0, last_choice_ < count_of(entries_));
}

void MenuLayout::draw_text(Buffer& buffer) const {
    const Theme& theme = session_->preferences.theme();
    const auto style_of = [&](const NamedValue& pair) { return pair.colour ? theme[*pair.colour] : theme[Role::key]; };
    for (int line = 0; line < text_.height; ++line) {
        const TextRow& row = rows_[position_.scrolled + line];
        Point at{text_.x, text_.y + line};
        buffer.print(at + Point{row.line.indent, 0}, row.line.text, row.is_title ? theme[Role::title] : theme[row.tone],
                     text_.width - row.line.indent);
        if (const NamedValue* pair = row.value) {
            const int x = page_->values_lead ? text_.x : text_.right() - text::width(pair->value);
            buffer.print({x, at.y}, pair->value, style_of(*pair), text_.right() - x);
        }
        if (!row.table_row) continue;
        for (int index = *row.table_row; index < count_of(page_->table); index += table_rows_) {
            const NamedValue& pair = page_->table[index];
            const Point name = at + Point{page_->values_lead ? pair_width_ - name_width_ : 0, 0};
            const Point value{page_->values_lead ? name.x - 1 - text::width(pair.value) : at.x + name_width_ + 1, at.y};
            buffer.print(name, pair.name, theme[Role::plain], text_.right() - name.x);
            buffer.print(value, pair.value, style_of(pair), text_.right() - value.x);
            at.x += pair_width_ + column_gap;
        }
    }
}

void MenuLayout::draw_choice(Buffer& buffer, int index, int y) const {
    const Theme& theme = session_->preferences.theme();
    const Choice& choice = page_->choices[index];
    const WrappedChoice& entry = entries_[index];
    const bool selected = session_->can.selection && index == position_.selected;
    const auto style = [&](Style usual) {
        if (!choice.enabled) usual = theme[Role::faint];
        if (!selected) return usual;
        usual.paper = theme[Role::selected].paper;
        usual.reverse = theme[Role::selected].reverse;
        return usual;
    };
    if (entry.begins_group) buffer.print({list_.x + 1, y++}, choice.group, theme[Role::title], list_.width - 1);
    const Style label = style(theme[selected ? Role::selected : Role::plain]);
    if (selected) {
        buffer.fill({list_.x, y, list_.width, std::min(entry.main_rows(), list_.bottom() - y)}, U' ', label);
        buffer.put({list_.x, y}, theme.signs().pointer, style(theme[Role::key]));
        buffer.cursor = {list_.x, y};
    }
    std::string key = choice.key != 0 ? std::string(1, choice.key) : "";
    if (key.empty() && !session_->can.keys) key = std::to_string(index + 1);
    if (!key.empty() && key_width_ > 0) {
        buffer.print({list_.x + 1 + key_width_ - text::width(key), y}, key, style(theme[Role::key]), key_width_);
        buffer.put({list_.x + 1 + key_width_, y}, choice.enabled ? U')' : U'-', style(theme[Role::faint]));
    }
    const int x = list_.x + indent();
    if (choice.look) buffer.put({x - 2, y}, theme.glyph(*choice.look), style(theme[choice.look->colour]));
    if (entry.value.empty())
        buffer.print({x + label_width_ + column_gap, y}, choice.value, style(theme[Role::quiet]), value_width_);
    for (int row = 0; row < count_of(entry.value) && y + entry.value_row + row < list_.bottom(); ++row) {
        const int width = text::width(entry.value[row]);
        buffer.print({list_.right() - width, y + entry.value_row + row}, entry.value[row], style(theme[Role::quiet]),
                     width);
    }
    for (const std::string_view line : entry.label)
        if (y < list_.bottom()) buffer.print({x, y++}, line, label, list_.right() - x);
    for (const std::string_view line : entry.detail)
        buffer.print({x + 2, y++}, line, theme[Role::quiet], list_.right() - x);
}

// One too long for its area is cut into pages, whose last row says how to turn them.
void MenuLayout::draw_detail(Buffer& buffer) const {
    const Theme& theme = session_->preferences.theme();
    if (detail_beside_)
        buffer.fill({detail_.x - 2, detail_.y, 1, detail_.height}, theme.signs().down, theme[Role::border]);
    const std::vector<IndentedLine> lines = detail_lines();
    int rows = detail_.height;
    int first = 0;
    if (cuts_detail()) {
        --rows;
        const int pages = (count_of(lines) + rows - 1) / rows;
        const int page = position_.detail_page % pages;
        first = page * rows;
        const std::string turn = session_->language().say(
            worded(*session_, "screen.more_detail"),
            {{"key", key_label(*session_, {0, Special::tab})}, {"page", page + 1}, {"pages", pages}});
        buffer.print({detail_.x, detail_.y + rows}, turn, theme[Role::key], detail_.width);
    }
    for (int row = 0; row < std::min(count_of(lines) - first, rows); ++row) {
        const IndentedLine& line = lines[first + row];
        buffer.print({detail_.x + line.indent, detail_.y + row}, line.text,
                     theme[detail_beside_ ? Role::plain : Role::quiet], detail_.width - line.indent);
    }
}

}  // namespace ark::ui
