#include "ui/play.hpp"

#include "autoplay/wounds.hpp"
#include "base/lists.hpp"
#include "text/narration/sentences.hpp"
#include "text/narration/surroundings.hpp"
#include "ui/draw/sidebar.hpp"
#include "ui/menu.hpp"
#include "ui/screens/screens.hpp"
#include "ui/tips.hpp"

namespace ark::ui {
namespace {

namespace request = text::request;

constexpr Duration auto_action_step{10};

bool is_left_in_peace(const View& view) {
    const std::vector<SeenActor> actors = view.actors();
    return !view.battle() && view.threats().empty() && view.is_safe(view.at()) && !autoplay::is_wasting_away(view) &&
           std::none_of(actors.begin(), actors.end(),
                        [](const SeenActor& actor) { return actor.is_foe() && actor.mood != Mood::asleep; });
}

// The coming or going of a nuisance, such as being wet.
bool is_trifle(const Content& content, const Event& event) {
    const auto* gained = std::get_if<event::StatusGained>(&event.what);
    const auto* ended = std::get_if<event::StatusEnded>(&event.what);
    if (gained == nullptr && ended == nullptr) return false;
    const StatusDef& def = content[gained != nullptr ? gained->status : ended->status];
    return def.damage == 0 && def.passive.traits.empty() && def.passive.stats == Stats{};
}

}  // namespace

bool can_begin(const View& view, const Action& action) {
    constexpr EnumSet<Refusal> mended_by_aiming{Refusal::needs_target, Refusal::no_target, Refusal::out_of_sight,
                                                Refusal::out_of_range};
    const std::optional<Refusal> refusal = view.check(action).refusal;
    return !refusal || mended_by_aiming.has(*refusal);
}

bool backfires(const View& view, const Action& action) {
    const std::optional<Aim> aim = view.aim_of(action);
    return aim && aim->shape != Shape::self && action != text::aimed_at(action, view.at()) &&
           contains(view.preview(action), view.at());
}

bool takes_a_step(autoplay::AutoAction auto_action, const View& view) {
    return std::holds_alternative<Action>(auto_action.next(view, {}));
}

void Play::tell_opening() {
    if (session_->kept()->run().commands() == 0) absorb(view());
    offer_tip(*session_, view());
}

void Play::close_menus() { session_->stack().pop_to({"map", "battle", "dialogue", "end"}); }

Reply Play::take(const text::Request& request) {
    if (std::holds_alternative<request::Screen>(request) || std::holds_alternative<request::Number>(request))
        return Reply::unknown;
    if (&session_->stack().top() != session_->stack().screens().front().get()) close_menus();

    if (const auto* glance = std::get_if<request::Examine>(&request)) return look(*glance);
    if (const auto* tell = std::get_if<request::Tell>(&request)) {
        session_->log().add(tell->lines);
        return Reply::done;
    }
    if (const auto* which = std::get_if<request::Which>(&request))
        return session_->open(which_screen(*session_, *which));
    if (view().ending()) return refuse(action::Wait{}, Refusal::run_over);

    const Reply reply = take_order(request);
    if (session_->outcome().played && !active_) offer_tip(*session_, view());
    return reply;
}

Reply Play::take_order(const text::Request& request) {
    using autoplay::AutoAction;
    return std::visit(
        Overloaded{
            [&](const request::Act& one) { return act(one); },
            [&](const request::Aim& one) { return aim(one.action); },
            [&](const request::Pick& pick) { return open_picker(*session_, pick); },
            [&](const request::Fight&) { return fight(); },
            [&](const request::Explore&) {
                return start_auto_action(AutoAction::explore(view(), session_->settings().auto_pickup));
            },
            [&](const request::Rest&) { return start_auto_action(AutoAction::rest(view())); },
            [&](const request::RunToward& run) { return start_auto_action(AutoAction::run(view(), run.direction)); },
            [&](const request::Travel& travel) {
                return start_auto_action(
                    travel.goal ? AutoAction::travel(view(), *travel.goal) : AutoAction::travel_to_stairs(view()),
                    travel.then);
            },
            [](const auto&) { return Reply::unknown; },
        },
        request);
}

std::vector<std::string> Play::legal() const {
    const View now = view();
    const std::vector<Action> actions = now.legal();
    std::vector<std::string> lines;
    lines.reserve(actions.size() + 6);
    for (const Action& action : actions) lines.push_back(canonical_line(now.content(), action));
    if (takes_a_step(autoplay::AutoAction::explore(now, session_->settings().auto_pickup), now))
        lines.emplace_back("explore");
    if (takes_a_step(autoplay::AutoAction::rest(now), now)) lines.emplace_back("rest");
    const autoplay::Next blow = autoplay::fight(now);
    if (const auto* action = std::get_if<Action>(&blow); action != nullptr && now.check(*action).accepted())
        lines.emplace_back("fight");
    lines.insert(lines.end(), {"look", "inventory", "help"});
    return lines;
}

Reply Play::act(const request::Act& act) {
    if (act.exact && act.times == 1) return step_or_act(act.action, false);
    const View now = view();
    if (const auto refusal = now.check(act.action).refusal) return refuse(act.action, *refusal);
    const auto ask = [&](std::string question) {
        return session_->open(confirmation(*session_, std::move(question), [this, action = act.action](bool yes) {
            if (yes) step_or_act(action, true);
        }));
    };
    if (const auto hazard = now.hazard_of(act.action)) return ask(text::ask_about(session_->language(), *hazard));
    if (backfires(now, act.action)) return ask(session_->word("screen.target.hit_yourself"));
    return act.times > 1 ? start_auto_action(autoplay::AutoAction::repeat(now, act.action, act.times))
                         : step_or_act(act.action, true);
}

Reply Play::aim(const Action& action) {
    const bool spends = std::visit(
        [](const auto& one) { return requires { one.item; } || requires { one.form; } || requires { one.ability; }; },
        action);
    if (spends && !can_begin(view(), action)) return refuse(action, *view().check(action).refusal);
    return session_->open(target_screen(*session_, action));
}

Reply Play::fight() {
    const autoplay::Next next = autoplay::fight(view());
    if (const auto* stop = std::get_if<autoplay::Stop>(&next))
        return session_->refuse(text::explain_stop(session_->language(), view(), name_of(*stop)));
    return act({std::get<Action>(next)});
}

Reply Play::look(const request::Examine& look) {
    if (look.study && view().check(*look.study).accepted()) play(*look.study);
    session_->log().add(text::look(session_->language(), view(), look.what));
    return Reply::done;
}

Reply Play::start_auto_action(autoplay::AutoAction auto_action, std::optional<Action> then) {
    active_.emplace(ActiveAutoAction{std::move(auto_action), session_->outcome().line, then});
    session_->outcome().holds_record = true;
    while (advance_auto_action() && !session_->in_terminal()) {
    }
    return session_->outcome().played ? Reply::done : Reply::refused;
}

bool Play::advance_auto_action() {
    const View now = view();
    if (now.ending()) {
        end_auto_action({});
        return false;
    }
    autoplay::Next next = active_->auto_action.next(
        now, active_->steps.empty() ? std::span<const Event>{} : session_->kept()->run().events());
    const text::Language& language = session_->language();
    const bool finishes = active_->then && next == autoplay::Next{autoplay::Stop::arrived};
    if (finishes) next = *active_->then;
    if (const auto* stop = std::get_if<autoplay::Stop>(&next)) {
        end_auto_action(text::explain_stop(language, now, name_of(*stop)));
        if (*stop == autoplay::Stop::explored || *stop == autoplay::Stop::door_remains)
            session_->log().add(text::tell_leftovers(language, now));
        return false;
    }
    const auto& action = std::get<Action>(next);
    if (const std::optional<Refusal> refusal = play(action)) {
        end_auto_action(text::explain(language, now, action, *refusal));
        return false;
    }
    active_->steps.push_back(action);
    if (finishes) end_auto_action({});
    return !finishes;
}

void Play::end_auto_action(std::string why) {
    const ActiveAutoAction active = std::move(*active_);
    active_.reset();
    session_->host().record(active.line);
    session_->say(std::move(why), text::Tone::quiet);
    if (active.steps.empty()) return;
    if (std::holds_alternative<action::Step>(active.steps.back())) look_underfoot(true);
    if (session_->in_terminal()) offer_tip(*session_, view());
}

void Play::interrupt() {
    if (!active_) return;
    for (const Action& step : active_->steps) session_->host().record(canonical_line(session_->content(), step) + '!');
    active_.reset();
    session_->say(session_->word("screen.map.interrupted"), text::Tone::quiet);
}

std::optional<Duration> Play::deadline() const {
    if (active_)
        return session_->settings().animation && !std::holds_alternative<action::Wait>(active_->steps.back())
                   ? auto_action_step
                   : Duration{0};
    return animation_.running() ? std::optional{animation_.wait()} : std::nullopt;
}

void Play::tick(Duration elapsed) {
    animation_.advance(elapsed);
    if (active_) advance_auto_action();
}

Reply Play::refuse(const Action& action, Refusal refusal) {
    return session_->refuse(text::explain(session_->language(), view(), action, refusal));
}

Reply Play::step_or_act(const Action& action, bool automatic) {
    const Point from = view().at();
    if (const std::optional<Refusal> refusal = play(action)) return refuse(action, *refusal);
    if (view().at() != from) look_underfoot(automatic);
    return Reply::done;
}

void Play::look_underfoot(bool automatic) {
    const View now = view();
    if (now.ending()) return;
    if (automatic && session_->settings().auto_pickup && autoplay::wants_pickup(now) && is_left_in_peace(now))
        play(action::Pickup{});
    text::Messages told;
    text::tell_underfoot(session_->language(), now, told);
    session_->log().add(std::move(told));
}

std::optional<Refusal> Play::play(const Action& action) {
    const View now = view();
    const Verdict verdict = session_->kept()->run().play({now.hero_id(), action});
    if (verdict.refusal) return verdict.refusal;
    session_->outcome().played = true;
    if (const auto* cast = std::get_if<action::Cast>(&action))
        last_spell_ = canonical_line(now.content(), action::Cast{cast->form, cast->element});
    absorb(now);
    return std::nullopt;
}

void Play::absorb(const View& view) {
    const std::span<const Event> events = session_->kept()->run().events();
    text::Messages told;
    // Every door and puddle on the way would push what matters out of the log's few rows.
    const bool is_brief = active_ && (session_->in_terminal() || session_->mode() == Mode::narrate);
    Events weighty;
    if (is_brief)
        std::ranges::remove_copy_if(events, std::back_inserter(weighty),
                                    [&](const Event& event) { return is_trifle(view.content(), event); });
    text::tell(session_->language(), view, is_brief ? weighty : events, told);
    if (is_brief) std::erase_if(told, [](const text::Message& one) { return one.tone == text::Tone::quiet; });
    session_->log().add(std::move(told));
    if (session_->mode() == Mode::narrate) {
        Events& heard = session_->outcome().events;
        heard.insert(heard.end(), events.begin(), events.end());
    }
    if (session_->in_terminal() && session_->settings().animation) animation_.add(view, events);

    for (const Event& event : events) {
        if (const auto* result = std::get_if<event::BattleEnded>(&event.what)) battle_result_ = *result;
        const auto* note = std::get_if<event::Noted>(&event.what);
        talent_offered_ = talent_offered_ || (note != nullptr && note->notice == Notice::talent_offered);
    }
    const bool low = is_low(view.hero().body);
    if (low && !warned_of_health_ && !view.ending())
        session_->say(session_->word("screen.map.low_health"), text::Tone::danger);
    warned_of_health_ = low;
}

}  // namespace ark::ui
