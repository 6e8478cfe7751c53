#include "ui/scripts/canvas_layout.hpp"

#include "base/lists.hpp"
#include "text/narration/warnings.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"
#include "ui/draw/legibility.hpp"
#include "ui/scripts/prompt_mirror.hpp"
#include "ui/scripts/script_screens.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int usual_words_width = 56;
constexpr int least_words_beside = 17;
constexpr int least_picture_rows = 5;
constexpr int usual_rows_below = 10;
constexpr int chip_gap = 2;

text::Messages paragraphs_of(const text::Language& language, const View& view, const Prompt& prompt) {
    text::Messages paragraphs;
    for (const ScriptText& caption : prompt.canvas->captions)
        paragraphs.push_back({text::story(language, view, caption)});
    if (std::string question = prompt_question(language, view, prompt); !question.empty())
        paragraphs.push_back({std::move(question), text::Tone::story});
    // The map is hidden, and in a party the foes may be waiting for this hero.
    if (const int risk = view.risk(); risk > 0) paragraphs.push_back(text::tell_risk(language, view, risk));
    return paragraphs;
}

Style style_of(const Theme& theme, const CanvasCell& cell) {
    Style style = theme[cell.colour];
    if (!cell.background) return style;
    if (theme.depth() == ColourDepth::none) {
        style.reverse = true;
        return style;
    }
    style.paper = theme[*cell.background].ink;
    if (theme.has_shades()) style.ink = legible_ink(theme, style, feature_contrast);
    return style;
}

// The window moves by halves, so that the picture does not shift with every step.
int window_start(int focus, int shown, int whole) {
    const int stride = std::max(1, shown / 2);
    return std::clamp((focus - shown / 4) / stride * stride, 0, whole - shown);
}

}  // namespace

std::optional<Point> only_at_sign(const Canvas& canvas) {
    if (std::ranges::count(canvas.cells, U'@', &CanvasCell::code) != 1) return std::nullopt;
    const auto index = static_cast<int>(find_by(canvas.cells, &CanvasCell::code, U'@') - canvas.cells.data());
    return Point{index % canvas.size.width, index / canvas.size.width};
}

CanvasLayout::CanvasLayout(const Session& session, const View& view, const Prompt& prompt, std::span<const Chip> chips,
                           Rect area, Position position)
    : session_(&session),
      prompt_(&prompt),
      position_(position),
      title_(prompt_title(session.language(), view, prompt)),
      area_(area) {
    const Size whole = prompt.canvas->size;
    const text::Messages paragraphs = paragraphs_of(session.language(), view, prompt);
    const int spare_above = std::max(0, area.height - whole.height - usual_rows_below) / 3;
    area_.y += spare_above;
    area_.height -= spare_above;
    const int top = area_.y + (area_.height - whole.height >= usual_rows_below ? 2 : 1);
    const int rows = area_.bottom() - top;

    const int width = std::min(area.width, std::max(whole.width, usual_words_width));
    int word_rows = break_words(paragraphs, chips, width);
    if (const int beside = area.width - whole.width - chip_gap;
        whole.height + word_rows > rows && beside >= least_words_beside) {
        const int words_width = std::min(beside, usual_words_width);
        word_rows = break_words(paragraphs, chips, words_width);
        place_picture({area.x + (beside - words_width) / 2, top}, {whole.width, rows});
        words_ = {picture_.right() + chip_gap, top, words_width, rows};
    } else {
        const int shown_width = std::min(whole.width, area.width);
        place_picture({area.x + (area.width - shown_width) / 2, top},
                      {shown_width, std::min(rows, std::max(rows - word_rows, least_picture_rows))});
        const int first = picture_.bottom() + (picture_.height + word_rows < rows ? 1 : 0);
        words_ = {area.x + (area.width - width) / 2, first, width, area_.bottom() - first};
        int widest = 0;
        for (const Piece& piece : pieces_) widest = std::max(widest, piece.at.x + text::width(piece.text));
        words_.x += (width - widest) / 2;
    }
    // Of words that do not fit, the question and the buttons matter most.
    skipped_rows_ = std::max(0, word_rows - words_.height);
    if (const Piece* selected = position.selected ? find_by(pieces_, &Piece::choice, position.selected) : nullptr)
        skipped_rows_ = std::min(skipped_rows_, selected->at.y);
}

void CanvasLayout::place_picture(Point corner, Size room) {
    const Size whole = prompt_->canvas->size;
    picture_ = {corner.x, corner.y, std::min(room.width, whole.width), std::clamp(room.height, 0, whole.height)};
    origin_ = {window_start(position_.focus.x, picture_.width, whole.width),
               window_start(position_.focus.y, picture_.height, whole.height)};
}

