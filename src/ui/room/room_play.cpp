#include "ui/room/room_play.hpp"

#include "run/opening.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/play/controller.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/room/room_status.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

using room::to_host::Manner;

constexpr std::size_t most_chat_kept = 100;
constexpr int most_fresh_rows_of_others = 3;
constexpr std::chrono::seconds time_before_reminder{15};

}  // namespace

class RoomPlay::RoomSeat final : public Seat {
public:
    explicit RoomSeat(RoomPlay& room) : room_(&room) {}
    RoomSeat(const RoomSeat&) = delete;
    RoomSeat& operator=(const RoomSeat&) = delete;
    ~RoomSeat() override { room_->seat_listener_ = nullptr; }

    View view() const override { return room_->view(); }
    std::uint64_t hash() const override { return room_->guest().run()->hash(); }
    void listen(SeatListener& listener) override { room_->seat_listener_ = &listener; }

    // A line is worth keeping through a short drop, and a key is not.
    std::optional<Refusal> bar() const override {
        const room::Guest& guest = room_->guest();
        if (room_->watches_) return Refusal::only_watching;
        const bool may_return = guest.standing() == room::Standing::lost && !guest.has_host_left() && !has_keys();
        if (guest.standing() != room::Standing::inside && !may_return) return Refusal::disconnected;
        return room_->phase() == room::Phase::paused ? std::optional{Refusal::paused} : std::nullopt;
    }

    // If it does harm as things stand, the player has been asked, or has ended the line with `!`.
    void submit(const Command& command) override {
        const View now = view();
        if (has_keys() && takes_a_turn(command.action, now.check(command.action)) && !now.may_act())
            return room_->seat_listener_->on_answer({Refusal::not_your_turn});
        EnumSet<Manner> how;
        if (now.warning(command.action)) how.add(Manner::warned);
        if (!has_keys()) how.add(Manner::waits);
        begin_request().act(command.action, how);
    }

    bool takes_orders() const override { return true; }
    void order(const autoplay::AutoAction::Task& task, bool is_watched) override {
        begin_request().order(task, is_watched ? EnumSet{Manner::watched} : EnumSet<Manner>{});
    }
    void halt() override { begin_request().halt(); }

private:
    bool has_keys() const { return room_->session_->can.keys; }
    room::Guest& begin_request() {
        room_->wants_pump_ = true;
        return room_->node_.guest();
    }

    RoomPlay* room_;
};

RoomPlay::RoomPlay(Session& session, Arrangement arrangement)
    : session_(&session),
      network_(std::move(arrangement.network)),
      ticket_(std::move(arrangement.ticket)),
      entered_by_(arrangement.guest.invite),
      watches_(arrangement.guest.watches),
      node_(*network_, session.platform.libraries(), *this, std::move(arrangement.guest), std::move(arrangement.host),
            [&session] { session.saves.unsaved(); }) {}

std::optional<room::Parting> RoomPlay::parting() const {
    const auto* farewell = guest().exclusion() ? std::get_if<room::to_guest::Farewell>(&*guest().exclusion()) : nullptr;
    return farewell != nullptr ? std::optional{farewell->why} : std::nullopt;
}

std::optional<room::Invite> RoomPlay::mistaken_watch_link() const {
    return parting() == room::Parting::only_watches ? std::optional{entered_by_} : std::nullopt;
}

// A seat is kept only for a run that can go on.
RoomPlay::~RoomPlay() {
    const bool was_removed = parting() == room::Parting::kicked;
    if (roster() != nullptr && (was_removed || phase() == room::Phase::lobby || phase() == room::Phase::ended))
        ticket_.remove();
}

void RoomPlay::pump(bool is_unasked) {
    wants_pump_ = false;
    turns_page_ = is_unasked;
    missed_.set_width(session_->viewport.size().width);
    node_.pump();
    just_joined_.reset();
    if (!reminder_at_ || network_->now() < *reminder_at_) return;
    reminder_at_.reset();
    if (phase() != room::Phase::playing) return;
    rings_ = true;
    say(session_->word("party.awaited"), text::Tone::danger);
}

bool RoomPlay::take_news() {
    has_talk_ = false;
    return std::exchange(has_news_, false);
}

