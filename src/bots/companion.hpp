#pragma once

#include "bots/prompt_answers.hpp"
#include "bots/tactician/tactician.hpp"

// A bot in a party.
namespace ark::bots {

// Each does all that the one before does.
enum class Role : std::uint8_t {
    follower,  // Walks with another hero and picks things up, for a player who has asked for that.
    stand_in,  // Fights and helps friends up, for a player who is away. It makes no lasting choice.
    partner,   // Chooses talents, gear and offers. The purse, the levers and the way are left to people.
    equal,     // Shops and votes too, in a party of bots.
};

// It keeps to the first hero who is present and stands. Where that is none, or itself, it plays as a tactician.
class Companion {
public:
    // A follower's leader is given.
    Companion(std::uint32_t seed, ActorId hero, Role role, std::optional<ActorId> leader = {});

    Role role() const { return role_; }
    // Of every command, whoever gave it.
    void notice(std::span<const Event> events);
    // None while it has nothing to do, or has had its turn. But for a follower, it always acts when it is awaited.
    std::optional<Action> choose(const View& view);

private:
    std::optional<Action> propose(const View& view, std::span<const Event> events);
    std::optional<SeenMember> leader_in(const View& view) const;
    bool lets_friends_rest(const View& view);
    std::optional<Action> accompany(const View& view, const SeenMember& leader);
    std::optional<Action> fetch_finds(const View& view, Point near);

    Tactician tactician_;
    PromptAnswers answers_;
    ActorId hero_;
    Role role_;
    std::optional<ActorId> leader_;
    Events events_;  // Since it last chose.
    PlaceId place_;
    std::optional<Point> find_;       // That it is on its way to.
    std::vector<Point> finds_tried_;  // In this place.
    int waits_for_friends_ = 0;
};

}  // namespace ark::bots
