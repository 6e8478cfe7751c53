#include "server/api/guard.hpp"

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "server/addresses.hpp"

namespace ark::server {

// A proxy adds the address that it saw to the end. All before that is the client's own claim.
std::string client_address(const Settings& settings, const net::Request& request) {
    if (contains(settings.proxies, request.peer)) {
        const std::string_view chain = request.header("x-forwarded-for");
        if (auto last = canonical_address(trimmed(chain.substr(chain.rfind(',') + 1)))) return std::move(*last);
    }
    return std::string{request.peer};
}

bool is_named_origin(const Settings& settings, std::string_view origin) {
    return !origin.empty() && contains(settings.origins, ascii_lower(origin));
}

std::optional<Problem> refuse_foreign(const Settings& settings, const net::Request& request) {
    const std::string_view host = request.header("host");
    const std::optional<room::Address> named = room::parse_address(host, 0);
    if (!named) return Problem{400, "The Host header is missing or malformed."};
    // No other site can have a number for its name.
    if (!canonical_address(named->host) && named->host != "localhost" &&
        (!settings.url || named->host != settings.url->address.host))
        return Problem{421, "This server does not go by that Host. Its operator names it with --url."};

    const std::string_view origin = request.header("origin");
    if (origin.empty() || is_named_origin(settings, origin) || ascii_lower(origin) == "http://" + ascii_lower(host))
        return std::nullopt;
    if (settings.url && ascii_lower(origin) == room::door_text({settings.url->transport, settings.url->address}))
        return std::nullopt;
    return Problem{403, "Pages of that Origin may not call this server. Its operator allows one with --origin."};
}

}  // namespace ark::server
