#include "ui/play/feedback.hpp"

#include "text/narration/sentences.hpp"
#include "ui/low_health.hpp"
#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui {
namespace {

// The coming or going of a nuisance, such as being wet.
bool is_minor_status(const Content& content, const Event& event) {
    const auto* gained = std::get_if<event::StatusGained>(&event.what);
    const auto* ended = std::get_if<event::StatusEnded>(&event.what);
    if (gained == nullptr && ended == nullptr) return false;
    const StatusDef& def = content[gained != nullptr ? gained->status : ended->status];
    return def.damage == 0 && def.passive.traits.empty() && def.passive.stats == Stats{};
}

// A bot's seat counts as away, which is no news.
bool seats_a_bot(const RoomPlay& room, const Event& event) {
    const auto* change = std::get_if<event::PartyChanged>(&event.what);
    return change != nullptr && change->news == PartyNews::away && room.is_bot(change->who.id);
}

}  // namespace

// Every door and puddle on the way would push what matters out of the log's few rows.
text::Messages Feedback::sentences(const View& eyes, std::span<const Event> events, bool in_passing) const {
    const RoomPlay* room = session_->room.get();
    const bool is_brief = in_passing && session_->can.brevity;
    const auto is_noise = [&](const Event& event) {
        return (is_brief && is_minor_status(eyes.content(), event)) || (room != nullptr && seats_a_bot(*room, event));
    };
    Events notable;
    if (session_->can.touch || std::ranges::any_of(events, is_noise)) {
        std::ranges::remove_copy_if(events, std::back_inserter(notable), is_noise);
        for (Event& event : notable)
            if (auto* passage = std::get_if<event::Said>(&event.what))
                passage->text.key = worded(*session_, passage->text.key);
        events = notable;
    }
    text::Messages told;
    text::tell_onlooker(session_->language(), eyes, room != nullptr ? room->own_hero() : eyes.hero_id(), events, told);
    if (is_brief) std::erase_if(told, [](const text::Message& one) { return one.tone == text::Tone::quiet; });
    return told;
}

void Feedback::tell(const View& view, std::span<const Event> events, bool in_passing) {
    RoomPlay* room = session_->room.get();
    // The blow that fells a hero is told as that hero saw it, and what follows as a friend does.
    const bool was_down = std::exchange(was_down_, view.health() == 0);
    const View eyes = room != nullptr && was_down ? room->scene() : view;
    if (!session_->stack.holds("replay")) {
        session_->log.add(sentences(eyes, events, in_passing));
        if (session_->can.events) session_->log.add_events(events);
        if (session_->can.sounds && session_->preferences.settings().sound)
            session_->log.add_sounds_of(events, eyes.hero_id());
        if (session_->can.timers && session_->preferences.settings().animation) animation_.add(eyes, events);
    } else if (room != nullptr && &view.content() == &session_->content()) {
        room->missed().add(sentences(eyes, events, in_passing));
    }

    for (const Event& event : events) {
        if (!event.seen_by.has(view.hero_id())) continue;
        if (const auto* result = std::get_if<event::BattleEnded>(&event.what)) battle_result_ = *result;
        const auto* note = std::get_if<event::Noted>(&event.what);
        talent_offered_ = talent_offered_ || (note != nullptr && note->notice == Notice::talent_offered);
    }
    const bool low = has_low_health(view.hero().body);
    if (low && !warned_of_health_ && !view.ending() && (room == nullptr || !room->looks_on()))
        session_->say(session_->word("screen.map.low_health"), text::Tone::danger);
    warned_of_health_ = low;
}

}  // namespace ark::ui
