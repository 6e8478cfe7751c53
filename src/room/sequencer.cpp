#include "room/sequencer.hpp"

namespace ark::room {
namespace {

using autoplay::AutoAction;
using to_host::Manner;

// In one bucket. The first is about the pace of a solo game's animation.
constexpr int watched_steps = 4;
constexpr int unwatched_steps = 64;

}  // namespace

Sequencer::Sequencer(run::Run run, const Timing& timing)
    : run_(std::move(run)),
      bucket_(timing.bucket),
      own_(own_commands_in(run_.log().text_from(0))),
      sent_{run_.commands(), run_.hash()},
      between_hashes_(timing.between_hashes) {}

std::optional<std::string> Sequencer::tail_after(Position at) const {
    const auto fits = [at](const Stand& stand) {
        return stand.commands == at.commands && stand.hash.value_or(at.hash) == at.hash;
    };
    auto bucket = std::ranges::find_if(tail_, fits, &Sent::from);
    if (bucket == tail_.end() && at != Position{run_.commands(), run_.hash()}) return std::nullopt;
    std::string lines;
    for (; bucket != tail_.end(); ++bucket) lines += bucket->lines;
    return lines;
}

void Sequencer::submit(std::size_t seat, RequestId id, const Action& action, EnumSet<Manner> how, Time due, Time now) {
    schedule(seat, {id, action, how, due}, now);
}

void Sequencer::submit(std::size_t seat, RequestId id, const AutoAction::Task& task, EnumSet<Manner> how, Time now) {
    schedule(seat, {id, AutoAction::begin(run_.view(hero_actor(seat)), task), how, now}, now);
}

void Sequencer::schedule(std::size_t seat, Request request, Time now) {
    stop_following(seat);
    request.came_at = now;
    bool is_quiet = !has_open_bucket(now);
    for (std::size_t other = 0; other < seats_.size(); ++other)
        if (const auto& last = seats_[other].last_asked; other != seat && last && now - *last < bucket_)
            is_quiet = false;
    if (is_quiet) request.due = std::min(request.due, now);
    close_by(is_quiet ? now : end_of_bucket(std::max(request.due, now)));
    seats_[seat].request = std::move(request);
    seats_[seat].steps_bucket = -1;
}

void Sequencer::halt(std::size_t seat, Time now) {
    if (!is_busy(seat)) return;
    answer(seat, {});
    close_by(now);
}

void Sequencer::drop_request(std::size_t seat) { seats_[seat].request.reset(); }

bool Sequencer::has_open_bucket(Time by) const {
    return std::ranges::any_of(seats_, [by](const SeatState& seat) {
        return seat.request && !seat.request->has_been_tried && seat.request->came_at <= by;
    });
}

void Sequencer::answer(std::size_t seat, to_guest::Answer answer) {
    answer.id = std::exchange(seats_[seat].request, std::nullopt).value_or(Request{}).id;
    open_.answers.emplace_back(seat, answer);
}

void Sequencer::stop_following(std::size_t seat) {
    if (bot_role(seat) != bots::Role::follower) return;
    seats_[seat].bot.reset();
    open_.unfollowed.push_back(seat);
}

bool Sequencer::change_seat(const Command& command, Time now) {
    close_by(now);
    return play(command).accepted();
}

void Sequencer::set_bot(std::size_t seat, std::optional<bots::Role> role, Time now, std::optional<ActorId> leader) {
    seats_[seat].bot.reset();
    if (!role) return;
    seats_[seat].bot.emplace(run_.view().seed(), hero_actor(seat), *role, leader);
    seats_[seat].has_more_to_do = true;
    close_by(now);
}

std::optional<bots::Role> Sequencer::bot_role(std::size_t seat) const {
    const std::optional<bots::Companion>& bot = seats_[seat].bot;
    return bot ? std::optional{bot->role()} : std::nullopt;
}

void Sequencer::hold(bool is_held, Time now) {
    if (std::exchange(is_held_, is_held) == is_held) return;
    for (SeatState& seat : seats_) seat.awaited_since.reset();
    close_by(now);
}

// Time that a player took before there was a limit does not count.
void Sequencer::set_turn_timer(std::optional<Time> limit, Time now) {
    if (std::exchange(turn_timer_, limit) == limit) return;
    for (SeatState& seat : seats_) seat.awaited_since.reset();
    close_by(now);
}

std::optional<Time> Sequencer::deadline() const {
    std::optional<Time> next = next_close_;
    for (const SeatState& seat : seats_)
        if (turn_timer_ && seat.awaited_since) next = sooner(next, *seat.awaited_since + *turn_timer_);
    return next;
}

Verdict Sequencer::play(const Command& command) {
    const Verdict verdict = run_.play(command);
    if (!verdict.accepted()) return verdict;
    open_.lines += run::command_line(run_.content(), command);
    const std::size_t own = seat_of(command.actor);
    if (!changes_seat(command.action))
        own_[own] = {own_[own].count + 1, canonical_line(run_.content(), command.action)};
    if (verdict.cost > 0) seats_[own].awaited_since.reset();
    for (SeatState& seat : seats_) {
        seat.has_more_to_do = true;
        if (seat.bot) seat.bot->notice(run_.events());
        if (seat.request && std::holds_alternative<AutoAction>(seat.request->what))
            seat.request->events.insert(seat.request->events.end(), run_.events().begin(), run_.events().end());
    }
    return verdict;
}

// Bots answer a player's step in the same bucket, so that no player waits for one.
void Sequencer::note_players_step(std::size_t seat, Time now) {
    seats_[seat].last_asked = now;
    for (SeatState& other : seats_)
        if (other.bot) other.steps_left = watched_steps;
}

bool Sequencer::play_action(std::size_t seat, Request& request, Time now) {
    const Action action = std::get<Action>(request.what);
    const View view = run_.view(hero_actor(seat));
    const Verdict verdict = view.check(action);
    const bool must_wait = verdict.accepted() && takes_a_turn(action, verdict) && !view.may_act();
    if (must_wait && request.how.has(Manner::waits)) return false;
    std::optional<Refusal> refusal = verdict.refusal;
    // A friend may have stepped into the line of fire since the player looked.
    if (!refusal && !must_wait && !request.how.has(Manner::warned) && view.warning(action))
        refusal = Refusal::overtaken;
    if (!refusal) refusal = play({view.hero_id(), action}).refusal;
    answer(seat, {.refusal = refusal});
    if (!refusal) note_players_step(seat, now);
    return !refusal;
}

bool Sequencer::play_order(std::size_t seat, Request& request, Time now) {
    const View view = run_.view(hero_actor(seat));
    SeatState& state = seats_[seat];
    if (view.health() == 0 || view.ending()) {
        answer(seat, {});
        return false;
    }
    if (!view.may_act()) state.has_more_to_do = false;
    if (!view.may_act() || state.steps_left == 0) return false;
    const autoplay::Next next = std::get<AutoAction>(request.what).next(view, std::exchange(request.events, {}));
    const auto* action = std::get_if<Action>(&next);
    const std::optional<Refusal> refusal = action != nullptr ? play({view.hero_id(), *action}).refusal : std::nullopt;
    if (action == nullptr || refusal) {
        answer(seat,
               {.refusal = refusal, .stop = refusal ? std::nullopt : std::optional{std::get<autoplay::Stop>(next)}});
        return false;
    }
    --state.steps_left;
    note_players_step(seat, now);
    return true;
}

bool Sequencer::play_bot(std::size_t seat) {
    SeatState& state = seats_[seat];
    if (!state.bot || !state.has_more_to_do) return false;
    const View view = run_.view(hero_actor(seat));
    const SeenMember self = view.member(view.hero_id());
    if (state.bot->role() == bots::Role::follower && (self.is_in_danger || !self.stands())) stop_following(seat);
    if (!state.bot || state.steps_left == 0) return false;
    state.has_more_to_do = false;
    const std::optional<Action> action = state.bot->choose(view);
    const Verdict verdict = action ? play({view.hero_id(), *action}) : Verdict{Refusal::nothing_happens};
    // A fight that only bots are in goes slowly enough to be seen, and joined.
    if (verdict.accepted()) state.steps_left = self.is_in_danger && verdict.cost > 0 ? 0 : state.steps_left - 1;
    return verdict.accepted();
}

// Each request that is due gets one try, the earliest first.
bool Sequencer::play_requests(Time now) {
    std::vector<std::pair<Time, std::size_t>> queue;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        if (const auto& request = seats_[seat].request; request && request->due <= now)
            queue.emplace_back(request->due, seat);
    std::ranges::sort(queue);
    bool has_played = false;
    for (const auto& [due, seat] : queue) {
        Request& request = *seats_[seat].request;
        const bool is_new = !std::exchange(request.has_been_tried, true);
        const bool is_order = std::holds_alternative<AutoAction>(request.what);
        if (is_held_ && is_new) answer(seat, {.refusal = Refusal::paused});
        else if (is_held_) answer(seat, {.refusal = is_order ? std::nullopt : std::optional{Refusal::paused}});
        else has_played = (is_order ? play_order(seat, request, now) : play_action(seat, request, now)) || has_played;
    }
    return has_played;
}

void Sequencer::play_for_the_late(Time now) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const std::optional<Time> since = seats_[seat].awaited_since;
        if (!turn_timer_ || !since || now < *since + *turn_timer_) continue;
        seats_[seat].awaited_since.reset();
        const View view = run_.view(hero_actor(seat));
        if (!view.member(view.hero_id()).is_awaited) continue;
        const auto action = bots::Companion{view.seed(), view.hero_id(), bots::Role::stand_in}.choose(view);
        play({view.hero_id(), action && view.check(*action).cost > 0 ? *action : action::Wait{}});
    }
}

