#include "server/api/router.hpp"

#include "app/environment.hpp"
#include "base/lists.hpp"
#include "base/strings.hpp"
#include "net/secrets.hpp"
#include "server/addresses.hpp"
#include "server/api/guard.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

constexpr std::string_view site_route = "site";
constexpr Rate logged_refusals{100, std::chrono::milliseconds{100}};

net::Response response_without_route(const net::Request& request, const std::string& allowed) {
    if (allowed.empty()) return response_for({404, "There is no such route. GET /api/openapi.json lists them."});
    if (request.method == "OPTIONS")
        return {
            .status = 204,
            .headers = {{"Allow", allowed},
                        {"Access-Control-Allow-Methods", allowed},
                        {"Access-Control-Allow-Headers", "Authorization, Content-Type, Arkanum-Seat, Idempotency-Key"},
                        {"Access-Control-Max-Age", "3600"}}};
    net::Response response = response_for({405, "This path takes " + allowed + '.'});
    response.headers.emplace_back("Allow", allowed);
    return response;
}

// Empty if the request has none.
std::string_view bearer_of(const net::Request& request) {
    constexpr std::string_view scheme = "bearer ";
    const std::string_view header = request.header("authorization");
    return ascii_lower(header.substr(0, scheme.size())) == scheme ? trimmed(header.substr(scheme.size())) : "";
}

Refused refuse_without_role(Call& call, Needs needs) {
    using workshop::Role;
    const std::optional<Role> role = workshop::role_in(call.api.shared.database.reader(), call.id, call.credential);
    if (!role) return wrong_key(call);
    call.role = *role;
    const Role least = needs == Needs::owner ? Role::owner : needs == Needs::writer ? Role::writer : Role::reader;
    if (*role >= least) return std::nullopt;
    return Problem{403, "That needs the key of the project's " + std::string{name_of(least)} + '.', {}, "not_allowed"};
}

}  // namespace

Router::Router(GameContext& shared, Keys& keys, Games& games, Boards& boards, workshop::Workshop& workshop,
               Limiter& guesses)
    : api_{shared,
           keys,
           games,
           boards,
           workshop,
           Limiter{shared.settings.limit(new_keys_of_address)},
           Limiter{shared.settings.limit(new_games_of_key)},
           Limiter{shared.settings.limit(runs_of_key)},
           guesses},
      site_(app::site_folder(), net::SiteHost::server, shared.loop),
      requests_(shared.settings.limit(
          {2 * shared.settings.rate, room::Time{std::chrono::seconds{1}} / std::max(1, shared.settings.rate)})),
      keyless_(shared.settings.limit(keyless_requests_of_address)),
      logged_refusals_(logged_refusals) {}

// A right key is never kept out by the guesses of others at its address.
OrProblem<KeyId> Router::key_of(const net::Request& request, const std::string& client) {
    const bool has_key = !bearer_of(request).empty();
    if (std::optional<KeyId> key = has_key ? api_.keys.use(bearer_of(request)) : std::nullopt) return std::move(*key);
    if (const auto wait = api_.guesses.take(client)) return too_many("requests without a key", *wait);
    return Problem{401, has_key ? "The key is unknown, or has lapsed. POST /api/keys gives a new one."
                                : "This route needs the header Authorization: Bearer KEY. POST /api/keys gives one."};
}

// Counts and logs the response, and gives it the headers that all have.
net::Respond Router::noting(const net::Request& request, std::string_view route, std::string client,
                            net::Respond respond) {
    const std::string_view origin = request.header("origin");
    return [this, route, respond = std::move(respond), since = net::steady_time(), client = std::move(client),
            origin = std::string{is_named_origin(api_.shared.settings, origin) ? origin : ""}](net::Response response) {
        api_.shared.metrics.note_request(route, response.status, net::steady_time() - since);
        // By the route's name, since a path may hold an invite.
        if (response.status >= 400 && !logged_refusals_.take(""))
            log_event("refused", {{"status", std::to_string(response.status)}, {"route", route}, {"client", client}});
        if (route != site_route) response.headers.emplace_back("Cache-Control", "no-store");
        if (!origin.empty()) {
            response.headers.emplace_back("Access-Control-Allow-Origin", origin);
            response.headers.emplace_back("Access-Control-Expose-Headers", "Retry-After, Location");
        }
        respond(std::move(response));
    };
}

Refused Router::refuse_sender(Call& call, const Route& route) {
    if (Refused foreign = refuse_foreign(api_.shared.settings, call.request)) return foreign;
    if (route.needs != Needs::key) {
        call.credential = {net::digest(bearer_of(call.request))};
        return route.needs == Needs::nothing ? std::nullopt : refuse_without_role(call, route.needs);
    }
    OrProblem<KeyId> key = key_of(call.request, call.client);
    if (auto* problem = std::get_if<Problem>(&key)) return std::move(*problem);
    call.key = std::get<KeyId>(std::move(key));
    return std::nullopt;
}

std::variant<std::size_t, net::Response> Router::screen(const net::Request& head) {
    const Match found = route_of(head);
    const Route* route = found.route;
    if (route == nullptr || route->most_bytes == most_body_bytes) return most_body_bytes;
    std::variant<std::size_t, net::Response> verdict = route->most_bytes;
    Call call{api_, head, network_of(client_address(api_.shared.settings, head)), {}, std::string{found.id}};
    Refused refused = refuse_sender(call, *route);
    if (const auto wait = api_.runs.wait_for(call.key.digest); wait && !refused) refused = too_many("runs", *wait);
    if (refused)
        noting(head, route->name, call.client,
               [&verdict](net::Response response) { verdict = std::move(response); })(response_for(*refused));
    return verdict;
}

Refused Router::serve_site(const Call& call) {
    if (const auto wait = keyless_.take(call.client)) return too_many("requests", *wait);
    site_.answer(call.request, call.respond);
    return std::nullopt;
}

void Router::answer(const net::Request& request, net::Respond respond) {
    const Settings& settings = api_.shared.settings;
    const Match found = route_of(request);
    const bool is_for_site = (found.route == nullptr || found.route->handle == explain_page) && site_.has(request);
    const std::string_view name = is_for_site ? site_route : found.route != nullptr ? found.route->name : "other";
    Call call{api_, request, network_of(client_address(settings, request)), {}, std::string{found.id}};
    call.respond = noting(request, name, call.client, std::move(respond));

    const auto handle = [&]() -> Refused {
        if (is_closed_) return shutting_down();
        if (is_for_site || found.route == nullptr) {
            if (Refused foreign = refuse_foreign(settings, request)) return foreign;
            if (is_for_site) return serve_site(call);
            call.respond(response_without_route(request, found.allowed));
            return std::nullopt;
        }
        if (Refused refused = refuse_sender(call, *found.route)) return refused;
        const bool has_key = found.route->needs == Needs::key;
        if (const auto wait = (has_key ? requests_ : keyless_).take(has_key ? call.key.digest : call.client))
            return too_many("requests", *wait);
        return found.route->handle(call);
    };
    try {
        if (const Refused refused = handle()) call.respond(response_for(*refused));
    } catch (const std::exception& error) {
        log_event("request_failed", {{"route", name}, {"cause", error.what()}});
        call.respond(response_for({500, "The request has failed. The server's log has the cause."}));
    }
}

}  // namespace ark::server
