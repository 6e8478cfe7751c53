#include "base/lists.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/menu.hpp"
#include "ui/online/lists.hpp"
#include "ui/online/online.hpp"
#include "ui/records/records.hpp"
#include "ui/screens/screens.hpp"

// Naming a server, and choosing among its lists.
namespace ark::ui::online {
namespace {

constexpr int widest_server = 40;
constexpr auto server_commands = std::to_array<text::Word>(
    {{"server", text::Takes::text, true}, {"rooms"}, {"host"}, {"live"}, daily_word, rank_word, {"boards"}, {"hall"}});
constexpr auto boards_commands = std::to_array<text::Word>({daily_word, rank_word});

class BoardsScreen final : public Menu {
public:
    BoardsScreen(Session& session, Server server) : Menu(session), server_(std::move(server)) {}

    std::string_view name() const override { return "boards"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return boards_commands; }
    Reply handle(const text::Request& request) override { return open_board(session(), server_, request); }

protected:
    Page contents() const override {
        const CampaignDef& campaign = session().content()[session().content().tuning.campaign];
        Page page{session().word("online.entry.boards")};
        for (int rank = 0; rank <= count_of(campaign.ranks); ++rank) {
            page.choices.push_back({rank_label(session().language(), campaign, rank), "rank " + std::to_string(rank)});
            if (session().can.keys) page.choices.back().key = rank < 10 ? static_cast<char>('0' + rank) : 'a';
        }
        return page;
    }

private:
    Server server_;
};

class ServerScreen final : public Menu {
public:
    ServerScreen(Session& session, JoinOptions guest) : Menu(session), guest_(std::move(guest)) {}

    std::string_view name() const override { return "online"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return server_commands; }

    Reply handle(const text::Request& request) override {
        const auto* word = std::get_if<text::request::Screen>(&request);
        if (word == nullptr || find_by(server_commands, &text::Word::id, word->id) == nullptr) return Reply::unknown;
        if (word->id == "hall") return records::open_hall(session());
        if (word->id == "server") {
            const auto* typed = std::get_if<std::string>(&word->argument);
            select(0);
            return name_server(session(), typed != nullptr ? *typed : "");
        }
        const std::optional<Server> server = named_server(session());
        if (!server) return Reply::refused;
        if (word->id == "boards") return session().open<BoardsScreen>(*server);
        if (word->id == "host") return session().open(new_room_screen(session(), ServerRoom{*server, true}));
        if (word->id == "rooms") return open_games(session(), *server, guest_);
        if (word->id == "live") return open_games(session(), *server, {.name = guest_.name, .watches = true});
        return open_board(session(), *server, request);
    }

protected:
    Page contents() const override {
        const std::optional<Server> server = parse_server(session().preferences.server());
        Page page{session().word("screen.entry.online"), {session().word("online.about")}};
        if (server && server->is_exposed()) page.add({session().word("online.exposed"), text::Tone::bad});
        for (const std::string word : {"rooms", "host", "live", "daily", "boards", "hall"})
            if (server) page.choices.push_back({session().word("online.entry." + word), word});
        page.choices.push_back({.label = session().word(server ? "online.entry.server" : "online.entry.name_server"),
                                .line = "server",
                                .value = server ? tamed(server->url(), widest_server) : "",
                                .opens_prompt = true});
        return page;
    }

private:
    JoinOptions guest_;
};

}  // namespace

std::unique_ptr<Screen> server_screen(Session& session, JoinOptions guest) {
    return std::make_unique<ServerScreen>(session, std::move(guest));
}

Reply name_server(Session& session, std::string_view typed) {
    const std::optional<Server> server = parse_server(typed);
    // An invite would be kept, secret and all, as the address of a server that is not there.
    const std::optional<room::Invite> invite = room::parse_invite(typed);
    const bool is_invite = server && invite && room::invite_text(*invite) == server->url();
    if (!typed.empty() && (!server || is_invite)) return session.refuse(session.word("online.not_a_server"));
    session.preferences.change_server(server ? server->url() : "");
    return Reply::done;
}

}  // namespace ark::ui::online
