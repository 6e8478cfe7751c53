#include "server/games/socket_door.hpp"

#include "net/secrets.hpp"
#include "rules/rules.hpp"
#include "server/addresses.hpp"

namespace ark::server {

void SocketDoor::take(room::LinkEvent event) {
    const bool has_closed = std::holds_alternative<room::link_event::Closed>(event.what);
    if (const auto* accepted = std::get_if<room::link_event::Accepted>(&event.what)) {
        strangers_[event.link] = {network_of(accepted->peer), net::steady_time()};
    } else if (const auto member = game_ids_.find(event.link); member != game_ids_.end()) {
        Game* const game = games_->loaded(member->second);
        if (has_closed) game_ids_.erase(member);
        // Its game may have been dropped since, and even loaded again.
        if (game == nullptr || !contains(game->sockets(), event.link)) return;
        if (game->is_at_limit() && !has_closed) return turn_away(event.link, room::Parting::over);
        game->take(event);
        games_->pump(*game);
    } else if (workshop_->has(event.link)) {
        workshop_->take(event);
    } else if (const auto stranger = strangers_.extract(event.link); stranger && !has_closed) {
        greet(stranger.mapped(), event);
    }
}

void SocketDoor::greet(const Stranger& stranger, const room::LinkEvent& event) {
    const std::string& text = std::get<room::link_event::Received>(event.what).text;
    if (workshop::Live::is_hello(text)) return workshop_->greet(event.link, stranger.peer, text);
    const run::Result<room::ToHost> message = room::decode_for_host(text);
    const auto* hello = message ? std::get_if<room::to_host::Hello>(&*message) : nullptr;
    if (hello == nullptr) return turn_away(event.link, room::Parting::bad_message);
    if (hello->protocol != room::protocol_version || hello->rules != rules::version)
        return turn_away(event.link, room::Parting::other_version);
    // Without a farewell, the guest goes on trying.
    if (context_->database.is_failing()) return context_->loop.close(event.link);
    if (games_->loaded(hello->room) == nullptr && guesses_->take(stranger.peer))
        return turn_away(event.link, room::Parting::too_many_tries);

    // A stored digest must not serve as a token.
    const OrProblem<Game*> found = games_->find(hello->room, [&](const GameRecord& record) {
        return find_by(record.seats, &SeatRecord::token, hello->token) == nullptr;
    });
    if (const auto* problem = std::get_if<Problem>(&found))
        return problem->status == 404 ? turn_away(event.link, room::Parting::wrong_invite)
                                      : context_->loop.close(event.link);
    Game& game = *std::get<Game*>(found);
    game_ids_[event.link] = hello->room;
    // The room stores whom it has muted, and should not store addresses.
    game.take({event.link, room::link_event::Accepted{net::digest(hello->room + stranger.peer)}});
    game.take(event);
    games_->pump(game);
}

void SocketDoor::turn_away(room::LinkId link, room::Parting why) {
    context_->loop.send(
        link, room::encode(room::ToGuest{room::to_guest::Farewell{why, room::protocol_version, rules::version}}));
    context_->loop.close(link);
}

void SocketDoor::tidy() {
    const room::Time now = net::steady_time();
    std::vector<room::LinkId> silent;
    for (const auto& [link, stranger] : strangers_)
        if (now - stranger.since >= room::time_to_say_hello) silent.push_back(link);
    for (const room::LinkId link : silent) context_->loop.close(link);
}

}  // namespace ark::server
