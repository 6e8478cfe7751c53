#include "room/protocol.hpp"

#include "room/invite.hpp"
#include "room/json_codec.hpp"
#include "room/quick_reader.hpp"
#include "rules/rules.hpp"
#include "run/recording_lines.hpp"
#include "text/unicode.hpp"

namespace ark::room {
namespace {

using autoplay::AutoAction;

constexpr std::size_t longest_key = 200;
constexpr std::size_t longest_code = 128;

bool is_code(std::string_view text) {
    return text.size() <= longest_code && text.find_first_not_of(code_alphabet) == std::string_view::npos;
}

}  // namespace

std::string encode(const ToHost& message) { return json_of(message); }
std::string encode(const ToGuest& message) { return json_of(message); }

run::Result<ToHost> decode_for_host(std::string_view text) {
    if (text.size() > most_bytes_to_host) return run::too_large(most_bytes_to_host);
    if (auto common = QuickReader{text}.one_of<ToHost, to_host::Act, to_host::Pong>()) return std::move(*common);
    const run::Result<nlohmann::json> wrapped = parse_wrapped(text);
    if (wrapped && (*wrapped)["v"].contains(to_host::Hello::tag)) {
        to_host::Hello versions;
        run::SaveReader reader(nullptr);
        reader.field((*wrapped)["v"][to_host::Hello::tag], "protocol", versions.protocol);
        reader.field((*wrapped)["v"][to_host::Hello::tag], "rules", versions.rules);
        if (versions.protocol != protocol_version || versions.rules != rules::version) return ToHost{versions};
    }
    return value_in<ToHost>(wrapped);
}

run::Result<ToGuest> decode_for_guest(std::string_view text) {
    if (text.size() > most_bytes_to_guest) return run::too_large(most_bytes_to_guest);
    if (auto common = QuickReader{text}.one_of<ToGuest, to_guest::Played, to_guest::Answer, to_guest::Ping>())
        return std::move(*common);
    return value_in<ToGuest>(parse_wrapped(text));
}

bool is_fit_text(std::string_view text, std::size_t most_bytes) {
    return !trimmed(text).empty() && text.size() <= most_bytes && text::printable(text) == text;
}

bool is_sound(const Charter& charter) {
    const auto is_sound_seat = [](const SeatCard& seat) {
        return is_fit_text(seat.name, longest_name) && is_fit_text(seat.class_, longest_key) &&
               seat.token_digest.size() <= longest_code;
    };
    return charter.capacity >= 1 && charter.capacity <= max_heroes && count_of(charter.seats) <= charter.capacity &&
           charter.turn_timer >= 0 && charter.turn_timer <= longest_turn_timer && is_code(charter.room) &&
           is_code(charter.secret) && is_code(charter.watch_secret) &&
           std::ranges::all_of(charter.seats, is_sound_seat) && charter.muted_peers.size() <= most_muted_peers &&
           std::ranges::all_of(charter.muted_peers,
                               [](const std::string& peer) { return is_fit_text(peer, longest_code); });
}

to_host::Order order_for(const Content& content, const AutoAction::Task& task) {
    using enum to_host::OrderKind;
    using to_host::Order;
    return std::visit(
        Overloaded{[](const AutoAction::Explore& one) { return Order{.kind = explore, .picks_up = one.picks_up}; },
                   [](const AutoAction::Rest& /*one*/) { return Order{.kind = rest}; },
                   [](const AutoAction::Travel& one) {
                       return Order{.kind = one.beside ? approach : travel, .goal = one.goal};
                   },
                   [](const AutoAction::RunToward& one) {
                       return Order{.kind = run, .line = std::string{name_of(one.direction)}};
                   },
                   [&](const AutoAction::Repeat& one) {
                       return Order{.kind = repeat, .line = canonical_line(content, one.action), .times = one.times};
                   }},
        task);
}

std::optional<AutoAction::Task> task_of(const View& view, const to_host::Order& order) {
    using to_host::OrderKind;
    if (order.goal ? !view.size().contains(*order.goal) : order.kind == OrderKind::approach) return std::nullopt;
    switch (order.kind) {
        case OrderKind::explore: return AutoAction::Explore{order.picks_up};
        case OrderKind::rest: return AutoAction::Rest{};
        case OrderKind::travel: return AutoAction::Travel{order.goal};
        case OrderKind::approach: return AutoAction::Travel{order.goal, true};
        case OrderKind::run:
            if (const auto direction = enum_named<Direction>(order.line)) return AutoAction::RunToward{*direction};
            break;
        case OrderKind::repeat:
            if (const auto action = parse_canonical(view.content(), order.line); action && !changes_seat(*action))
                return AutoAction::Repeat{*action, order.times};
    }
    return std::nullopt;
}

std::array<OwnCommands, max_heroes> own_commands_in(std::string_view recording) {
    std::array<int, max_heroes> counts{};
    std::array<std::string_view, max_heroes> last{};
    bool has_started = false;
    for (Lines lines(recording); lines.advance();) {
        std::string_view line = lines.raw();
        has_started = has_started || line == "start" || line == run::gap_line;
        if (!has_started || !line.ends_with('!') || line.starts_with('#')) continue;
        line.remove_suffix(1);
        const std::size_t number =
            line.starts_with('@') ? number_in<std::size_t>(run::take_word(line).substr(1)).value_or(0) : 1;
        if (number < 1 || number > max_heroes || line.starts_with(action::Join::tag) ||
            line.starts_with(action::Attend::tag))
            continue;
        ++counts[number - 1];
        last[number - 1] = line;
    }
    std::array<OwnCommands, max_heroes> own;
    for (std::size_t seat = 0; seat < own.size(); ++seat) own[seat] = {counts[seat], std::string{last[seat]}};
    return own;
}

}  // namespace ark::room
