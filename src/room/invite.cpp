#include "room/invite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"

namespace ark::room {
namespace {

constexpr std::size_t group_length = 4;
constexpr std::size_t longest_invite = 400;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

bool is_made_of(std::string_view text, std::string_view signs) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
               signs.find(c) != std::string_view::npos;
    });
}

std::string plain_code(std::string_view typed) {
    std::string code = ascii_lower(typed);
    std::erase_if(code, [](char c) { return c == '-' || c == ' '; });
    std::ranges::replace(code, 'o', '0');
    std::ranges::replace_if(code, [](char c) { return c == 'i' || c == 'l'; }, '1');
    return code;
}

}  // namespace

std::string address_text(const Address& address) {
    const bool is_ipv6 = address.host.find(':') != std::string::npos;
    return is_ipv6 ? fmt::format("[{}]:{}", address.host, address.port)
                   : fmt::format("{}:{}", address.host, address.port);
}

std::optional<Address> parse_address(std::string_view text, std::optional<std::uint16_t> usual) {
    std::optional<std::uint16_t> port = usual;
    if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos && !text.ends_with(']')) {
        port = number_in<std::uint16_t>(text.substr(colon + 1));
        text = text.substr(0, colon);
    }
    const bool is_ipv6 = text.starts_with('[') && text.ends_with(']');
    if (is_ipv6) text = text.substr(1, text.size() - 2);
    if (!port || text.empty() || !is_made_of(text, is_ipv6 ? ":." : ".-_")) return std::nullopt;
    return Address{ascii_lower(text), *port};
}

std::optional<Door> parse_door(std::string_view text) {
    text = trimmed(text);
    if (text.size() > longest_invite) return std::nullopt;
    Door door;
    if (const std::size_t end = text.find("://"); end != std::string_view::npos) {
        const std::string scheme = ascii_lower(text.substr(0, end));
        if (scheme == "tcp") door.transport = Transport::tcp;
        else if (scheme == "https" || scheme == "wss") door.transport = Transport::secure_websocket;
        else if (scheme != "http" && scheme != "ws") return std::nullopt;
        text.remove_prefix(end + 3);
    }
    if (text.ends_with('/')) text.remove_suffix(1);
    const std::size_t slash = std::min(text.find('/'), text.size());
    const std::optional<Address> address =
        parse_address(text.substr(0, slash), door.transport == Transport::secure_websocket ? https_port : http_port);
    door.path = text.substr(slash);
    if (!address || !is_made_of(door.path, "/.-_~")) return std::nullopt;
    door.address = *address;
    return door;
}

std::string door_text(const Door& door) {
    const bool is_secure = door.transport == Transport::secure_websocket;
    std::string address = address_text(door.address);
    if (door.address.port == (is_secure ? https_port : http_port)) address.erase(address.rfind(':'));
    const std::string_view scheme = door.transport == Transport::tcp ? "tcp" : is_secure ? "https" : "http";
    return fmt::format("{}://{}{}", scheme, address, door.path);
}

std::string invite_text(const Invite& invite) {
    std::string text = door_text(invite.door) + '/' + invite.room;
    for (std::size_t at = 0; at < invite.secret.size(); at += group_length)
        text.append("-").append(invite.secret.substr(at, group_length));
    return text;
}

std::optional<Invite> parse_invite(std::string_view text) {
    text = trimmed(text);
    if (text.ends_with('/')) text.remove_suffix(1);
    const std::size_t slash = text.rfind('/');
    if (text.size() > longest_invite || slash == std::string_view::npos) return std::nullopt;
    std::optional<Door> door = parse_door(text.substr(0, slash));
    const std::string code = plain_code(text.substr(slash + 1));
    if (!door || code.size() < room_id_length + secret_length || !is_made_of(code, "")) return std::nullopt;
    const std::size_t split = code.size() - secret_length;
    return Invite{std::move(*door), code.substr(0, split), code.substr(split)};
}

}  // namespace ark::room
