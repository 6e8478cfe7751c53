#include "ui/online/server.hpp"

#include "base/hash.hpp"
#include "base/strings.hpp"

namespace ark::ui::online {
namespace {

constexpr std::size_t longest_key = 512;
constexpr std::size_t most_key_file_bytes = 4096;

// The file has two lines: the server's URL, so that no other server can come by the key, and the key.
std::string key_path(const Server& server) { return "servers/" + hash_text(hash_bytes(server.url())) + ".key"; }

}  // namespace

std::string Server::url() const { return room::door_text(door); }

bool Server::is_exposed() const {
    return door.transport != room::Transport::secure_websocket && !door.address.is_loopback();
}

std::optional<Server> parse_server(std::string_view typed) {
    typed = trimmed(typed);
    std::optional<room::Door> door = room::parse_door(typed);
    if (door && typed.find("://") == std::string_view::npos && !door->address.is_loopback())
        door = room::parse_door("https://" + std::string{typed});
    if (!door || door->transport == room::Transport::tcp) return std::nullopt;
    return Server{std::move(*door)};
}

bool is_fit_key(std::string_view key) {
    return !key.empty() && key.size() <= longest_key &&
           std::ranges::all_of(key, [](char c) { return c > ' ' && c <= '~'; });
}

std::string stored_key(const storage::Storage& storage, const Server& server) {
    const run::Result<std::string> text = storage.read(key_path(server), most_key_file_bytes);
    if (!text) return {};
    const std::string_view lines = trimmed(without_bom(*text));
    const std::size_t end = find_line_end(lines);
    const std::string_view key = trimmed(lines.substr(end));
    return lines.substr(0, end) == server.url() && is_fit_key(key) ? std::string{key} : "";
}

run::MaybeError store_key(storage::Storage& storage, const Server& server, std::string_view key) {
    return storage.write_secret(key_path(server), server.url() + '\n' + std::string{key} + '\n');
}

}  // namespace ark::ui::online
