#include "text/describe/describe.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The whole description of one thing, or of the hero.
namespace ark::ui {
namespace {

class SheetScreen final : public ReadOnlyMenu {
public:
    SheetScreen(Session& session, std::string_view name, text::Sheet sheet)
        : ReadOnlyMenu(session), name_(name), page_(page_of(std::move(sheet))) {}

    std::string_view name() const override { return name_; }

protected:
    Page contents() const override { return page_; }

private:
    std::string_view name_;
    Page page_;
};

}  // namespace

std::unique_ptr<Screen> sheet_screen(Session& session, text::Sheet sheet) {
    return std::make_unique<SheetScreen>(session, "details", std::move(sheet));
}

std::unique_ptr<Screen> character_screen(Session& session) {
    const View view = *session.view();
    text::Sheet sheet = text::describe(session.language(), view, view.hero().body);
    if (const std::optional<int> left = view.turns_left(); left && *left > 0)
        sheet.facts.push_back(
            {session.language().say("screen.character.time_left", {{"turns", *left}}), text::Tone::quiet});
    for (const LadderSection& section :
         {complication_section(session.language(), view), conduct_section(session.language(), view)})
        append_section(session.language(), sheet.facts, section);
    return std::make_unique<SheetScreen>(session, "character", std::move(sheet));
}

}  // namespace ark::ui