room::Phase RoomPlay::phase() const {
    if (guest().run() != nullptr && guest().run()->has_ended()) return room::Phase::ended;
    return roster() != nullptr ? roster()->phase : room::Phase::lobby;
}

std::string RoomPlay::invite() const {
    return watches_ ? "" : room::invite_text({entered_by_.door, roster()->charter.room, roster()->charter.secret});
}

std::string RoomPlay::watch_link() const {
    return room::invite_text({entered_by_.door, roster()->charter.room, roster()->charter.watch_secret});
}

std::string RoomPlay::name_of(room::MemberId member) const {
    if (const auto* seat = find_by(roster()->charter.seats, &room::SeatCard::id, member)) return seat->name;
    const auto* watcher = find_by(roster()->watchers, &room::WatcherCard::id, member);
    return watcher != nullptr ? watcher->name : "?";
}

bool RoomPlay::is_awaited(std::size_t seat) const {
    if (phase() != room::Phase::playing || std::cmp_greater_equal(seat, view().seats())) return false;
    return view().is_party() ? view().member(hero_actor(seat)).is_awaited : view().battle().has_value();
}

std::string_view RoomPlay::parting_question() const { return hosts() ? "room.close_question" : "room.leave_question"; }

View RoomPlay::view() const {
    const run::Run& run = *guest().run();
    const ActorId hero = watches_ ? looked_through_ : hero_actor(guest().seat().value_or(0));
    return run.view(std::cmp_less(seat_of(hero), run.view().seats()) ? hero : hero_actor(0));
}

View RoomPlay::scene() const {
    const View own = view();
    if (own.health() > 0 || own.ending()) return own;
    std::optional<ActorId> shown;
    for (const SeenMember& other : own.friends())
        if (other.stands() && (!shown || other.id == looked_through_)) shown = other.id;
    return own.through(shown.value_or(own.hero_id()));
}

std::optional<ActorId> RoomPlay::own_hero() const { return watches_ ? std::nullopt : std::optional{view().hero_id()}; }

bool RoomPlay::is_bot(ActorId hero) const {
    const std::vector<room::SeatCard>& seats = roster()->charter.seats;
    return hero == just_joined_ ||
           (seat_of(hero) < seats.size() && seats[seat_of(hero)].occupant == room::Occupant::bot);
}

Reply RoomPlay::wish(room::to_host::Wish wish) {
    wish_ = wish;
    wants_pump_ = true;
    node_.guest().wish(std::move(wish));
    return Reply::done;
}

std::optional<std::string> RoomPlay::open_to_network() {
    const room::Address before = ticket_.ticket().listened_on.value_or(entered_by_.door.address);
    const std::string& page = session_->word("room.page");
    const auto result = network_->listen({"0.0.0.0", before.port}, page);
    if (const auto* cause = std::get_if<std::string>(&result)) {
        network_->listen(before, page);
        return *cause;
    }
    ticket_.ticket().listened_on = std::get<room::Listening>(result).bound;
    entered_by_.door.address = std::get<room::Listening>(result).reachable;
    store_ticket();
    return std::nullopt;
}

// What others do would otherwise pile up as one input's rows, and push the map out.
void RoomPlay::begin_news() {
    has_news_ = true;
    const bool keeps_rows = session_->can.repaints && session_->log.fresh_rows() < most_fresh_rows_of_others;
    if (std::exchange(turns_page_, false) && !keeps_rows) session_->log.turn_page();
}

void RoomPlay::say(std::string text, text::Tone tone) {
    begin_news();
    if (session_->stack.holds("replay")) missed_.add({text, tone});
    session_->say(std::move(text), tone);
}

// On a shared row it could not be told where one's words end.
void RoomPlay::say_apart(const std::string& text, text::Tone tone) {
    for (Log* log : {&session_->log, &missed_}) log->end_row();
    say(text, tone);
    for (Log* log : {&session_->log, &missed_}) log->end_row();
}

