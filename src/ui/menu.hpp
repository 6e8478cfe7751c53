#pragma once

#include "ui/screen.hpp"

// The base of every screen that is a box with text and entries.
namespace ark::ui {

class MenuLayout;

// The keys that entries are dealt: all but those that move the selection, and `q`.
inline constexpr std::string_view menu_keys = "123456789abcdefghilmnoprtuvxyz";

// A screen drawn from its Page: a box with a title, text that scrolls, and a list with keys, a
// selection and the selected entry's detail. A subclass gives name(), contents(), commands() and handle().
class Menu : public Screen {
public:
    using Screen::Screen;

    bool see_through() const override { return true; }
    void draw(Buffer& buffer) const override;
    std::optional<Page> page() const final;
    std::vector<std::string> legal() const override;
    MappedLine press(Key key) override;
    MappedLine click(input::Click click) override;
    bool hover(std::optional<Point> at) override;
    TouchButtons buttons() const override;
    bool page_tells_all() const override { return true; }
    std::optional<std::string> expand(std::string_view line) const override;

    bool turn_pages(int pages) override;

protected:
    virtual Page contents() const = 0;
    // The part of the screen that the box may take.
    virtual Rect bounds() const;

    // Whether the box fills its bounds, as a panel does.
    virtual bool fills_bounds() const { return false; }

    // Nothing is above it but perhaps a question, or the wait for a server.
    bool is_foremost() const;
    // The front end lays it out and scrolls it.
    bool is_shown_as_panel() const;
    int selected() const { return selected_; }
    void select(int index) { selected_ = index; }
    void scroll_to(int row) { scrolled_ = row; }

private:
    Page page_with_keys() const;
    MenuLayout layout_of(const Page& page) const;
    bool scroll(const Page& page, int rows);
    MappedLine move_selection(const Page& page, int by);

    int selected_ = 0;
    int scrolled_ = 0;  // Lines of text above the box.
    int detail_page_ = 0;
};

// Asks, and answers true for `yes`. `no` and `back` answer false.
std::unique_ptr<Screen> confirmation(Session& session, std::string question, ReplyTo<bool> reply_to,
                                     Reply on_answer = Reply::done);

}  // namespace ark::ui
