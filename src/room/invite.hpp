#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/fields.hpp"

// The URL that leads to a room: `http://192.168.1.5:4650/k3f9-7hq2-m4xw-9c1d`.
namespace ark::room {

// Digits and letters that are not mistaken for each other, five bits each.
inline constexpr std::string_view code_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
inline constexpr std::size_t room_id_length = 4;
inline constexpr std::size_t secret_length = 12;
inline constexpr std::size_t token_length = 26;
inline constexpr std::uint16_t usual_port = 4650;

struct Address {
    std::string host;  // A name or a number, without brackets.
    std::uint16_t port = 0;
    ARK_FIELDS(Address, host, port);

    bool is_loopback() const { return host.starts_with("127.") || host == "::1" || host == "localhost"; }
};

std::string address_text(const Address& address);
// `HOST:PORT`. The port may be left out if there is a usual one.
std::optional<Address> parse_address(std::string_view text, std::optional<std::uint16_t> usual = {});

enum class Transport : std::uint8_t { websocket, secure_websocket, tcp };

// Where a room is, without what lets one in.
struct Door {
    Transport transport = Transport::websocket;
    Address address;
    std::string path{};  // Empty, or what a proxy has put before the code, such as `/game`.
};

// A URL without an invite's code, such as `https://example.org/game`. Without a scheme, it is `http`.
std::optional<Door> parse_door(std::string_view text);
std::string door_text(const Door& door);

struct Invite {
    Door door;
    std::string room;
    std::string secret;
};

std::string invite_text(const Invite& invite);
// As it may be typed from hearing it: without the scheme or the dashes, in capitals, or with O for 0.
std::optional<Invite> parse_invite(std::string_view text);

}  // namespace ark::room
