#include "ui/play/feedback.hpp"

#include "text/narration/sentences.hpp"
#include "ui/low_health.hpp"
#include "ui/session/session.hpp"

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

// Every door and puddle on the way would push what matters out of the log's few rows.
text::Messages brief_messages(const text::Language& language, const View& view, std::span<const Event> events) {
    Events notable;
    std::ranges::remove_copy_if(events, std::back_inserter(notable),
                                [&](const Event& event) { return is_minor_status(view.content(), event); });
    text::Messages told;
    text::tell(language, view, notable, told);
    std::erase_if(told, [](const text::Message& one) { return one.tone == text::Tone::quiet; });
    return told;
}

}  // namespace

void Feedback::tell(const View& view, std::span<const Event> events, bool in_passing) {
    text::Messages told;
    if (in_passing && session_->can.brevity) told = brief_messages(session_->language(), view, events);
    else text::tell(session_->language(), view, events, told);
    session_->log.add(std::move(told));
    if (session_->can.events) session_->log.add_events(events);
    if (session_->can.timers && session_->preferences.settings().animation) animation_.add(view, events);

    for (const Event& event : events) {
        if (!event.seen_by.has(view.hero_id())) continue;
        if (const auto* result = std::get_if<event::BattleEnded>(&event.what)) battle_result_ = *result;
        const auto* note = std::get_if<event::Noted>(&event.what);
        talent_offered_ = talent_offered_ || (note != nullptr && note->notice == Notice::talent_offered);
    }
    const bool low = has_low_health(view.hero().body);
    if (low && !warned_of_health_ && !view.ending())
        session_->say(session_->word("screen.map.low_health"), text::Tone::danger);
    warned_of_health_ = low;
}

}  // namespace ark::ui
