#include "ui/author/author_screens.hpp"

#include "content/library.hpp"
#include "run/author/inspection.hpp"
#include "text/unicode.hpp"
#include "ui/author/author_text.hpp"
#include "ui/screens/common/game_menu.hpp"

namespace ark::ui {
namespace {

class AuthorPage final : public GameMenu {
public:
    AuthorPage(Session& session, std::string_view name, Page page)
        : GameMenu(session), name_(name), page_(std::move(page)) {}

    std::string_view name() const override { return name_; }

protected:
    Page contents() const override { return page_; }

private:
    std::string_view name_;
    Page page_;
};

}  // namespace

// The built-in game's flags are listed only while they are set.
std::unique_ptr<Screen> flags_screen(Session& session) {
    const Library& library = session.words.library();
    Page page{session.word("author.flags.title")};
    for (const auto& [flag, is_set] : run::flags_of(*session.saves.run())) {
        const std::string& key = library.content[flag].key;
        if (is_set || library.origins.contains("flag." + key))
            page.table.push_back({key, session.word(is_set ? "author.flags.set" : "author.flags.clear"),
                                  is_set ? Colour::green : Colour::grey});
    }
    if (page.table.empty()) page.add({session.word("author.flags.none"), text::Tone::quiet});
    return std::make_unique<AuthorPage>(session, "flags", std::move(page));
}

std::unique_ptr<Screen> variables_screen(Session& session) {
    Page page{session.word("author.variables.title")};
    for (const auto& [name, value] : run::variables_of(*session.saves.run()))
        page.add({text::printable(std::string{name}.append(" = ").append(value))});
    if (page.text.empty()) page.add({session.word("author.variables.none"), text::Tone::quiet});
    return std::make_unique<AuthorPage>(session, "variables", std::move(page));
}

std::unique_ptr<Screen> problems_screen(Session& session, const Problems& problems) {
    Page page{session.word("author.problems.title"), problem_lines(problems)};
    page.choices.push_back({session.word("author.problems.again"), "reload"});
    page.choices.push_back({session.word("author.problems.play_on"), "back"});
    return std::make_unique<AuthorPage>(session, "problems", std::move(page));
}

}  // namespace ark::ui
