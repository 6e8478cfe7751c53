#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/menu.hpp"
#include "ui/online/lists.hpp"
#include "ui/records/summary_text.hpp"

// A server's open rooms, to join one, and its live games, to watch one.
namespace ark::ui::online {
namespace {

constexpr int widest_party = 34;

class GamesScreen final : public Menu {
public:
    GamesScreen(Session& session, Server server, JoinOptions guest, std::vector<ListedGame> games)
        : Menu(session),
          server_(std::move(server)),
          guest_(std::move(guest)),
          games_(std::move(games)),
          commands_{{{guest_.watches ? "watch" : "join", text::Takes::number}, {"refresh"}}} {}

    std::string_view name() const override { return guest_.watches ? "live" : "rooms"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return commands_; }

    Reply handle(const text::Request& request) override {
        if (said(request, "refresh") != nullptr) return open_games(session(), server_, guest_, Opens::in_place);
        const std::optional<std::int64_t> number = records::number_with(request, verb());
        if (!number) return Reply::unknown;
        if (*number < 1 || *number > count_of(games_)) return session().refuse(session().word("screen.no_such_entry"));
        enter_room(session(), games_[static_cast<std::size_t>(*number - 1)].invite, guest_);
        return Reply::done;
    }

protected:
    Page contents() const override {
        const std::string keys = "online." + std::string{name()};
        Page page{
            session().word(keys + ".title"),
            {session().language().say(keys + (games_.empty() ? ".none" : ".about"), {{"server", server_.url()}})}};
        for (const ListedGame& game : games_) page.choices.push_back(choice_for(game, count_of(page.choices) + 1));
        page.choices.push_back(refresh_entry(session()));
        return page;
    }

private:
    std::string_view verb() const { return commands_.front().id; }

    Choice choice_for(const ListedGame& game, int number) const {
        const text::Language& language = session().language();
        std::vector<std::string> names;
        std::string heroes;
        for (const ListedPlayer& player : game.players) {
            names.push_back(player.name);
            heroes += (heroes.empty() ? "" : "; ") + player_label(language, player);
        }
        const std::string party = names.empty() ? session().word("online.nobody_yet") : language.all_of(names);
        const std::string progress =
            game.is_in_lobby ? session().word("online.not_begun")
                             : language.say("records.progress", {{"depth", game.depth}, {"turn", game.turn}});
        const std::string campaign = records::name_in(language, CampaignDef::table, game.campaign);
        return {text::shorten(party, widest_party), std::string{verb()} + ' ' + std::to_string(number),
                std::to_string(names.size()) + '/' + std::to_string(game.seats) + ", " + progress,
                with_rank(language, text::capitalised(campaign), game.rank) + '.' +
                    (heroes.empty() ? "" : ' ' + heroes + '.')};
    }

    Server server_;
    JoinOptions guest_;
    std::vector<ListedGame> games_;
    std::array<text::Word, 2> commands_;
};

}  // namespace

Reply open_games(Session& session, const Server& server, const JoinOptions& guest, Opens opens) {
    const auto show = [&session, server, guest, opens](const std::string& body) {
        auto games = guest.watches ? read_live_games(body, server) : read_rooms(body, server);
        if (!games) return refuse_answer(session, server);
        if (opens == Opens::in_place) session.close();
        return session.open<GamesScreen>(server, guest, std::move(*games));
    };
    return ask(session, server, {.path = guest.watches ? "/api/live" : "/api/rooms", .on_answer = show});
}

std::string player_label(const text::Language& language, const ListedPlayer& player) {
    return player.name + ", " + records::name_in(language, ClassDef::table, player.class_);
}

Choice refresh_entry(const Session& session) {
    return {.label = session.word("online.refresh"), .line = "refresh", .key = session.can.keys ? 'R' : '\0'};
}

}  // namespace ark::ui::online
