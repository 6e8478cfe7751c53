#include "room/guest.hpp"

#include "base/strings.hpp"
#include "rules/rules.hpp"
#include "run/codec/json_shapes.hpp"
#include "run/codec/snapshot.hpp"
#include "run/opening.hpp"
#include "text/unicode.hpp"

namespace ark::room {
namespace {

constexpr Milliseconds pause_between_tries{400};
constexpr Milliseconds pause_after_refusal{1100};
constexpr int most_refused_tries = 10;
// Each is loaded for good. A room that is opened again may have others.
constexpr int most_packs_messages = 4;
constexpr std::size_t program_code_length = 8;
// For so long after a drop, a command waits to be sent again.
constexpr Milliseconds patience_for_command{10'000};

run::Error nonsense(std::string_view what) { return {run::ErrorCode::impossible, std::string{what}}; }

bool is_sound(const to_guest::Roster& roster) {
    const auto is_named = [](const WatcherCard& one) { return is_fit_text(one.name, longest_name); };
    return is_sound(roster.charter) && roster.watchers.size() <= most_watchers &&
           std::ranges::all_of(roster.watchers, is_named);
}

// A host closes the link on what it cannot read, such as a text that is far too long or a cell beyond any map.
bool is_readable(const ToHost& message) { return static_cast<bool>(decode_for_host(encode(message))); }

// By its first word alone, since older commands may name what the content has lost since.
bool is_for_a_hero(std::string_view line) {
    if (!line.ends_with('!')) return false;
    line.remove_suffix(1);
    if (line.starts_with('@')) run::take_word(line);
    const std::string_view word = run::take_word(line);
    Action action;
    return enum_named<Direction>(word) || run::emplace_tagged(action, word);
}

// It will be saved, and may be piped into the game one day: so it must hold nothing but an opening and commands.
bool is_plain_recording(const Content& content, std::string_view recording) {
    const run::Result<run::Opening> opening = run::read_opening(content, recording);
    for (Lines lines(recording, opening ? opening->end : 0); lines.advance();) {
        const std::string_view line = lines.raw();
        const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
        if (std::ranges::any_of(line, is_control) || (!line.starts_with('#') && !is_for_a_hero(line))) return false;
    }
    return true;
}

}  // namespace

Guest::Guest(Links& links, Libraries& libraries, GuestListener& listener, GuestSetup setup)
    : links_(&links),
      libraries_(&libraries),
      listener_(&listener),
      setup_(std::move(setup)),
      retry_at_(links.now()),
      program_(links.random_code(program_code_length)),
      library_(setup_.library),
      copy_(setup_.copy) {
    if (copy_ == nullptr) return;
    library_ = &libraries.library_of(copy_->content());
    count_own_commands();
}

void Guest::take(const LinkEvent& event) {
    last_heard_ = links_->now();
    if (std::holds_alternative<link_event::Connected>(event.what)) return say_hello();
    if (const auto* closed = std::get_if<link_event::Closed>(&event.what)) return lose_link(closed->cause);
    const auto* received = std::get_if<link_event::Received>(&event.what);
    const run::Result<ToGuest> message = decode_for_guest(received != nullptr ? std::string_view{received->text} : "");
    if (!message) return exclude(message.error());
    std::visit([this](const auto& one) { this->hear(one); }, *message);
}

void Guest::tick() {
    const Time now = links_->now();
    if (link_ && now - last_heard_ >= longest_silence) lose_link({});
    if (standing_ == Standing::lost && pending_ && now - lost_at_ >= patience_for_command) give_up_request();
    if (!retry_at_ || now < *retry_at_) return;
    retry_at_.reset();
    last_heard_ = now;
    link_ = links_->connect(setup_.invite.door, setup_.invite.room);
}

std::optional<Time> Guest::deadline() const {
    std::optional<Time> next = link_ ? std::optional<Time>{last_heard_ + longest_silence} : retry_at_;
    if (standing_ == Standing::lost && pending_) next = sooner(next, lost_at_ + patience_for_command);
    return next;
}

void Guest::leave() {
    if (standing_ == Standing::inside) send(to_host::Bye{});
    if (link_) links_->close(*std::exchange(link_, std::nullopt));
    retry_at_.reset();
    standing_ = Standing::outside;
}

void Guest::say_hello() {
    to_host::Hello hello{protocol_version, rules::version, setup_.invite.room, setup_.invite.secret, setup_.token,
                         setup_.name,      setup_.class_,  setup_.watches,     roster_.has_value()};
    hello.program = program_;
    hello.attempt = ++attempts_;
    hello.contents = {libraries_->builtin().content.fingerprint, libraries_->first().content.fingerprint};
    if (library_ != nullptr) hello.contents.push_back(library_->content.fingerprint);
    if (copy_ != nullptr && !is_copy_wrong_) hello.at = {copy_->commands(), copy_->hash()};
    send(hello);
}

void Guest::send(const ToHost& message) {
    if (link_) links_->send(*link_, encode(message));
}

void Guest::set_standing(Standing standing) {
    if (const Standing before = std::exchange(standing_, standing); before != standing) listener_->on_standing(before);
}

void Guest::lose_link(std::string cause) {
    if (link_) links_->close(*std::exchange(link_, std::nullopt));
    if (standing_ == Standing::entering) return exclude(Unreachable{std::move(cause)});
    if (copy_ != nullptr && copy_->has_ended() && !is_copy_wrong_) return exclude(to_guest::Farewell{Parting::over});
    if (standing_ == Standing::inside) lost_at_ = links_->now();
    // The first try comes at once.
    retry_at_ = links_->now() + (standing_ == Standing::inside ? Milliseconds{} : pause_between_tries);
    set_standing(Standing::lost);
    answer_wish_beside(Denial::disconnected);
    if (pending_ && (!pending_->act || has_host_left_)) give_up_request();
}

void Guest::exclude(Exclusion why) {
    if (link_) links_->close(*std::exchange(link_, std::nullopt));
    retry_at_.reset();
    exclusion_ = std::move(why);
    set_standing(Standing::outside);
    answer_wish_beside(Denial::disconnected);
    if (pending_) give_up_request();
}

void Guest::request(Pending pending, const ToHost& message) {
    pending_ = std::move(pending);
    if (standing_ == Standing::inside) send(message);
    else if (standing_ == Standing::outside || !pending_->act || has_host_left_) give_up_request();
}

void Guest::act(const Action& action, EnumSet<to_host::Manner> how) {
    const to_host::Act act{static_cast<RequestId>(++last_request_), canonical_line(copy_->content(), action),
                           std::chrono::floor<Milliseconds>(links_->now() + room_clock_).count(), how};
    request({act.id, act, own_commands_[seat().value_or(0)]}, act);
}

void Guest::order(const autoplay::AutoAction::Task& task, EnumSet<to_host::Manner> how) {
    to_host::Order order = order_for(copy_->content(), task);
    order.id = static_cast<RequestId>(++last_request_);
    order.how = how;
    if (is_readable(order)) request({order.id}, order);
    else answer({order.id, Refusal::nothing_happens});
}

void Guest::wish(to_host::Wish wish) {
    wish.id = static_cast<RequestId>(++last_request_);
    if (pending_) {
        wish_beside_ = wish.id;
        if (standing_ == Standing::inside && is_readable(wish)) send(wish);
        else answer_wish_beside(standing_ == Standing::inside ? Denial::bad_text : Denial::disconnected);
    } else if (is_readable(wish)) {
        request({.id = wish.id, .is_wish = true, .is_restart = wish.kind == to_host::WishKind::restart}, wish);
    } else {
        answer({.id = wish.id, .denial = Denial::bad_text});
    }
}

void Guest::answer_wish_beside(std::optional<Denial> denial) {
    if (const auto id = std::exchange(wish_beside_, std::nullopt)) listener_->on_answer({.id = *id, .denial = denial});
}

void Guest::halt() {
    if (standing_ == Standing::inside) send(to_host::Halt{});
}

void Guest::answer(const to_guest::Answer& answer) {
    pending_.reset();
    listener_->on_answer(answer);
}

void Guest::give_up_request() {
    if (pending_->is_wish) answer({.id = pending_->id, .denial = Denial::disconnected});
    else answer({pending_->id, Refusal::disconnected});
}

void Guest::hear(const to_guest::Farewell& farewell) {
    if (farewell.why == Parting::room_closed && standing_ != Standing::entering) {
        has_host_left_ = true;
        return lose_link({});
    }
    const bool may_try_again = farewell.why == Parting::too_many_tries && standing_ != Standing::inside;
    if (!may_try_again || ++refused_tries_ > most_refused_tries) return exclude(farewell);
    links_->close(*std::exchange(link_, std::nullopt));
    retry_at_ = links_->now() + pause_after_refusal;
}

// They are loaded and checked like any other packs.
void Guest::hear(const to_guest::Packs& packs) {
    if (standing_ == Standing::inside || ++packs_got_ > most_packs_messages) return exclude(nonsense("packs"));
    PackSources sources;
    for (const to_guest::PackFiles& pack : packs.packs) {
        PackSource source{pack.id, {}};
        for (const to_guest::PackFile& file : pack.files) source.files.push_back({file.name, file.text});
        sources.push_back(std::make_shared<PackSource>(std::move(source)));
    }
    if (libraries_->restore(sources, libraries_->builtin(), std::nullopt) == nullptr) exclude(nonsense("packs"));
}

void Guest::hear(const to_guest::Roster& roster) {
    const Library* library = libraries_->loaded(roster.content);
    const std::vector<SeatCard>& seats = roster.charter.seats;
    const auto has_class = [&](const SeatCard& seat) {
        return library->content.find<ClassDef>(seat.class_).has_value();
    };
    const SeatCard* own = find_by(seats, &SeatCard::id, roster.you);
    if (library == nullptr || !is_sound(roster) || !library->content.find<CampaignDef>(roster.campaign) ||
        !std::ranges::all_of(seats, has_class) || (own == nullptr) != setup_.watches ||
        (copy_ == nullptr) != (roster.phase == Phase::lobby))
        return exclude(nonsense("roster"));
    // A wrong copy may lack a hero who has joined since, but never this member's own.
    if (copy_ != nullptr) {
        if (copy_->content().fingerprint != roster.content ||
            (own != nullptr && own - seats.data() >= copy_->view().seats()))
            return exclude(nonsense("roster"));
    }
    library_ = copy_ != nullptr ? &libraries_->library_of(copy_->content()) : library;
    const std::optional<to_guest::Roster> before = std::exchange(roster_, roster);
    seat_ = own != nullptr ? std::optional{static_cast<std::size_t>(own - seats.data())} : std::nullopt;
    setup_.invite.secret = setup_.watches ? roster.charter.watch_secret : roster.charter.secret;
    listener_->on_roster(before);
    if (standing_ == Standing::inside) return;
    refused_tries_ = 0;
    has_host_left_ = false;
    set_standing(Standing::inside);
    if (!pending_ || !pending_->act) return;
    pending_->act->after = pending_->own_commands;
    send(*pending_->act);
}

void Guest::hear(const to_guest::Snapshot& snapshot) {
    const run::FindContent find = [this](const run::GameVersion& version, std::span<const PackName>) -> const Content& {
        const Library* library = libraries_->loaded(version.content);
        return (library != nullptr ? *library : libraries_->first()).content;
    };
    run::Result<run::Snapshot> read = run::read_snapshot(snapshot.save, find);
    if (!read) return exclude(read.error());
    const Content& content = *read->moment.content;
    if (read->moment.version != run::version_of(content) || !is_plain_recording(content, read->recording))
        return exclude(nonsense("snapshot"));
    run::Run run = run::run_of(std::move(*read));
    // In the lobby, or after a drop, the seats may have shifted, and a roster is about to follow.
    const bool has_seat = std::cmp_less(seat().value_or(0), run.view().seats());
    if (standing_ == Standing::inside && (content.fingerprint != roster_->content || (copy_ != nullptr && !has_seat)))
        return exclude(nonsense("snapshot"));
    const bool may_restart =
        standing_ == Standing::inside && copy_ != nullptr && (setup_.watches || (pending_ && pending_->is_restart));
    if (snapshot.is_restart && !may_restart) return exclude(nonsense("snapshot"));
    // A run that is in the hall already must not get there twice.
    if (copy_ == nullptr || !copy_->has_ended() || is_copy_wrong_ || snapshot.is_restart)
        copy_ = &listener_->keep(std::move(run));
    is_copy_wrong_ = false;
    count_own_commands();
    if (snapshot.is_restart) listener_->on_restart();
    if (pending_ && pending_->answer) answer(to_guest::Answer{*pending_->answer});
}

void Guest::count_own_commands() {
    std::ranges::transform(own_commands_in(copy_->log().text_from(0)), own_commands_.begin(), &OwnCommands::count);
}

void Guest::hear(const to_guest::Played& played) {
    if (copy_ == nullptr) return exclude(nonsense("played"));
    if (is_copy_wrong_) return;
    for (Lines lines(played.lines); !is_copy_wrong_ && lines.advance();) {
        const std::optional<Command> command = run::parse_command(copy_->content(), lines.raw());
        is_copy_wrong_ = !command || !copy_->play(*command).accepted();
        if (is_copy_wrong_) break;
        if (!changes_seat(command->action)) ++own_commands_[seat_of(command->actor)];
        listener_->on_applied(*command, copy_->events());
    }
    is_copy_wrong_ = is_copy_wrong_ || (played.hash && static_cast<std::uint32_t>(copy_->hash()) != played.hash);
    if (!is_copy_wrong_) return;
    listener_->on_desync();
    send(to_host::Resync{});
}

void Guest::hear(const to_guest::Answer& answer) {
    if (answer.id == wish_beside_) return answer_wish_beside(answer.denial);
    if (!pending_ || pending_->id != answer.id) return;
    if (is_copy_wrong_) pending_->answer = answer;
    else this->answer(answer);
}

void Guest::hear(const to_guest::Said& said) {
    const bool is_fit = said.cell ? copy_ != nullptr : is_fit_text(said.text, longest_chat);
    if (!is_fit) return exclude(nonsense("said"));
    if (roster_) listener_->on_said(said);
}

void Guest::hear(const to_guest::Unfollowed& /*unfollowed*/) { listener_->on_unfollowed(); }

void Guest::hear(const to_guest::Ping& ping) {
    constexpr std::int64_t latest = std::int64_t{1} << 40U;
    room_clock_ = Milliseconds{std::clamp<std::int64_t>(ping.now, 0, latest) + ping.round_trip / 2} - links_->now();
    send(to_host::Pong{});
}

}  // namespace ark::room
