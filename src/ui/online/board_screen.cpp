#include <fmt/format.h>

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/online/lists.hpp"
#include "ui/records/summary_text.hpp"
#include "ui/touch/buttons.hpp"

// A day's or a rank's board, whose entries open in the replay viewer.
namespace ark::ui::online {
namespace {

using Day = std::chrono::sys_days;

constexpr auto board_commands =
    std::to_array<text::Word>({{"watch", text::Takes::number}, {"refresh"}, daily_word, rank_word});

std::string board_path(const BoardName& name) {
    if (const auto* day = std::get_if<Day>(&name)) return "/api/boards/daily?date=" + day_text(*day);
    return "/api/boards/rank/" + std::to_string(std::get<int>(name));
}

Reply ask_for_board(Session& session, const Server& server, std::string path, Opens opens);

class BoardScreen final : public Menu {
public:
    BoardScreen(Session& session, Server server, Board board)
        : Menu(session), server_(std::move(server)), board_(std::move(board)) {}

    std::string_view name() const override { return "board"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return board_commands; }

    TouchButtons buttons() const override {
        TouchButtons all = Menu::buttons();
        for (const int by : {-1, 1})
            if (std::string line = line_to_neighbour(by); !line.empty())
                all.insert(all.end() - 1, button(session(), by < 0 ? "button.previous" : "hint.next", std::move(line)));
        return all;
    }

    MappedLine press(Key key) override {
        if (key.special != Special::left && key.special != Special::right) return Menu::press(key);
        return {line_to_neighbour(key.special == Special::left ? -1 : 1)};
    }

    Reply handle(const text::Request& request) override {
        if (said(request, "refresh") != nullptr)
            return ask_for_board(session(), server_, board_path(board_.name), Opens::in_place);
        const std::optional<std::int64_t> number = records::number_with(request, "watch");
        if (!number) return open_board(session(), server_, request, Opens::in_place);
        if (*number < 1 || *number > count_of(board_.entries))
            return session().refuse(session().word("screen.no_such_entry"));
        return ask(session(), server_,
                   {.path = "/api/runs/" + board_.entries[static_cast<std::size_t>(*number - 1)].id + "/recording",
                    .on_answer = [this](std::string recording) { return watch(std::move(recording)); }});
    }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        Page page{board_title(language, board_.name)};
        page.add({language.say(board_.entries.empty() ? "online.board.none" : "online.board.about",
                               {{"server", server_.url()}})});
        if (session().can.keys && !session().can.touch)
            page.add(
                {session().word(is_daily() ? "online.board.day_keys" : "online.board.rank_keys"), text::Tone::quiet});
        // Digits would be mistaken for places.
        const std::string_view letters = menu_keys.substr(menu_keys.find('a'));
        for (const BoardEntry& entry : board_.entries) {
            const std::size_t index = page.choices.size();
            page.choices.push_back(choice_for(entry, index + 1));
            if (session().can.keys && index < letters.size()) page.choices.back().key = letters[index];
        }
        page.choices.push_back(refresh_entry(session()));
        if (is_daily() && !session().can.keys)
            page.choices.push_back({session().word("online.board.day_before"), line_to_neighbour(-1)});
        return page;
    }

private:
    bool is_daily() const { return std::holds_alternative<Day>(board_.name); }

    // Empty if there is none.
    std::string line_to_neighbour(int by) const {
        if (is_daily()) return "daily " + day_text(std::get<Day>(board_.name) + std::chrono::days{by});
        const int rank = std::get<int>(board_.name) + by;
        const Content& content = session().content();
        return rank >= 0 && rank <= count_of(content[content.tuning.campaign].ranks) ? "rank " + std::to_string(rank)
                                                                                     : "";
    }

    Choice choice_for(const BoardEntry& entry, std::size_t number) const {
        const text::Language& language = session().language();
        std::string detail = language.say("online.board.detail", {{"turn", entry.turn}, {"seed", entry.seed}});
        if (entry.sent) detail += ' ' + language.say("online.board.sent", {{"date", day_text(*entry.sent)}});
        return {fmt::format("{:>4} {:>6}  {}", fmt::format("#{}", entry.place), entry.score,
                            player_label(language, entry.hero)),
                fmt::format("watch {}", number),
                entry.has_won ? session().word("online.board.won")
                              : language.say("online.board.fell", {{"depth", entry.depth}}),
                std::move(detail)};
    }

    Reply watch(std::string recording) {
        run::Result<run::Replay> replay = session().saves.store().replay(std::move(recording), "");
        if (!replay) return session().refuse(records::error_message(session(), replay.error()));
        replay->seek(replay->first());
        return session().open(records::replay_screen(session(), std::move(*replay)));
    }

    Server server_;
    Board board_;
};

Reply ask_for_board(Session& session, const Server& server, std::string path, Opens opens) {
    const auto show = [&session, server, opens](const std::string& body) {
        std::optional<Board> board = read_board(body);
        if (!board) return refuse_answer(session, server);
        if (opens == Opens::in_place) session.close();
        return session.open<BoardScreen>(server, std::move(*board));
    };
    return ask(session, server, {.path = std::move(path), .on_answer = show});
}

}  // namespace

Reply open_board(Session& session, const Server& server, const text::Request& request, Opens opens) {
    if (const std::optional<std::int64_t> rank = records::number_with(request, "rank"))
        return ask_for_board(session, server, board_path(static_cast<int>(*rank)), opens);
    const auto* word = said(request, "daily");
    if (word == nullptr) return Reply::unknown;
    const auto* typed = std::get_if<std::string>(&word->argument);
    if (typed == nullptr) return ask_for_board(session, server, "/api/boards/daily", opens);
    const std::optional<Day> day = parse_day(*typed);
    return day ? ask_for_board(session, server, board_path(*day), opens)
               : session.refuse(session.word("online.not_a_date"));
}

std::string board_title(const text::Language& language, const BoardName& name) {
    if (const auto* day = std::get_if<Day>(&name))
        return language.say("online.board.daily", {{"date", day_text(*day)}});
    return language.say("online.board.rank", {{"rank", std::get<int>(name)}});
}

}  // namespace ark::ui::online