run::Run& RoomPlay::keep(run::Run run) {
    begin_news();
    if (session_->controller) close_stale_menus();
    session_->words.use_library(session_->platform.libraries().library_of(run.content()));
    if (watches_ || !session_->can.leaving) return session_->saves.hold_watched(std::move(run));
    // Whatever another's program says of a run, it never counts as this player's own.
    if (!hosts()) run.add_label(run::Label::party);
    run::Run& kept = session_->saves.hold_copy(std::move(run), ticket_.ticket().run);
    if (roster() != nullptr) store_ticket();
    return kept;
}

void RoomPlay::store_ticket() {
    const std::optional<std::size_t> seat = guest().seat();
    if (!seat) return;
    room::Ticket& ticket = ticket_.ticket();
    ticket.charter = roster()->charter;
    ticket.seat = static_cast<int>(*seat);
    ticket.invite = invite();
    add_once(ticket.secrets, ticket.charter.secret);
    if (const std::uint32_t number = session_->saves.run_number(); number > 0)
        ticket.run = static_cast<run::RunId>(number);
    if (const run::MaybeError failure = ticket_.store(); failure && !std::exchange(has_told_of_ticket_, true))
        say(records::error_message(*session_, *failure), text::Tone::danger);
}

void RoomPlay::enter_game(bool is_start) {
    session_->stack.clear();
    session_->log.end_row();
    session_->play(std::make_unique<RoomSeat>(*this));
    const run::Run& run = *guest().run();
    const run::Result<run::Opening> opening = run::read_opening(run.content(), is_start ? run.recording() : "");
    // A snapshot has no events, but those of the start come of playing the opening again.
    if (opening && !opening->scenario)
        session_->controller->tell_opening(run::Run(run.content(), opening->setup).events());
    else say(session_->language().say("screen.map.resumed", {{"turn", run.view().turn()}}), text::Tone::plain);
    session_->say(complications_in_brief(session_->language(), run.view()), text::Tone::danger);
    // The others need the way to a room that has been opened again.
    if (hosts() && !is_start) session_->log.add(links_of(*session_));
    knows_of_danger_ = view().member(view().hero_id()).is_in_danger;
}

void RoomPlay::on_restart() {
    session_->log.clear();
    session_->controller.reset();
    marks_.clear();
    tidings_ = {};
    enter_game(true);
}

// These show no cell and no item of the game as it was.
void RoomPlay::close_stale_menus() {
    constexpr auto lasting =
        std::to_array<std::string_view>({"replay", "party", "manage", "settings", "keys", "help", "history"});
    if (!session_->stack.empty() && !contains(lasting, session_->stack.top().name()))
        session_->controller->close_menus();
}

void RoomPlay::on_applied(const Command& command, std::span<const Event> events) {
    begin_news();
    if (seat_listener_ == nullptr) return;
    if (std::holds_alternative<action::Join>(command.action)) just_joined_ = command.actor;
    tell(tidings_.answer_given(session_->language(), scene(), command));
    seat_listener_->on_applied(command, events);
    tell(tidings_.overheard(session_->language(), scene(), own_hero(), !session_->can.cells));
    const View now = view();
    for (const Event& event : events) {
        const auto* change = std::get_if<event::PartyChanged>(&event.what);
        const bool has_fallen = change != nullptr && change->news == PartyNews::fell && change->who.id == now.hero_id();
        const bool has_moved_on = std::holds_alternative<event::Arrived>(event.what);
        if (has_moved_on) marks_.clear();
        if (has_fallen || has_moved_on || std::holds_alternative<event::RunEnded>(event.what)) close_stale_menus();
    }
    if (watches_) return;
    call_player(command);
    if (session_->can.guidance || session_->can.narration) tell(tidings_.far_danger(session_->language(), now));
}

void RoomPlay::tell(const text::Messages& messages) {
    for (const text::Message& message : messages) say(message.text, message.tone);
}

