#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/draw/menu_layout.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/common/cursor_screen.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/map/hover.hpp"
#include "ui/screens/screens.hpp"
#include "ui/touch/buttons.hpp"

// Looking around with the cursor.
namespace ark::ui {
namespace {

class ExamineScreen final : public CursorScreen {
public:
    ExamineScreen(Session& session, std::optional<Point> cell) : CursorScreen(session) {
        const View view = game();
        for (const SeenActor& actor : text::creatures_by_distance(view))
            add_stop(actor.at, text::label(session.language(), view, actor));
        const std::vector<Landmark> known = landmarks(session, view);
        for (const bool in_sight : {true, false})
            for (const Landmark& mark : known)
                if (view.sees(mark.at) == in_sight) add_stop(mark.at, mark.label);
        start_on(cell);
        if (!cell && !view.sees(cursor())) start_on(view.at());
    }

    std::string_view name() const override { return "examine"; }

    void update() override {
        const int width = 38 + (session().viewport.size().width - least_size.width) / 4;
        session().display.follow(session(), game(), session().log, {cursor(), width});
    }

    void draw(Buffer& buffer) const override {
        const View view = game();
        const MapDisplay& display = session().display;
        display.draw_map(buffer, session(), view, session().log);
        if (!shows_creature() && session().can.styles)
            for (const Point cell : autoplay::route(view, cursor()))
                display.mark(buffer, cell, session().preferences.theme()[Role::aim]);
        const Page page = page_of(shows_creature() ? facts_first(sheet()) : sheet());
        MenuLayout(session(), page, {display.sidebar_area(), true}, {}).draw(buffer);
        draw_cursor(buffer, action());
    }

    TouchButtons buttons() const override {
        TouchButtons all = cursor_buttons(action());
        if (!shows_creature()) all.insert(all.begin() + 1, button(session(), "hint.details", line_for(cursor())));
        if (session().room) all.insert(all.end() - 1, button(session(), "hint.line.mark", other_key("mark").line));
        return all;
    }

    // A small panel may not hold the whole sheet.
    MappedLine click(input::Click click) override {
        const bool is_small = session().can.touch || session().viewport.is_narrow();
        if (is_small && click.button == Button::left && session().display.sidebar_area().contains(click.at))
            return {line_for(cursor())};
        return CursorScreen::click(click);
    }

    // Examining what is under the cursor already shows all of it.
    Reply handle(const text::Request& request) override {
        const auto* word = said(request, "examine");
        const auto* cell = word != nullptr ? std::get_if<Point>(&word->argument) : nullptr;
        if (cell != nullptr && *cell == cursor()) return session().open(sheet_screen(session(), sheet()));
        return CursorScreen::handle(request);
    }

protected:
    std::string title() const override { return session().word("screen.entry.examine"); }
    std::string line_for(Point cell) const override { return "examine " + cell_words(cell); }
    std::string confirmed() const override {
        return shows_creature() ? line_for(cursor()) : "travel " + cell_words(cursor());
    }

    Reply confirm() override {
        if (shows_creature()) return session().open(sheet_screen(session(), sheet()));
        return session().controller->take(text::request::Travel{cursor()});
    }

    MappedLine other_key(std::string_view line) const override {
        if (line == "mark" && session().room) return {"mark " + cell_words(cursor())};
        if (line == "help" && session().viewport.is_narrow()) return {line_for(cursor())};
        if (line == "travel") return {"travel " + cell_words(cursor())};
        return line == "examine" ? MappedLine{"back"} : MappedLine{};
    }

private:
    bool shows_creature() const { return game().actor_at(cursor()).has_value(); }

    std::string_view action() const { return shows_creature() ? "hint.details" : "hint.go_there"; }
    text::Sheet sheet() const { return sheet_of_cell(session(), game(), cursor()); }
};

}  // namespace

std::unique_ptr<Screen> examine_screen(Session& session, std::optional<Point> cell) {
    return std::make_unique<ExamineScreen>(session, cell);
}

}  // namespace ark::ui
