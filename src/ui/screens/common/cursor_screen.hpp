#pragma once

#include "ui/screens/common/landmarks.hpp"

// The base of screens with a cursor on the map, which steps move and `next` takes from one thing to another.
namespace ark::ui {

class CursorScreen : public Screen {
public:
    using Screen::Screen;
    std::span<const text::Word> commands() const override;
    bool takes_game_commands() const override { return true; }

    std::optional<Page> page() const override;
    std::vector<std::string> legal() const override;

    MappedLine press(Key key) override;
    MappedLine click(input::Click click) override;
    bool hover(std::optional<Point> at) override;
    bool takes_directions() const override { return true; }

    std::optional<std::string> expand(std::string_view line) const override;
    bool turn_pages(int pages) override;

    Reply handle(const text::Request& request) override;

protected:
    View game() const { return *session().view(); }
    Point cursor() const { return cursor_; }

    void add_stop(Point cell, std::string label);
    void start_on(std::optional<Point> cell);

    // The action is the key of what confirming is called.
    void draw_cursor(Buffer& buffer, std::string_view action) const;
    TouchButtons cursor_buttons(std::string_view action) const;

    virtual std::string title() const = 0;
    // The line that picks that cell, and the one for the cursor's.
    virtual std::string line_for(Point cell) const = 0;
    virtual std::string confirmed() const = 0;
    virtual Reply confirm() = 0;
    virtual MappedLine other_key(std::string_view line) const = 0;

private:
    MappedLine moved(Point by);
    MappedLine turned(int by);

    Point cursor_;
    std::optional<Point> tapped_;
    std::vector<Landmark> stops_;
};

}  // namespace ark::ui
