#include "ui/common_commands.hpp"

#include "base/lists.hpp"
#include "text/narration/sentences.hpp"
#include "ui/frame.hpp"
#include "ui/menu.hpp"
#include "ui/play/controller.hpp"
#include "ui/records/records.hpp"
#include "ui/restart.hpp"
#include "ui/room/room_play.hpp"
#include "ui/screens/screens.hpp"
#include "ui/sharing/importing.hpp"
#include "ui/sharing/shareable.hpp"

namespace ark::ui {
namespace {

using text::Takes;

constexpr auto everywhere = std::to_array<text::Word>({
    {"back"},
    {"quit"},
    {"yes"},
    {"no"},
    {"next"},
    {"previous"},
    {"save", Takes::number, true, 1, saves::slot_count},
    {"load", Takes::number, true, 1, saves::slot_count},
    {"set", Takes::text},
    {"restart", Takes::number, true},
    import_word,
});

constexpr auto with_a_game = std::to_array<text::Word>({
    {"examine", Takes::cell, true},
    {"item", Takes::item},
    {"last_battle"},
    {"slots"},
    {"again"},
});

// A command that opens the screen of the same name.
struct ScreenCommand {
    std::string_view id;
    std::unique_ptr<Screen> (*make)(Session&);
    bool needs_game = true;
};

constexpr auto screen_commands = std::to_array<ScreenCommand>({
    {"help", help_screen, false},
    {"settings", settings_screen, false},
    {"inventory", inventory_screen},
    {"menu", run_menu_screen},
    {"history", history_screen},
    {"character", character_screen},
    {"overview", overview_screen},
    {"journal", journal_screen},
    {"offers", offer_screen},
    {"ways", way_screen},
    {"bestiary", bestiary_screen},
    {"discoveries", discoveries_screen},
});

Reply quit(Session& session) {
    const std::optional<View> view = session.view();
    const bool loses_nothing = view ? view->ending().has_value() : !session.room;
    if (!session.can.guidance || loses_nothing) {
        session.stack.clear();
        return Reply::done;
    }
    // A pipe is not asked, so the record gets a confirmed `quit` and nothing else.
    const std::string question = session.saves.warning_before_leaving().value_or(
        session.word(session.room ? session.room->parting_question() : "screen.quit_question"));
    const auto on_answer = [&session](bool yes) {
        if (!yes) return;
        session.recorder.add("quit");
        session.stack.clear();
    };
    session.open(confirmation(session, question, on_answer, Reply::unrecorded));
    return Reply::unrecorded;
}

Reply use_slot(Session& session, const text::request::Screen& word) {
    const auto* slot = std::get_if<std::int64_t>(&word.argument);
    if (slot == nullptr) return session.stack.holds("slots") ? Reply::done : records::open_slots(session);
    return word.id == "save" ? session.saves.save_slot(static_cast<int>(*slot))
                             : session.saves.load_slot(static_cast<int>(*slot));
}

// A game is known by its room, or else by its number among the player's runs.
Reply tell_info(Session& session) {
    const text::Language& language = session.language();
    const std::optional<View> view = session.view();
    const room::to_guest::Roster* roster = session.room ? session.room->roster() : nullptr;
    if (roster != nullptr) {
        const std::string name = session.room->name_of(roster->you);
        const std::string& id = roster->charter.room;
        session.say(
            view ? language.say("screen.map.info_in_room", {{"name", name}, {"seed", view->seed()}, {"room", id}})
                 : language.say("screen.map.info_in_lobby", {{"name", name}, {"room", id}}));
    } else if (view) {
        session.say(
            language.say("screen.map.info",
                         {{"name", view->hero().name}, {"seed", view->seed()}, {"run", session.saves.run_number()}}));
    }
    return Reply::done;
}

Reply restart_from(Session& session, const text::request::Screen& word) {
    const auto* seed = std::get_if<std::int64_t>(&word.argument);
    if (seed != nullptr) return restart(session, static_cast<std::uint32_t>(*seed));
    return session.refuse(
        session.word(session.room && !restarts_in_room(session) ? "room.leave_first" : "advice.restart.text"));
}

Reply handle_in_game(Session& session, const text::request::Screen& word) {
    if (word.id == "last_battle") return records::watch_last_battle(session);
    if (word.id == "slots") return use_slot(session, word);
    if (word.id == "again") return session.refuse(session.word("screen.map.nothing_to_repeat"));
    if (word.id == "item") {
        const Letter letter = std::get<Letter>(word.argument);
        if (!session.view()->pack_item(letter))
            return session.refuse(
                text::explain(session.language(), *session.view(), action::Drop{letter}, Refusal::no_such_item));
        if (session.stack.top().name() == "item") session.close();
        return session.open(item_screen(session, letter));
    }
    if (word.id != "examine") return session.author.handle(word);
    const auto* cell = std::get_if<Point>(&word.argument);
    session.controller->close_menus();
    return session.open(examine_screen(session, cell != nullptr ? std::optional{*cell} : std::nullopt));
}

}  // namespace

void add_common_commands(const Session& session, std::vector<text::Word>& words) {
    const auto add = [&, own = words.size()](const text::Word& word) {
        const std::span<const text::Word> earlier{words.data(), own};
        if (find_by(earlier, &text::Word::id, word.id) == nullptr) words.push_back(word);
    };
    const bool with_game = shows_own_game(session);
    for (const text::Word& word : everywhere) add(word);
    for (const ScreenCommand& opener : screen_commands)
        if (with_game || !opener.needs_game) add({opener.id});
    if (with_game || (session.room && session.room->roster() != nullptr)) add({"info"});
    if (!with_game) return;
    for (const text::Word& word : with_a_game) add(word);
    for (const text::Word& word : sharing_words) add(word);
    for (const text::Word& word : AuthorTools::commands()) add(word);
}

Reply handle_common(Session& session, const text::Request& request) {
    ScreenStack& stack = session.stack;
    const auto* word = std::get_if<text::request::Screen>(&request);
    if (word == nullptr) return Reply::unknown;
    const std::string_view id = word->id;

    if (const ScreenCommand* opener = find_by(screen_commands, &ScreenCommand::id, id)) {
        if (!stack.holds(id)) return session.open(opener->make(session));
        stack.pop_to({opener->id});
        return Reply::done;
    }
    if (id == "back")
        return stack.screens().size() > 1 ? session.close() : session.refuse(session.word("screen.nothing_to_close"));
    if (id == "quit") return quit(session);
    if (id == "yes" || id == "no") return session.refuse(session.word("screen.no_question"));
    if (id == "next" || id == "previous")
        return stack.top().turn_pages(id == "next" ? 1 : -1) ? Reply::done
                                                             : session.refuse(session.word("screen.no_more"));
    if (id == "save" || id == "load") return use_slot(session, *word);
    if (id == "set") return change_setting(session, std::get<std::string>(word->argument));
    if (id == "import") return handle_import(session, *word);
    if (asks_to_share(request)) return handle_sharing(session, request, own_run(session));
    if (id == "info") return tell_info(session);
    if (id == "restart") return restart_from(session, *word);
    return handle_in_game(session, *word);
}

}  // namespace ark::ui
