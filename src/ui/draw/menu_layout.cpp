#include "ui/draw/menu_layout.hpp"

#include <limits>

#include "text/unicode.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int narrowest_box = 30;
constexpr int reading_width = 64;
constexpr int short_detail_width = 48;
constexpr int side_detail_width = 44;
constexpr int least_side_detail = 30;
constexpr int most_rows_beneath = 3;  // A longer detail goes beside the list.
constexpr int hanging_indent = 2;

// Where no empty line sets a paragraph apart, its later lines are indented to show where the next begins.
template <class Paragraphs, class Visit>
void break_paragraphs(const Paragraphs& paragraphs, int width, Visit&& visit) {
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
        const std::string_view paragraph = paragraphs[index];
        const bool is_crowded = (index > 0 && !paragraphs[index - 1].empty()) ||
                                (index + 1 < paragraphs.size() && !paragraphs[index + 1].empty());
        const std::vector<std::string_view> lines = text::wrap(paragraph, width);
        visit(index, MenuLayout::IndentedLine{lines.empty() ? "" : lines.front()});
        if (lines.size() < 2) continue;
        const int indent = is_crowded ? hanging_indent : 0;
        const std::string_view rest = paragraph.substr(lines[1].data() - paragraph.data());
        for (const std::string_view line : text::wrap(rest, width - indent))
            visit(index, MenuLayout::IndentedLine{line, indent});
    }
}

std::vector<MenuLayout::IndentedLine> break_detail(std::string_view detail, int width) {
    std::vector<MenuLayout::IndentedLine> lines;
    break_paragraphs(text::wrap(detail, std::numeric_limits<int>::max()), width,
                     [&](std::size_t, MenuLayout::IndentedLine line) { lines.push_back(line); });
    return lines;
}

int longest_detail(const Page& page, int width) {
    int rows = 0;
    for (const Choice& choice : page.choices)
        if (!choice.detail.empty()) rows = std::max(rows, count_of(break_detail(choice.detail, width)));
    return rows;
}

int with_gap(int rows) { return rows > 0 ? rows + 1 : 0; }

}  // namespace

MenuLayout::MenuLayout(const Session& session, const Page& page, Bounds bounds, Position position)
    : session_(&session), page_(&page), position_(position), title_(page.title) {
    // An upright narrow window has no columns to spare for the sides of a box.
    const int margin = session.viewport.is_stacked() ? 1 : 2;
    const Rect most = bounds.area.inset(margin, 1);
    const int wanted = measure();
    const int list_width = indent() + label_width_ + (value_width_ > 0 ? value_width_ + column_gap : 0) + 1;
    int width = bounds.filled || margin == 1 ? most.width : std::min(std::max(wanted, list_width), most.width);
    int detail_rows = session.can.selection ? longest_detail(page, width) : 0;

    list_.width = width;
    detail_beside_ = detail_rows > most_rows_beneath && most.width >= reading_width;
    if (detail_beside_) {
        list_.width = std::min(list_width, most.width - least_side_detail - column_gap);
        width = std::min(most.width, list_.width + column_gap + side_detail_width);
        detail_rows = longest_detail(page, width - list_.width - column_gap);
    }
    break_text(width);
    break_entries(list_.width, most.height - with_gap(count_of(rows_)));

    int list_rows = 0;
    for (const WrappedChoice& entry : entries_) list_rows += entry.height();
    const int lower = detail_beside_ ? std::max(list_rows, detail_rows) : list_rows + with_gap(detail_rows);
    const int needed = count_of(rows_) + (rows_.empty() ? lower : with_gap(lower));
    const int height = bounds.filled && session.can.repaints ? most.height : std::clamp(needed, 1, most.height);
    const int top = most.y + (bounds.filled ? 0 : (most.height - height) / 2);
    const int spare = (width + 4 <= bounds.preferred_width ? bounds.preferred_width - 4 : most.width) - width;
    const Rect inner{most.x + spare / 2, top, width, height};
    box_ = inner.inset(-margin, -1);

    list_.height = list_rows;
    share_height(inner, detail_rows);
    position_.scrolled = std::clamp(position_.scrolled, 0, most_scrolled());
    turn_to_selection();
}

// The width that all but the list would like.
int MenuLayout::measure() {
    int wanted = std::max(narrowest_box, text::width(page_->title) + 2);
    for (const std::string& paragraph : page_->text)
        wanted = std::max(wanted, std::min(text::width(paragraph), reading_width));
    for (const Choice& choice : page_->choices) {
        label_width_ = std::max(label_width_, text::width(choice.label));
        value_width_ = std::max(value_width_, text::width(choice.value));
        has_looks_ = has_looks_ || choice.look;
        if (!choice.detail.empty()) wanted = std::max(wanted, short_detail_width);
    }
    if (!session_->can.keys) key_width_ = count_of(std::to_string(page_->choices.size()));
    if (session_->can.touch) key_width_ = 0;
    int widest_value = 0;
    for (const NamedValue& pair : page_->table) {
        name_width_ = std::max(name_width_, text::width(pair.name));
        widest_value = std::max(widest_value, text::width(pair.value));
    }
    pair_width_ = name_width_ + 1 + widest_value;
    constexpr int tallest_column = 14;
    const int columns = (count_of(page_->table) + tallest_column - 1) / tallest_column;
    return std::max(wanted, columns * (pair_width_ + column_gap) - column_gap);
}

