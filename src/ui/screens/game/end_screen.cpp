#include "text/unicode.hpp"
#include "ui/ladder/ladder_screens.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/ladder/run_story.hpp"
#include "ui/online/online.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"
#include "ui/touch/buttons.hpp"

// The panel that follows a death or a victory, and the page that has all of its story.
namespace ark::ui {
namespace {

constexpr auto end_commands = std::to_array<text::Word>(
    {{"title"}, {"new"}, {"last_turns"}, {"watch"}, {"hall"}, {"story"}, {"records"}, online::send_word});
constexpr auto story_commands = std::to_array<text::Word>({{"last_turns"}, {"watch"}, {"hall"}, {"records"}});

constexpr int usual_end_rows = 19;

// The keys of the last fight may still be coming, and digits are steps.
struct Offer {
    std::string_view word;
    char key;
};
constexpr auto offers = std::to_array<Offer>({{"story", 'E'},
                                              {"last_turns", 'V'},
                                              {"watch", 'R'},
                                              {"records", 'F'},
                                              {"new", 'G'},
                                              {"title", 'T'},
                                              {"share", 'L'}});

void add_offers(const Session& session, Page& page, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        if (is_barred(session, word)) continue;
        page.choices.push_back(entry(session, word));
        if (session.can.keys) page.choices.back().key = find_by(offers, &Offer::word, word)->key;
    }
}

std::string end_title(const Session& session, const View& view) {
    const text::Language& language = session.language();
    const std::string hero = text::shorten(view.hero().name, 14) + ", " + language.name(view.hero().class_);
    return session.word(view.has_won() ? "screen.end.won" : "screen.end.died") + ": " +
           with_rank(language, hero, view.rank());
}

Reply look_back(Session& session, const text::Request& request) {
    if (said(request, "last_turns") != nullptr) return records::watch_last_turns(session);
    if (said(request, "watch") != nullptr) return records::watch_run(session);
    if (said(request, "hall") != nullptr) return records::open_hall(session);
    if (said(request, "records") != nullptr) return session.open(records_screen(session, session.view()->campaign()));
    return Reply::unknown;
}

class StoryScreen final : public ReadOnlyMenu {
public:
    StoryScreen(Session& session, const RunStory& story) : ReadOnlyMenu(session), story_(story.whole()) {}

    std::string_view name() const override { return "story"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return story_commands; }
    Reply handle(const text::Request& request) override { return look_back(session(), request); }

protected:
    bool fills_bounds() const override { return true; }

    Page contents() const override {
        Page page{end_title(session(), game())};
        for (const text::Message& paragraph : story_) page.add(paragraph);
        add_offers(session(), page, {"watch", "records"});
        return page;
    }

private:
    text::Messages story_;
};

class EndScreen final : public Panel {
public:
    explicit EndScreen(Session& session) : Panel(session) {
        session.saves.finish();
        records_ = session.saves.records(session.content()[game().campaign()]);
        if (const run::Run* run = session.saves.run(); run != nullptr && !session.room)
            if (run::Summary summary = run::summary_of(*run, {}, {}); online::can_be_sent(session, summary))
                sendable_ = std::move(summary);
    }

    std::string_view name() const override { return "end"; }
    std::span<const text::Word> commands() const override { return end_commands; }

    Reply handle(const text::Request& request) override {
        if (const Reply reply = look_back(session(), request); reply != Reply::unknown) return reply;
        if (said(request, "story") != nullptr) return session().open<StoryScreen>(story());
        if (const auto* word = said(request, "send")) {
            if (!sendable_) return session().refuse(session().word("online.rejected.not_fair"));
            return online::offer_to_send(session(), *word, *sendable_, session().saves.run()->recording());
        }
        const bool again = said(request, "new") != nullptr;
        if (!again && said(request, "title") == nullptr && said(request, "back") == nullptr)
            return Panel::handle(request);
        const bool won = game().has_won();
        const bool was_in_room = session().room != nullptr;
        session().show_title();
        // After a tutorial or an adventure, the main game is next.
        if (won) session().words.use_library(session().words.first_library());
        if (again) session().open(was_in_room ? together_screen(session()) : new_game_screen(session()));
        return Reply::done;
    }

    // None of them leaves, since the last fight's taps may still be coming.
    TouchButtons buttons() const override {
        return {map_button(session(), "history"), map_button(session(), "character"),
                map_button(session(), "inventory")};
    }

    MappedLine press(Key key) override {
        const std::string_view line = session().preferences.keymap().line_of(key);
        if (line == "history" || line == "inventory" || line == "character") return {std::string{line}};
        if (line == "chat" && session().room) return {"chat ", true};
        for (const Offer& offer : offers)
            if (key.character == static_cast<char32_t>(offer.key)) return {entry(session(), offer.word).line};
        return Panel::press(key);
    }

protected:
    // It leaves the map just room for all that the hero saw.
    int width() const override { return least_size.width - 2 - (2 * sight_radius + 1); }

    Page contents() const override {
        Page page{end_title(session(), game())};
        if (!session().can.cells) add_offers(session(), page, {"last_turns", "watch", "records", "new", "title"});
        else if (game().has_won()) add_offers(session(), page, {"story", "new", "title"});
        else add_offers(session(), page, {"last_turns", "story", "new", "title"});

        if (session().can.guidance) add_offers(session(), page, {"share"});
        if (sendable_ && !session().preferences.server().empty()) page.choices.push_back(online::send_entry(session()));
        if (session().room) page.choices.push_back(chat_entry(session()));

        // Where the page scrolls anyway, it tells as much as the full layout does.
        const bool scrolls = is_shown_as_panel() || session().viewport.is_narrow();
        const Rect room = (scrolls ? Rect{0, 0, width(), usual_end_rows} : bounds()).inset(2, 1);
        for (text::Message& paragraph : session().can.cells
                                            ? story().within(room.width, room.height - count_of(page.choices) - 1)
                                            : story().whole())
            page.add(std::move(paragraph));
        return page;
    }

private:
    RunStory story() const {
        const run::Run* run = session().saves.run();
        return {session().language(), game(), records_,
                run != nullptr ? run->labels() : run::Labels{run::Label::practice}};
    }

    run::Records records_;
    std::optional<run::Summary> sendable_;
};

}  // namespace

std::unique_ptr<Screen> end_screen(Session& session) { return std::make_unique<EndScreen>(session); }

}  // namespace ark::ui
