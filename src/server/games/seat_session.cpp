#include "server/games/seat_session.hpp"

#include "net/secrets.hpp"
#include "room/json_codec.hpp"
#include "text/commands/recollection.hpp"
#include "ui/room/room_play.hpp"
#include "ui/room/room_screens.hpp"

namespace ark::server {
namespace {

constexpr std::size_t most_open_lines = 32;
constexpr std::string_view recollection_key = "past";

// Wherever it is asked to connect, it reaches the seat's own room.
class WireNetwork final : public room::Network {
public:
    WireNetwork(Wire& wire, net::SocketLoop& loop, std::string peer)
        : wire_(&wire), loop_(&loop), peer_(std::move(peer)) {}

    room::Time now() const override { return net::steady_time(); }
    std::string random_code(std::size_t length) override { return net::random_code(length); }
    std::string digest(std::string_view secret) const override { return net::digest(secret); }

    room::LinkId connect(const room::Door& /*door*/, std::string_view /*room*/) override {
        const room::LinkId link = loop_->new_link();
        wire_->link = link;
        wire_->to_host.push_back({link, room::link_event::Accepted{peer_}});
        wire_->to_guest.push_back({link, room::link_event::Connected{}});
        return link;
    }
    void send(room::LinkId link, std::string text) override {
        if (wire_->refuses_requests) refuse(link, text);
        else wire_->to_host.push_back({link, room::link_event::Received{std::move(text)}});
    }
    void close(room::LinkId link) override { wire_->to_host.push_back({link, room::link_event::Closed{}}); }

    std::variant<room::Listening, std::string> listen(const room::Address& /*address*/, std::string /*page*/) override {
        return "a seat cannot listen";
    }
    std::vector<room::LinkEvent> take_events() override { return std::exchange(wire_->to_guest, {}); }
    void wake_at(std::optional<room::Time> time) override { wire_->wake_at = time; }

private:
    void refuse(room::LinkId link, std::string_view text) {
        const auto answer = [&](const auto& request) {
            if constexpr (requires { request.id; }) {
                const room::to_guest::Answer refusal{request.id, Refusal::disconnected, {}, room::Denial::disconnected};
                wire_->to_guest.push_back({link, room::link_event::Received{room::encode(room::ToGuest{refusal})}});
            }
        };
        if (const run::Result<room::ToHost> message = room::decode_for_host(text)) std::visit(answer, *message);
    }

    Wire* wire_;
    net::SocketLoop* loop_;
    std::string peer_;
};

ui::FrontEnd front_end_for(const Desk& desk) {
    ui::FrontEnd front_end{ui::capabilities_of(ui::Mode::json), desk.settings.language};
    front_end.can.leaving = false;
    return front_end;
}

}  // namespace

SeatSession::SeatSession(GameContext& context, Shelf& shelf, SeatRecord& record, room::GuestSetup guest,
                         std::optional<run::Run> copy)
    : context_(&context),
      shelf_(&shelf),
      record_(&record),
      store_(std::make_unique<storage::MemoryStorage>(), shelf.libraries(), {}),
      session_(*this, store_, record.desk.settings, front_end_for(record.desk)) {
    if (copy) guest.copy = &session_.saves.hold_watched(std::move(*copy));
    room::TicketFile ticket{store_.storage(), {guest.token}};
    session_.room = std::make_unique<ui::RoomPlay>(
        session_, ui::RoomPlay::Arrangement{open_network(), std::move(guest), std::move(ticket)});
    session_.open(ui::lobby_screen(session_));
    loop_.emplace(session_);
    loop_->feed(ui::input::GameChanged{});
}

SeatSession::~SeatSession() = default;

const room::Guest* SeatSession::guest() const { return session_.room ? &session_.room->guest() : nullptr; }

// Seats are told apart by their tokens, since one key may serve many players.
std::unique_ptr<room::Network> SeatSession::open_network() {
    return std::make_unique<WireNetwork>(wire_, context_->loop, net::digest(record_->token));
}

std::optional<std::string> SeatSession::store_settings(const ui::Settings& settings) {
    record_->desk.settings = settings;
    record_->desk.settings.language = session_.language().code();
    has_desk_changed_ = true;
    return std::nullopt;
}

void SeatSession::record(std::string_view line) {
    if (lines_.size() < most_open_lines) lines_.emplace_back(line);
}

SeatMemory SeatSession::memory() {
    return {session_.log.rows(), loop_->last_played_line(),
            run::member_text(session_.content(), recollection_key, session_.words.parser().recollection())};
}

void SeatSession::recall(const SeatMemory& memory) {
    session_.log.set_rows(memory.history);
    loop_->last_played_line() = memory.played_line;
    const run::Result<nlohmann::json> json = run::parse_members(memory.recollection);
    text::Recollection past;
    run::SaveReader reader(&session_.content());
    if (json && reader.field(*json, recollection_key, past) && !reader.failure())
        session_.words.parser().recollection() = std::move(past);
}

// The lines that open the menus may need the memory, and must leave no trace in it.
void SeatSession::restore(const SeatMemory& memory) {
    recall(memory);
    lines_.clear();
    wire_.refuses_requests = true;
    for (const std::string& line : record_->desk.open_lines) {
        loop_->feed(ui::input::Line{line});
        while (!wire_.to_guest.empty()) loop_->feed(ui::input::GameChanged{});
        loop_->frame();
        if (loop_->awaits_answer()) break;
    }
    if (!record_->desk.open_lines.empty()) recall(memory);
    wire_.refuses_requests = false;
    has_desk_changed_ = false;
}

void SeatSession::note_answered() {
    // The game itself brings these up.
    constexpr auto at_rest =
        std::to_array<std::string_view>({"lobby", "map", "battle", "dialogue", "prompt", "canvas", "end"});
    if (session_.stack.empty() || contains(at_rest, session_.stack.top().name())) lines_.clear();
    if (lines_ == record_->desk.open_lines) return;
    record_->desk.open_lines = lines_;
    has_desk_changed_ = true;
}

}  // namespace ark::server
