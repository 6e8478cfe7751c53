#pragma once

#include "rules/view/view.hpp"
#include "text/message.hpp"
#include "ui/draw/buffer.hpp"

// Where the parts of a script's screen go: the title, the picture, and the words and buttons under it or beside it.
// A picture that does not fit is shown in part.
namespace ark::ui {

struct Session;

// A choice as it is listed.
struct Chip {
    int choice = 0;
    std::string key;
    std::string label;
};

// Where a script's hero most likely is, in a picture that is too large: at its one `@`.
std::optional<Point> only_at_sign(const Canvas& canvas);

// It borrows the prompt, which must have a canvas.
class CanvasLayout {
public:
    struct Position {
        Point focus;  // A cell of the canvas that must be in view.
        std::optional<int> selected{};
        bool shows_cursor = false;  // At the focus.
    };

    CanvasLayout(const Session& session, const View& view, const Prompt& prompt, std::span<const Chip> chips, Rect area,
                 Position position);

    void draw(Buffer& buffer) const;

    // The part of the canvas that is in view.
    Rect window() const { return {origin_.x, origin_.y, picture_.width, picture_.height}; }
    bool shows_all() const { return picture_.size() == prompt_->canvas->size; }
    std::optional<Point> cell_at(Point screen) const;
    std::optional<int> choice_at(Point screen) const;
    // On the screen, or where it would be if it were in view. None for a choice that has no chip and no cells.
    std::optional<Point> middle_of(int choice) const;

private:
    struct Piece {
        Point at;  // Within the words.
        std::string text;
        Style style;
        std::optional<int> choice{};
    };

    int break_words(const text::Messages& paragraphs, std::span<const Chip> chips, int width);
    void place_picture(Point corner, Size room);
    Rect cells_of(int choice) const;
    Point on_screen(const Piece& piece) const { return words_.corner() + piece.at - Point{0, skipped_rows_}; }
    void draw_picture(Buffer& buffer) const;
    void draw_edges(Buffer& buffer) const;

    const Session* session_;
    const Prompt* prompt_;
    Position position_;
    std::string title_;
    Rect area_;
    Rect picture_;
    Point origin_;
    Rect words_;
    int skipped_rows_ = 0;
    std::vector<Piece> pieces_;
};

}  // namespace ark::ui
