#include "ui/play/controller.hpp"

#include "base/lists.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "text/narration/surroundings.hpp"
#include "text/narration/warnings.hpp"
#include "ui/menu.hpp"
#include "ui/play/fight_warning.hpp"
#include "ui/play/possible.hpp"
#include "ui/play/tips.hpp"
#include "ui/room/room_play.hpp"
#include "ui/screens/screens.hpp"

namespace ark::ui {
namespace {

namespace request = text::request;

constexpr Duration auto_action_step{10};

std::optional<SeenItem> relic_given_up(const View& view, const Action& action) {
    const auto* drop = std::get_if<action::Drop>(&action);
    const auto held = drop != nullptr ? view.pack_item(drop->item) : std::nullopt;
    return held && held->item.category == Category::relic ? std::optional{held->item} : std::nullopt;
}

autoplay::AutoAction walk_for(const View& view, const request::Travel& travel) {
    return travel.goal ? autoplay::AutoAction::travel(view, *travel.goal)
                       : autoplay::AutoAction::travel_to_stairs(view);
}

}  // namespace

Controller::Controller(Session& session, std::unique_ptr<Seat> seat)
    : session_(&session), feedback_(session), seat_(std::move(seat)) {
    seat_->listen(*this);
}

Reply Controller::submit(const Action& action, Origin origin, AfterAnswer then) {
    submitted_ = {origin, std::move(then)};
    const Command command{view().hero_id(), action};
    session_->author.prepare_trace(command);
    seat_->submit(command);
    return Reply::submitted;
}

Reply Controller::replay(const Command& command) {
    submitted_ = {Origin::request, [this](std::optional<Refusal> refusal) {
                      if (refusal) session_->refuse(session_->word(text::key_of("refusal", *refusal)));
                  }};
    seat_->submit(command);
    return Reply::submitted;
}

// With keys, a command out of turn is refused: one that was typed ahead would be played blind.
bool Controller::waits_for_others() const {
    const View now = view();
    return !session_->can.keys && seat_->takes_orders() && !seat_->bar() && now.health() > 0 && !now.ending() &&
           !now.may_act();
}

bool Controller::must_hold(const text::Request& request) const {
    if (!waits_for_others()) return false;
    const auto* act = std::get_if<request::Act>(&request);
    return act != nullptr ? takes_a_turn(act->action, view().check(act->action))
                          : std::holds_alternative<request::Fight>(request);
}

void Controller::on_applied(const Command& command, std::span<const Event> events) {
    const View now = view();
    feedback_.tell(now, events, in_auto_action());
    session_->author.tell_trace();
    session_->words.parser().note_told(now, events);
    if (active_) active_->events.insert(active_->events.end(), events.begin(), events.end());
    if (command.actor != now.hero_id() || !submitted_ || changes_seat(command.action)) return;

    session_->log.note_turn();
    submitted_->was_played = true;
    if (has_order_under_way()) active_->steps.push_back(command.action);
    if (const auto* cast = std::get_if<action::Cast>(&command.action))
        last_spell_ = canonical_line(now.content(), action::Cast{cast->form, cast->element});
}

void Controller::on_answer(SeatAnswer answer) {
    if (submitted_) submitted_->answer = answer;
    if (has_order_under_way()) active_->stop = answer.stop;
}

std::optional<Reply> Controller::follow_up() {
    std::optional<Reply> reply;
    while (submitted_ && submitted_->answer) {
        const Submitted answered = *std::exchange(submitted_, std::nullopt);
        const std::optional<Refusal> refusal = answered.answer->refusal;
        const bool has_failed = has_order_under_way() ? active_->steps.empty() : refusal.has_value();
        if (answered.origin == Origin::request) reply = has_failed ? Reply::refused : Reply::done;
        answered.then(refusal);
    }
    return reply;
}

void Controller::close_menus() { session_->stack.pop_to({"map", "battle", "dialogue", "prompt", "canvas", "end"}); }

std::vector<std::string> Controller::legal() const {
    if (seat_->bar() || (view().health() == 0 && !view().ending())) return {"look", "inventory", "help"};
    return legal_on_map(view(), session_->preferences.settings().auto_pickup, next_blow());
}

Reply Controller::take(const text::Request& request) {
    if (std::holds_alternative<request::Screen>(request) || std::holds_alternative<request::Number>(request))
        return Reply::unknown;
    if (session_->stack.screens().size() > 1) close_menus();

    if (const auto* glance = std::get_if<request::Examine>(&request)) return look(*glance);
    if (const auto* tell = std::get_if<request::Tell>(&request)) {
        session_->log.add(tell->lines);
        return Reply::done;
    }
    if (const auto* which = std::get_if<request::Which>(&request))
        return session_->open(which_screen(*session_, *which));
    if (view().ending()) return refuse(action::Wait{}, Refusal::run_over);
    if (const std::optional<Refusal> bar = seat_->bar()) return refuse(action::Wait{}, *bar);
    if (view().health() == 0) return refuse(action::Wait{}, Refusal::fallen);
    return take_order(request);
}

bool Controller::would_accept(const text::Request& request) const {
    using autoplay::AutoAction;
    const View now = view();
    const auto starts = [&](AutoAction auto_action) {
        return !now.ending() && takes_a_step(std::move(auto_action), now);
    };
    return std::visit(Overloaded{
                          [&](const request::Act& one) {
                              return now.check(one.action).accepted() &&
                                     (one.times == 1 || starts(AutoAction::repeat(now, one.action, one.times)));
                          },
                          [&](const request::Aim& one) { return !now.ending() && can_begin(now, one.action); },
                          [&](const request::Travel& travel) { return starts(walk_for(now, travel)); },
                          [&](const request::RunToward& run) { return starts(AutoAction::run(now, run.direction)); },
                          [&](const request::Explore&) { return contains(legal(), "explore"); },
                          [&](const request::Rest&) { return contains(legal(), "rest"); },
                          [&](const request::Fight&) { return contains(legal(), "fight"); },
                          [&](const request::Pick&) { return !now.ending(); },
                          [](const request::Unclear&) { return false; },
                          [](const request::Number&) { return false; },
                          [](const auto&) { return true; },
                      },
                      request);
}

Reply Controller::take_order(const text::Request& request) {
    using autoplay::AutoAction;
    return std::visit(
        Overloaded{
            [&](const request::Act& one) { return act(one); },
            [&](const request::Aim& one) { return aim(one.action); },
            [&](const request::Pick& pick) { return open_picker(*session_, pick); },
            [&](const request::Fight& one) { return fight(one.exact); },
            [&](const request::Explore&) {
                return start_auto_action(AutoAction::explore(view(), session_->preferences.settings().auto_pickup),
                                         Purpose::explore);
            },
            [&](const request::Rest&) { return start_auto_action(AutoAction::rest(view())); },
            [&](const request::RunToward& run) {
                return start_auto_action(AutoAction::run(view(), run.direction), Purpose::run);
            },
            [&](const request::Travel& travel) {
                return start_auto_action(walk_for(view(), travel), Purpose::other,
                                         travel.then ? std::optional{Arrival{view(), travel}} : std::nullopt);
            },
            [](const auto&) { return Reply::unknown; },
        },
        request);
}

Reply Controller::act(const request::Act& act) {
    if (act.exact && act.times == 1) return act_once(act.action, false);
    const View now = view();
    if (const auto refusal = now.check(act.action).refusal) return refuse(act.action, *refusal);
    if (const auto relic = relic_given_up(now, act.action))
        return ask_before(act.action, session_->language().say(
                                          "warning.relic", {{"item", text::thing_of(session_->language(), *relic)}}));
    if (const auto warning = now.warning(act.action))
        return ask_before(act.action, text::ask_about(session_->language(), now, act.action, *warning));
    return act.times > 1 ? start_auto_action(autoplay::AutoAction::repeat(now, act.action, act.times))
                         : act_once(act.action, true);
}

Reply Controller::ask_before(const Action& action, std::string question) {
    return session_->open(confirmation(*session_, std::move(question), [this, action](bool yes) {
        if (yes) act_once(action, true);
    }));
}

Reply Controller::aim(const Action& action) {
    const bool spends = std::visit(
        [](const auto& one) { return requires { one.item; } || requires { one.form; } || requires { one.ability; }; },
        action);
    if (spends && !can_begin(view(), action)) return refuse(action, *view().check(action).refusal);
    return session_->open(target_screen(*session_, action));
}

Reply Controller::fight(bool exact) {
    const autoplay::Next next = pursuit_.take(view());
    if (const auto* stop = std::get_if<autoplay::Stop>(&next))
        return session_->refuse(text::explain_stop(session_->language(), view(), name_of(*stop)));
    const auto& action = std::get<Action>(next);
    if (const auto death = exact ? std::nullopt : deadly_fight(session_->language(), view(), action))
        return ask_before(action, *death + ' ' + session_->word("warning.go_ahead"));
    return act({action, 1, exact});
}

Reply Controller::look(const request::Examine& look) {
    const auto describe = [this, what = look.what](std::optional<Refusal> /*refusal*/) {
        session_->log.add(text::look(session_->language(), session_->room ? session_->room->scene() : view(), what));
    };
    if (look.study && !seat_->bar() && view().check(*look.study).accepted())
        return submit(*look.study, Origin::request, describe);
    describe(std::nullopt);
    return Reply::done;
}

void Controller::offer_exchange(const Action& action, Refusal refusal) {
    if (refusal == Refusal::relics_full && session_->can.guidance)
        session_->open(relic_exchange_screen(*session_, action));
}

Reply Controller::refuse(const Action& action, Refusal refusal) {
    offer_exchange(action, refusal);
    session_->refuse(text::explain(session_->language(), view(), action, refusal));
    session_->author.prepare_trace({view().hero_id(), action});
    session_->author.tell_trace();
    return Reply::refused;
}

Reply Controller::act_once(const Action& action, bool may_pick_up) {
    return submit(action, Origin::request, [this, action, may_pick_up, from = view().at()](auto refusal) {
        const auto tip = [this] { offer_tip(*session_, view()); };
        if (refusal) refuse(action, *refusal);
        else if (view().at() != from) look_underfoot(may_pick_up, tip);
        else tip();
    });
}

void Controller::look_underfoot(bool may_pick_up, std::function<void()> then) {
    const View now = view();
    if (now.ending()) return then();
    const auto tell = [this, then = std::move(then)](std::optional<Refusal> /*refusal*/) {
        text::Messages told;
        text::tell_underfoot(session_->language(), view(), told);
        session_->log.add(std::move(told));
        then();
    };
    if (may_pick_up && session_->preferences.settings().auto_pickup && now.may_act() && now.prompt() == nullptr &&
        autoplay::wants_pickup(now) && is_left_in_peace(now))
        submit(action::Pickup{}, Origin::follow_up, tell);
    else tell(std::nullopt);
}

Reply Controller::start_auto_action(autoplay::AutoAction auto_action, Purpose purpose, std::optional<Arrival> arrival) {
    active_.emplace(ActiveAutoAction{std::move(auto_action), purpose, std::move(arrival)});
    return step_auto_action();
}

std::pair<autoplay::Next, bool> Controller::next_step(const View& now) {
    using autoplay::Stop;
    autoplay::Next next = active_->auto_action.next(now, std::exchange(active_->events, {}));
    const auto goes_on = [&] { return std::holds_alternative<Action>(next) || next == autoplay::Next{Stop::arrived}; };
    if (!active_->arrival || !goes_on()) return {next, false};
    if (count_of(active_->steps) >= autoplay::AutoAction::most_steps) return {Stop::limit, false};

    if (const std::optional<Point> goal = active_->arrival->follow(now)) {
        active_->auto_action = autoplay::AutoAction::travel(now, *goal);
        next = active_->auto_action.next(now, {});
    }
    if (!active_->arrival->is_in_reach(now) && next != autoplay::Next{Stop::arrived}) return {next, false};
    const std::optional<Action> deed = active_->arrival->action(now);
    if (deed && now.check(*deed).accepted() && now.warning(*deed)) return {Stop::harmful, false};
    return {deed ? autoplay::Next{*deed} : Stop::arrived, deed.has_value()};
}

bool Controller::is_fulfilled_by(autoplay::Stop stop) const {
    using autoplay::Stop;
    constexpr std::array ends{Stop::arrived, Stop::explored, Stop::rested, Stop::done};
    constexpr std::array ends_of_a_run{Stop::wall, Stop::junction, Stop::found_item, Stop::found_stairs};
    return contains(ends, stop) || (active_->purpose == Purpose::run && contains(ends_of_a_run, stop));
}

// Refused if there is no step to take.
Reply Controller::step_auto_action() {
    const View now = view();
    if (now.ending()) {
        end_auto_action({});
        return Reply::refused;
    }
    const auto [next, arrives] = next_step(now);
    if (const auto* stop = std::get_if<autoplay::Stop>(&next)) {
        stop_auto_action(*stop);
        return Reply::refused;
    }
    if (seat_->takes_orders() && !arrives) return order_auto_action();
    const auto& action = std::get<Action>(next);
    const Origin origin = active_->steps.empty() ? Origin::request : Origin::follow_up;
    return submit(action, origin, [this, action, is_last = arrives](std::optional<Refusal> refusal) {
        if (!active_) return;
        fell_short_ = refusal.has_value();
        if (refusal) offer_exchange(action, *refusal);
        if (refusal) return end_auto_action(text::explain(session_->language(), view(), action, *refusal));
        active_->steps.push_back(action);
        if (is_last) end_auto_action({});
        else if (!session_->can.timers) step_auto_action();
    });
}

Reply Controller::order_auto_action() {
    autoplay::AutoAction::Task task = active_->auto_action.task();
    if (auto* walk = std::get_if<autoplay::AutoAction::Travel>(&task))
        walk->beside = active_->arrival && active_->arrival->is_done_beside();
    active_->is_ordered = true;
    submitted_ = {
        active_->steps.empty() ? Origin::request : Origin::follow_up,
        [this, before = active_->steps.size()](std::optional<Refusal> refusal) { conclude_order(before, refusal); }};
    const bool is_watched = session_->can.timers && !std::holds_alternative<autoplay::AutoAction::Rest>(task);
    seat_->order(task, is_watched);
    return Reply::submitted;
}

void Controller::conclude_order(std::size_t steps_before, std::optional<Refusal> refusal) {
    if (!active_) return;
    active_->is_ordered = false;
    const std::optional<autoplay::Stop> stop = active_->stop;
    if (stop == autoplay::Stop::arrived && active_->arrival && active_->steps.size() > steps_before) {
        active_->auto_action = autoplay::AutoAction::begin(view(), active_->auto_action.task());
        step_auto_action();
    } else if (stop) {
        stop_auto_action(*stop);
    } else {
        fell_short_ = true;
        end_auto_action(refusal ? session_->word(text::key_of("refusal", *refusal)) : "");
    }
}

void Controller::stop_auto_action(autoplay::Stop stop) {
    fell_short_ = !is_fulfilled_by(stop);
    end_auto_action(text::explain_stop(session_->language(), view(), name_of(stop)),
                    stop == autoplay::Stop::explored || stop == autoplay::Stop::door_remains);
}

void Controller::end_auto_action(std::string why, bool tells_leftovers) {
    const std::vector<Action> taken = std::move(active_->steps);
    active_.reset();
    session_->say(std::move(why), text::Tone::quiet);
    const auto conclude = [this, has_acted = !taken.empty(), tells_leftovers] {
        if (has_acted) offer_tip(*session_, view());
        if (tells_leftovers) session_->log.add(text::tell_leftovers(session_->language(), view()));
    };
    if (!taken.empty() && std::holds_alternative<action::Step>(taken.back())) look_underfoot(true, conclude);
    else conclude();
}

std::vector<Action> Controller::interrupt() {
    if (!active_) return {};
    if (active_->is_ordered) seat_->halt();
    session_->say(session_->word("screen.map.interrupted"), text::Tone::quiet);
    return std::exchange(active_, std::nullopt)->steps;
}

std::optional<Duration> Controller::deadline() const {
    if (active_ && !submitted_) {
        const bool is_watched =
            session_->preferences.settings().animation && !std::holds_alternative<action::Wait>(active_->steps.back());
        return is_watched ? auto_action_step : Duration{0};
    }
    const Animation& animation = feedback_.animation();
    return animation.running() ? std::optional{animation.wait()} : std::nullopt;
}

void Controller::tick(Duration elapsed) {
    feedback_.animation().advance(elapsed);
    if (active_ && !submitted_) step_auto_action();
}

}  // namespace ark::ui