// Gives the rows that they take.
int CanvasLayout::break_words(const text::Messages& paragraphs, std::span<const Chip> chips, int width) {
    const Theme& theme = session_->preferences.theme();
    pieces_.clear();
    Point at;
    for (const text::Message& paragraph : paragraphs)
        for (const std::string_view line : text::wrap(paragraph.text, width))
            pieces_.push_back({{0, at.y++}, std::string{line}, theme[paragraph.tone]});
    for (const Chip& chip : chips) {
        const std::string key = text::shorten(chip.key, width / 2);
        const int indent = text::width(key) + (key.empty() || chip.label.empty() ? 0 : 1);
        const bool has_own_row = prompt_->kind == PromptKind::choice;
        if (at.x > 0 && (has_own_row || at.x + indent + text::width(chip.label) > width)) at = {0, at.y + 1};
        const bool is_selected = chip.choice == position_.selected;
        pieces_.push_back({at, key, theme[is_selected ? Role::selected : Role::key], chip.choice});
        int end = at.x + indent;
        for (bool is_first = true; const std::string_view line : text::wrap(chip.label, width - at.x - indent)) {
            if (!std::exchange(is_first, false)) ++at.y;
            pieces_.push_back({{at.x + indent, at.y},
                               std::string{line},
                               theme[is_selected ? Role::selected : Role::plain],
                               chip.choice});
            end = at.x + indent + text::width(line);
        }
        at.x = end + chip_gap;
    }
    return at.y + (at.x > 0 ? 1 : 0);
}

Rect CanvasLayout::cells_of(int choice) const {
    if (choice >= count_of(prompt_->choices)) return {};
    const PromptChoice& button = prompt_->choices[choice];
    return {button.at.x, button.at.y, button.size.width, button.size.height};
}

std::optional<Point> CanvasLayout::cell_at(Point screen) const {
    return picture_.contains(screen) ? std::optional{screen - picture_.corner() + origin_} : std::nullopt;
}

std::optional<int> CanvasLayout::choice_at(Point screen) const {
    const std::optional<Point> cell = cell_at(screen);
    for (int choice = 0; cell && choice < count_of(prompt_->choices); ++choice)
        if (cells_of(choice).contains(*cell)) return choice;
    for (const Piece& piece : pieces_) {
        // The space after a key is part of its chip.
        const Point at = on_screen(piece);
        if (piece.choice && words_.contains(at) && Rect{at.x, at.y, text::width(piece.text) + 1, 1}.contains(screen))
            return piece.choice;
    }
    return std::nullopt;
}

std::optional<Point> CanvasLayout::middle_of(int choice) const {
    if (const Rect cells = cells_of(choice); cells.width > 0)
        return picture_.corner() - origin_ + cells.corner() + Point{cells.width / 2, cells.height / 2};
    const Piece* piece = find_by(pieces_, &Piece::choice, choice);
    return piece != nullptr ? std::optional{on_screen(*piece)} : std::nullopt;
}

void CanvasLayout::draw(Buffer& buffer) const {
    const int title_width = std::min(text::width(title_), area_.width);
    const int title_x = picture_.x + (picture_.width - title_width) / 2;
    buffer.print({std::clamp(title_x, area_.x, area_.right() - title_width), area_.y}, title_,
                 session_->preferences.theme()[Role::title], area_.width);
    draw_picture(buffer);
    draw_edges(buffer);
    for (const Piece& piece : pieces_)
        if (words_.contains(on_screen(piece))) buffer.print(on_screen(piece), piece.text, piece.style, words_.width);
}

void CanvasLayout::draw_picture(Buffer& buffer) const {
    const Theme& theme = session_->preferences.theme();
    const Canvas& canvas = *prompt_->canvas;
    const Rect selected = position_.selected ? cells_of(*position_.selected) : Rect{};
    for (int y = 0; y < picture_.height; ++y) {
        for (int x = 0; x < picture_.width; ++x) {
            const Point at = origin_ + Point{x, y};
            const CanvasCell& cell = canvas.cells[at.y * canvas.size.width + at.x];
            Style style = style_of(theme, cell);
            const bool has_cursor = position_.shows_cursor && at == position_.focus;
            if (has_cursor || selected.contains(at)) style.reverse = !style.reverse;
            if (has_cursor) buffer.cursor = picture_.corner() + Point{x, y};
            // Some terminals give two cells to what others give one.
            buffer.put(picture_.corner() + Point{x, y}, text::width(cell.code) == 1 ? cell.code : U'?', style);
        }
    }
}

// A sign at each edge beyond which the picture goes on.
void CanvasLayout::draw_edges(Buffer& buffer) const {
    const Theme& theme = session_->preferences.theme();
    const Size whole = prompt_->canvas->size;
    std::u32string signs;
    if (origin_.x > 0) signs += U'<';
    if (origin_.y > 0) signs += theme.signs().more_above;
    if (window().bottom() < whole.height) signs += theme.signs().more_below;
    if (window().right() < whole.width) signs += U'>';
    Point at{area_.right() - count_of(signs), area_.y};
    for (const char32_t sign : signs) buffer.put({at.x++, at.y}, sign, theme[Role::key]);
}

void draw_watched_canvas(Buffer& buffer, const Session& session, const View& view, Rect area) {
    const Prompt* prompt = view.prompt();
    if (prompt == nullptr || !prompt->canvas) return;
    buffer.fill(area, U' ', session.preferences.theme()[Role::plain]);
    CanvasLayout{session, view, *prompt, {}, area, {only_at_sign(*prompt->canvas).value_or(Point{})}}.draw(buffer);
}

}  // namespace ark::ui