// The bell is for danger that has come to the player, and once more if friends are kept waiting.
void RoomPlay::call_player(const Command& command) {
    const View now = view();
    const SeenMember self = now.member(now.hero_id());
    const bool is_own_doing = command.actor == self.id && !leader_;
    const bool is_called = self.is_awaited && !knows_of_danger_ && !is_own_doing;
    knows_of_danger_ = self.is_in_danger && (knows_of_danger_ || is_own_doing || is_called);
    if (is_called) {
        rings_ = true;
        say(session_->word("party.awaited"), text::Tone::danger);
    }
    if (is_own_doing || !self.is_awaited) reminder_at_.reset();
    if (!reminder_at_ && friend_kept_waiting(now)) reminder_at_ = network_->now() + time_before_reminder;

    // One who follows would hear it at every step.
    if (!session_->can.narration || leader_) return;
    const std::string waiting =
        now.may_act() ? "" : text::tell_whom_the_world_awaits(session_->language(), now).value_or("");
    if (std::exchange(last_waiting_told_, waiting) != waiting)
        say(waiting.empty() && self.is_awaited ? session_->word("party.your_turn") : waiting, text::Tone::quiet);
}

void RoomPlay::on_answer(const room::to_guest::Answer& answer) {
    has_news_ = true;
    const std::optional<room::to_host::Wish> wish = guest().has_open_wish() ? std::nullopt : std::exchange(wish_, {});
    if (!wish) {
        if (seat_listener_ != nullptr) seat_listener_->on_answer({answer.refusal, answer.stop});
    } else if (answer.denial) {
        was_denied_ = true;
        session_->refuse(session_->word(text::key_of("room.denial", *answer.denial)));
    } else if (wish->kind == room::to_host::WishKind::follow && view().member(view().hero_id()).is_in_danger) {
        // The host has ended it at once, before this answer.
        was_denied_ = true;
        session_->refuse(session_->word("room.cannot_follow"));
    } else if (wish->kind == room::to_host::WishKind::follow) {
        leader_ = static_cast<ActorId>(wish->number);
        say(session_->language().say("room.following", {{"name", text::printable(view().name_of_hero(*leader_))}}),
            text::Tone::quiet);
    }
}

void RoomPlay::on_roster(const std::optional<room::to_guest::Roster>& before) {
    if (before != guest().roster()) begin_news();
    if (&session_->words.library() != guest().library()) session_->words.use_library(*guest().library());
    store_ticket();
    if (before)
        for (std::string& line : roster_news(*session_, *before, *roster())) say(std::move(line), text::Tone::story);
    if (guest().run() != nullptr && !session_->controller) enter_game(before && before->phase == room::Phase::lobby);
}

void RoomPlay::on_said(const room::to_guest::Said& said) {
    note_talk();
    const std::string name = text::shorten(name_of(said.by), 20);
    if (said.cell) {
        if (!view().size().contains(*said.cell)) return;
        std::erase_if(marks_, [&](const Mark& mark) { return mark.by == said.by; });
        if (marks_.size() < max_heroes) marks_.push_back({said.by, name, *said.cell});
        const std::string where = text::bearing(session_->language(), view().at(), *said.cell);
        return say(session_->language().say(said.by == roster()->you ? "room.marked_yourself" : "room.marked",
                                            {{"name", name}, {"where", where}}),
                   text::Tone::loot);
    }
    const bool is_seated = find_by(roster()->charter.seats, &room::SeatCard::id, said.by) != nullptr;
    chat_.push_back(session_->language().say(is_seated ? "room.said" : "room.said_watching",
                                             {{"name", name}, {"text", said.text}}));
    if (chat_.size() > most_chat_kept) chat_.pop_front();
    say_apart(chat_.back(), text::Tone::good);
}

void RoomPlay::on_unfollowed() {
    if (std::exchange(leader_, std::nullopt)) say(session_->word("room.unfollowed"), text::Tone::quiet);
}

void RoomPlay::on_standing(room::Standing before) {
    begin_news();
    leader_.reset();
    if (before == room::Standing::entering || phase() == room::Phase::ended) return;
    if (guest().standing() == room::Standing::inside) say(session_->word("room.back_inside"), text::Tone::good);
    else say(connection_trouble(*session_).value_or(""), text::Tone::danger);
}

void RoomPlay::on_desync() {
    const run::Result<std::string> path = session_->saves.store().keep_for_bug_report(guest().run()->recording());
    const bool is_on_disk = path && !session_->saves.store().in_memory();
    say(session_->language().say(is_on_disk ? "room.desync_kept" : "room.desync",
                                 {{"file", is_on_disk ? text::printable(*path) : ""}}),
        text::Tone::bad);
}

}  // namespace ark::ui