void MenuLayout::break_text(int width) {
    const bool is_narrow = session_->viewport.is_narrow();
    if (is_narrow && text::width(title_) > width - 2) {
        const std::vector<std::string_view> lines = text::wrap(title_, width - 2);
        title_ = lines.front();
        for (const std::string_view line : std::span{lines}.subspan(1)) rows_.push_back({{line, 1}, {}, {}, {}, true});
    }
    break_paragraphs(page_->text, width, [&](std::size_t index, IndentedLine line) {
        rows_.push_back({line, index < page_->tones.size() ? page_->tones[index] : text::Tone::plain});
    });
    if (page_->table.empty()) return;
    if (!rows_.empty()) rows_.push_back({});
    if (is_narrow && pair_width_ > width) return break_table(width);
    const int columns = std::max(1, (width + column_gap) / (pair_width_ + column_gap));
    table_rows_ = (count_of(page_->table) + columns - 1) / columns;
    for (int row = 0; row < table_rows_; ++row) rows_.push_back({.table_row = row});
}

void MenuLayout::break_table(int width) {
    for (const NamedValue& pair : page_->table) {
        const int beside = text::width(pair.value) <= width / 2 ? text::width(pair.value) + 1 : 0;
        const NamedValue* value = beside > 0 ? &pair : nullptr;
        for (const std::string_view line : text::wrap(pair.name, width - beside))
            rows_.push_back({.line = {line, page_->values_lead ? beside : 0}, .value = std::exchange(value, nullptr)});
        if (beside > 0) continue;
        for (const std::string_view line : text::wrap(pair.value, width - hanging_indent))
            rows_.push_back({{line, hanging_indent}, text::Tone::quiet});
    }
}

void MenuLayout::break_entries(int width, int height) {
    const int free = width - indent() - (session_->viewport.is_stacked() ? 0 : 1);
    const bool is_ragged = session_->viewport.is_narrow() && label_width_ + column_gap + value_width_ > free;
    if (is_ragged) value_width_ = 0;
    if (label_width_ + column_gap + value_width_ > free)
        value_width_ = std::min(value_width_, std::max(free / 2, free - label_width_ - column_gap));
    label_width_ = std::min(label_width_, free - (value_width_ > 0 ? value_width_ + column_gap : 0));
    int rows = 0;
    std::string_view group;
    for (const Choice& choice : page_->choices) {
        WrappedChoice& entry = entries_.emplace_back();
        entry.begins_group = std::exchange(group, choice.group) != choice.group;
        entry.label = text::wrap(choice.label, std::max(1, choice.value.empty() || is_ragged ? free : label_width_));
        if (entry.label.empty()) entry.label.emplace_back();
        if (is_ragged && !choice.value.empty()) {
            entry.value = text::wrap(choice.value, free);
            const bool shares = text::width(entry.label.back()) + column_gap + text::width(choice.value) <= free;
            entry.value_row = count_of(entry.label) - (shares ? 1 : 0);
        }
        if (!session_->can.selection && !choice.detail.empty()) entry.detail = text::wrap(choice.detail, free - 2);
        rows += entry.height();
    }
    if (rows > height)
        for (WrappedChoice& entry : entries_) entry.detail.clear();
}

// The text gives way to the list, and a detail beneath the list to both.
void MenuLayout::share_height(Rect inner, int detail_rows) {
    const int beneath =
        detail_beside_ ? 0
                       : std::min(with_gap(detail_rows),
                                  std::max(inner.height / 2, inner.height - with_gap(count_of(rows_)) - list_.height));
    const int lower = std::max(list_.height + beneath, detail_beside_ ? detail_rows : 0);
    const bool reads_first = session_->viewport.is_narrow() && beneath == 0;
    const int spare = std::max(inner.height - with_gap(lower), inner.height / (reads_first ? 2 : 3));
    text_ = {inner.x, inner.y, inner.width, std::min(count_of(rows_), spare)};

    const int top = inner.y + with_gap(text_.height);
    const int left = std::max(0, inner.bottom() - top);
    list_ = {inner.x, top, list_.width, std::min(list_.height, left - beneath)};
    if (detail_beside_) detail_ = {list_.right() + column_gap, top, inner.width - list_.width - column_gap, left};
    else if (beneath > 0) detail_ = {inner.x, list_.bottom() + 1, inner.width, left - list_.height - 1};
}

// The list is cut into pages, so that it stands still while the selection moves within one.
void MenuLayout::turn_to_selection() {
    position_.selected = std::clamp(position_.selected, 0, std::max(0, count_of(entries_) - 1));
    int rows = 0;
    for (; last_choice_ < count_of(entries_); ++last_choice_) {
        const int height = entries_[last_choice_].height();
        if (rows > 0 && rows + height > list_.height) {
            if (last_choice_ > position_.selected) break;
            first_choice_ = last_choice_;
            rows = 0;
        }
        rows += height;
    }
}

std::optional<int> MenuLayout::choice_at(Point cell) const {
    if (!list_.contains(cell)) return std::nullopt;
    int y = list_.y;
    for (int index = first_choice_; index < last_choice_; ++index) {
        y += entries_[index].height();
        if (cell.y < y) return index;
    }
    return std::nullopt;
}

std::vector<MenuLayout::IndentedLine> MenuLayout::detail_lines() const {
    if (detail_.height <= 0 || page_->choices.empty()) return {};
    if (const std::string& detail = page_->choices[position_.selected].detail; !detail.empty())
        return break_detail(detail, detail_.width);
    return {};
}

}  // namespace ark::ui
