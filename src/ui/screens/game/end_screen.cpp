#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/records/records.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The panel that follows a death or a victory.
namespace ark::ui {
namespace {

constexpr auto end_commands = std::to_array<text::Word>({{"title"}, {"new"}, {"last_turns"}, {"watch"}, {"hall"}});

class EndScreen final : public Panel {
public:
    explicit EndScreen(Session& session) : Panel(session) { session.saves.finish(); }

    std::string_view name() const override { return "end"; }
    std::span<const text::Word> commands() const override { return end_commands; }

    Reply handle(const text::Request& request) override {
        if (said(request, "last_turns") != nullptr) return records::watch_last_turns(session());
        if (said(request, "watch") != nullptr) return records::watch_run(session());
        if (said(request, "hall") != nullptr) return records::open_hall(session());
        const bool again = said(request, "new") != nullptr;
        if (!again && said(request, "title") == nullptr && said(request, "back") == nullptr)
            return Panel::handle(request);
        const bool won = game().ending()->outcome == Outcome::won;
        session().show_title();
        // After a tutorial or an adventure, the main game is next.
        if (won) session().words.use_library(session().words.first_library());
        if (again) session().open(new_game_screen(session()));
        return Reply::done;
    }

    MappedLine press(Key key) override {
        const std::string_view line = session().preferences.keymap().line_of(key);
        return line == "history" || line == "inventory" || line == "character" ? MappedLine{std::string{line}}
                                                                               : Panel::press(key);
    }

protected:
    int width() const override { return 36; }

    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        const bool won = view.ending()->outcome == Outcome::won;
        Page page{session().word(won ? "screen.end.won" : "screen.end.died")};
        page.add({text::shorten(view.hero().name, 20) + ", " + language.name(view.hero().class_), text::Tone::plain});
        if (!won) page.add({text::capitalised(text::label(language, *view.ending())), text::Tone::bad});

        int kills = 0;
        for (const auto& kind : view.statistics().kills) kills += kind.count;
        const auto figures = std::to_array<std::pair<std::string_view, std::int64_t>>({
            {"screen.end.score", view.score()},
            {"screen.side.depth", view.depth()},
            {"screen.side.turn", view.turn()},
            {"screen.battle.slain", kills},
            {"screen.side.gold", view.hero().gold},
            {"screen.new.seed", view.seed()},
        });
        for (const auto& [key, number] : figures) page.table.push_back({session().word(key), std::to_string(number)});

        // The keys of the last fight may still be coming, and digits are steps.
        auto offers = std::to_array<std::pair<std::string_view, char>>(
            {{"last_turns", 'V'}, {"watch", 'R'}, {"new", 'G'}, {"title", 'T'}});
        if (won) std::rotate(offers.begin(), offers.begin() + 2, offers.begin() + 3);
        for (const auto& [word, key] : offers) {
            page.choices.push_back(entry(session(), word));
            if (session().can.keys) page.choices.back().key = key;
        }
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> end_screen(Session& session) { return std::make_unique<EndScreen>(session); }

}  // namespace ark::ui
