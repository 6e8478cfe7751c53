#include "server/games/http_seat.hpp"

#include "server/limits.hpp"
#include "ui/json_frame.hpp"

namespace ark::server {
namespace {

// Their messages pile up until a frame is asked for. Beyond this, the oldest are lost.
constexpr int most_undrawn_pushes = 1000;
constexpr std::size_t most_repeats_waiting = 4;

Problem other_line() { return {422, "This Idempotency-Key has been used with another line."}; }

}  // namespace

HttpSeat::HttpSeat(GameContext& context, Shelf& shelf, Table& table, SeatRecord& record, room::GuestSetup guest,
                   std::optional<run::Run> copy)
    : context_(&context),
      table_(&table),
      record_(&record),
      session_(context, shelf, record, std::move(guest), std::move(copy)),
      last_used_(net::steady_time()) {}

void HttpSeat::begin_anew() {
    is_ready_ = true;
    sequence_ = table_->next_sequence();
    draw(session_.loop().frame());
}

void HttpSeat::go_on() {
    is_ready_ = true;
    session_.loop().frame();
    LastFrame last = std::exchange(record_->last_frame, {});
    // If the game has gone on, `again` and `it` could mean what the player no longer has in mind.
    if (last.game_sequence != table_->sequence()) last.memory = {std::move(last.memory.history)};
    session_.restore(last.memory);
    const bool still_holds =
        last.game_sequence == table_->sequence() && last.address == room::door_text(context_->door);
    sequence_ = still_holds ? last.sequence : table_->sequence();
    if (still_holds) frame_ = std::move(last.json);
    else draw(session_.loop().frame());
}

void HttpSeat::note_last_frame() {
    record_->last_frame = {frame(), sequence_, table_->sequence(), room::door_text(context_->door), session_.memory()};
}

void HttpSeat::draw(const ui::Frame& frame) {
    undrawn_pushes_ = 0;
    frame_.clear();
    ui::append_json(frame_, frame);
    frame_.resize(frame_.rfind('}'));
    frame_.append(",\"sequence\":").append(std::to_string(sequence_)).append("}\n");
}

// What the line under way has brought about stays for its own answer.
const std::string& HttpSeat::frame() {
    if (undrawn_pushes_ > 0 && (lines_.empty() || !session_.has_played())) draw(session_.loop().frame());
    return frame_;
}

bool HttpSeat::answers_as_repeat(Request& request) {
    if (request.name.empty()) return false;
    last_used_ = net::steady_time();
    const auto has_name = [&](const KeptAnswer& answer) { return answer.name == request.name; };
    if (const auto line = std::ranges::find_if(lines_, has_name, &Line::answer); line != lines_.end()) {
        if (line->answer.line != request.line) {
            request.respond(response_for(other_line()));
            return true;
        }
        if (line->responds.size() >= most_repeats_waiting) {
            line->responds.front()(response_for({409, "A later request with this Idempotency-Key gets the answer."}));
            line->responds.erase(line->responds.begin());
        }
        line->responds.push_back(std::move(request.respond));
        return true;
    }
    std::erase_if(unsaved_answers_, [this](const auto& one) { return context_->database.is_settled(one.first); });
    std::optional<KeptAnswer> kept = context_->store.read_answer(record_->token, request.name);
    for (const auto& [batch, answer] : unsaved_answers_)
        if (has_name(answer)) kept = answer;
    if (!kept) return false;
    if (kept->line != request.line) request.respond(response_for(other_line()));
    else if (kept->frame.empty()) table_->respond(std::move(request.respond), frame_response());
    else table_->respond(std::move(request.respond), {200, json_type, std::move(kept->frame)});
    return true;
}

void HttpSeat::submit(Request request) {
    last_used_ = net::steady_time();
    if (lines_.size() >= most_lines_waiting)
        return request.respond(response_for(too_many("lines wait at this seat", std::chrono::seconds{1})));
    lines_.push_back({{std::move(request.name), request.line}, {}, last_used_});
    lines_.back().responds.push_back(std::move(request.respond));
    feed(ui::input::Line{std::move(request.line)});
}

void HttpSeat::poll(std::optional<std::int64_t> after, net::Respond respond) {
    last_used_ = net::steady_time();
    if (polls_.size() >= most_polls_waiting) polls_.front().until = last_used_;
    polls_.push_back({after.value_or(0), after ? last_used_ + longest_poll : last_used_, std::move(respond)});
}

void HttpSeat::feed(ui::Input input) {
    ui::Loop& loop = session_.loop();
    const bool has_frame = loop.feed(std::move(input)).has_frame;
    if (!is_ready_) return;
    if (has_frame && !lines_.empty() && !loop.is_push()) {
        answer(0, loop.frame());
    } else if (has_frame) {
        sequence_ = table_->next_sequence();
        if (++undrawn_pushes_ > most_undrawn_pushes) frame();
    }
    while (const std::optional<ui::Loop::LineAhead> ahead = loop.take_line_ahead()) answer(ahead->place, ahead->frame);
}

void HttpSeat::answer(std::size_t place, const ui::Frame& frame) {
    last_used_ = net::steady_time();
    sequence_ = table_->next_sequence();
    draw(frame);
    session_.note_answered();
    Line line = std::move(lines_.at(place));
    lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(place));
    if (!line.answer.name.empty()) {
        line.answer.frame = frame_;
        keep(line.answer);
    }
    for (net::Respond& respond : line.responds) table_->respond(std::move(respond), {200, json_type, frame_});
}

