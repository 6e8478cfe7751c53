#include "ui/play/sounds.hpp"

#include "base/lists.hpp"

namespace ark::ui {
namespace {

using Cue = std::optional<Sound>;

Cue cue_of(const EventKind& what, ActorId hero) {
    const auto when = [](bool holds, Sound sound) { return holds ? Cue{sound} : std::nullopt; };
    const auto harm_to = [hero](const Who& who) { return Cue{who.id == hero ? Sound::hurt : Sound::hit}; };
    return std::visit(
        Overloaded{
            [&](const event::Attacked& blow) { return blow.damage > 0 ? harm_to(blow.target) : Cue{Sound::miss}; },
            [&](const event::Hurt& hurt) { return harm_to(hurt.who); },
            [&](const event::Died& died) { return Cue{died.who.kind ? Sound::kill : Sound::death}; },
            [&](const event::PowerUsed& power) { return when(!power.thrown, Sound::spell); },
            [&](const event::Healed& healed) { return when(healed.who.id == hero, Sound::heal); },
            [&](const event::ItemHandled& handled) {
                constexpr std::array gains{ItemAction::picked_up, ItemAction::bought, ItemAction::received};
                return when(handled.who.id == hero && contains(gains, handled.handling), Sound::pick_up);
            },
            [&](const event::GoldChanged& gold) { return when(gold.who.id == hero, Sound::gold); },
            [&](const event::Learned& learned) { return when(learned.who.id == hero, Sound::learn); },
            [&](const event::DoorMoved&) { return Cue{Sound::door}; },
            [&](const event::Arrived&) { return Cue{Sound::stairs}; },
            [&](const event::BattleBegan&) { return Cue{Sound::battle}; },
            [&](const event::Announced&) { return Cue{Sound::warning}; },
            [&](const event::RunEnded& ended) {
                return Cue{ended.ending.outcome == Outcome::won ? Sound::win : Sound::death};
            },
            [](const auto&) { return Cue{}; },
        },
        what);
}

}  // namespace

void add_sounds(std::span<const Event> events, ActorId hero, std::vector<Sound>& sounds) {
    for (const Event& event : events)
        if (const Cue cue = event.seen_by.has(hero) ? cue_of(event.what, hero) : std::nullopt) add_once(sounds, *cue);
}

}  // namespace ark::ui
