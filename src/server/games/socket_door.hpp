#pragma once

#include "server/games/games.hpp"
#include "server/workshop/live.hpp"

// Leads each WebSocket and TCP connection to the game or the project that its hello names.
namespace ark::server {

class SocketDoor {
public:
    SocketDoor(GameContext& context, Games& games, workshop::Live& workshop, Limiter& guesses)
        : context_(&context), games_(&games), workshop_(&workshop), guesses_(&guesses) {}

    void take(room::LinkEvent event);
    // Closes those that have said nothing in time.
    void tidy();

private:
    struct Stranger {
        std::string peer;
        room::Time since{};
    };

    void greet(const Stranger& stranger, const room::LinkEvent& event);
    void turn_away(room::LinkId link, room::Parting why);

    GameContext* context_;
    Games* games_;
    workshop::Live* workshop_;
    Limiter* guesses_;
    std::unordered_map<room::LinkId, Stranger> strangers_;
    std::unordered_map<room::LinkId, std::string> game_ids_;
};

}  // namespace ark::server