void HttpSeat::keep(KeptAnswer& answer) {
    if (!last_answer_number_) last_answer_number_ = context_->store.last_answer_number(record_->token);
    if (answer.number == 0) answer.number = ++*last_answer_number_;
    const BatchNumber batch = context_->store.write_answer(record_->token, answer);
    unsaved_answers_.emplace_back(batch, answer);
    table_->note_write(batch);
}

// Or after a kill, sending it again would play its first part twice.
void HttpSeat::note_unfinished_line() {
    if (lines_.empty() || !session_.has_played()) return;
    if (KeptAnswer& answer = lines_.front().answer; !answer.name.empty() && answer.number == 0) keep(answer);
}

void HttpSeat::answer_polls(room::Time now) {
    for (Poll& poll : std::exchange(polls_, {})) {
        const bool is_drawable = lines_.empty() || !session_.has_played() || undrawn_pushes_ == 0;
        if (now < poll.until && (sequence_ <= poll.after || !is_drawable)) {
            polls_.push_back(std::move(poll));
        } else {
            last_used_ = now;
            table_->respond(std::move(poll.respond), frame_response());
        }
    }
}

void HttpSeat::fail_requests(const Problem& problem) {
    for (Line& line : std::exchange(lines_, {}))
        for (net::Respond& respond : line.responds) table_->respond(std::move(respond), response_for(problem));
    for (Poll& poll : std::exchange(polls_, {})) table_->respond(std::move(poll.respond), response_for(problem));
}

bool HttpSeat::step(room::Time now) {
    const Wire& wire = session_.wire();
    if (!lines_.empty()) last_used_ = now;
    if (!wire.to_guest.empty() || (wire.wake_at && *wire.wake_at <= now && session_.guest() != nullptr)) {
        feed(ui::input::GameChanged{});
        return true;
    }
    if (!lines_.empty() && session_.loop().deadline() == ui::Duration{0}) {
        feed(ui::input::Timeout{});
        return true;
    }
    if (!polls_.empty()) answer_polls(now);
    return false;
}

bool HttpSeat::has_waited_too_long(room::Time now) const {
    return !lines_.empty() && now - lines_.front().since >= longest_hold;
}

std::optional<room::Time> HttpSeat::deadline() {
    std::optional<room::Time> next = session_.wire().wake_at;
    for (const Poll& poll : polls_) next = room::sooner(next, poll.until);
    return next;
}

}  // namespace ark::server