void Sequencer::plan_next_close(Time now) {
    next_close_.reset();
    const View view = run_.view();
    for (std::size_t seat = 0; seat < static_cast<std::size_t>(view.seats()); ++seat) {
        SeatState& state = seats_[seat];
        const bool is_awaited = !is_held_ && view.member(hero_actor(seat)).is_awaited;
        state.awaited_since = is_awaited ? std::optional{state.awaited_since.value_or(now)} : std::nullopt;
        const bool goes_on = state.bot || (state.request && std::holds_alternative<AutoAction>(state.request->what));
        if (state.request && !state.request->has_been_tried) close_by(end_of_bucket(std::max(state.request->due, now)));
        else if (goes_on && state.has_more_to_do && !is_held_ && !view.ending()) close_by(end_of_bucket(now));
    }
}

void Sequencer::seal(Time now) {
    if (now >= hash_at_ || run_.has_ended()) {
        hash_at_ = now + between_hashes_;
        open_.hash = run_.hash();
    }
    tail_.push_back({std::exchange(sent_, {run_.commands(), open_.hash}), open_.lines});
    if (tail_.size() > longest_tail) tail_.pop_front();
}

Bucket Sequencer::close(Time now) {
    for (SeatState& seat : seats_) {
        if (std::exchange(seat.steps_bucket, now / bucket_) == now / bucket_) continue;
        const bool is_hurried = seat.request && !seat.request->how.has(Manner::watched);
        seat.steps_left = is_hurried ? unwatched_steps : watched_steps;
    }
    if (!is_held_) play_for_the_late(now);
    for (bool has_played = true; has_played;) {
        has_played = play_requests(now);
        for (std::size_t seat = 0; seat < seats_.size() && !is_held_; ++seat) has_played = play_bot(seat) || has_played;
    }
    plan_next_close(now);
    if (!open_.lines.empty()) seal(now);
    return std::exchange(open_, {});
}

}  // namespace ark::room
