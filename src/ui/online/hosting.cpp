#include "ui/online/hosting.hpp"

#include "base/json_writer.hpp"
#include "ui/online/asking.hpp"

namespace ark::ui::online {

Reply host_on_server(Session& session, const ServerRoom& where, const Setup& setup, bool is_seed_random,
                     const JoinOptions& guest) {
    std::string wish;
    {
        JsonWriter json(wish);
        json.object([&] {
            json.key("campaign").text(session.content()[setup.campaign].key);
            if (!is_seed_random) json.key("seed").number(setup.seed);
            json.key("rank").number(setup.rank);
            json.key("seats").number(max_heroes);
            json.key("empty").flag(true);
            json.key("open").flag(where.is_listed);
            json.key("watchable").flag(where.is_listed);
        });
    }
    const auto enter = [&session, server = where.server, guest](const std::string& body) {
        const std::optional<room::Invite> invite = read_invite(body, server);
        if (!invite) return refuse_answer(session, server);
        enter_room(session, *invite, guest);
        return Reply::done;
    };
    return ask(session, where.server, {"/api/games", std::move(wish), enter});
}

}  // namespace ark::ui::online
