#include "server/api/router.hpp"

#include "app/environment.hpp"
#include "base/lists.hpp"
#include "base/strings.hpp"
#include "net/site_names.hpp"
#include "server/addresses.hpp"
#include "server/api/guard.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

enum class Needs : std::uint8_t { nothing, key };

struct Route {
    std::string_view name;  // The method and the path, in which `{id}` stands for one part.
    Refused (*handle)(Call&);
    Needs needs = Needs::key;
    std::size_t most_bytes = most_body_bytes;

    std::string_view method() const { return name.substr(0, name.find(' ')); }
    std::string_view path() const { return name.substr(name.find(' ') + 1); }
};

constexpr auto routes = std::to_array<Route>({
    {"POST /api/games/{id}/commands", send_line},
    {"GET /api/games/{id}", get_frame},
    {"DELETE /api/games/{id}", delete_game},
    {"POST /api/games/{id}/seats", take_seat},
    {"GET /api/games/{id}/recording", get_recording},
    {"POST /api/games", create_game},
    {"GET /api/games", list_games},
    {"GET /api/campaigns", list_campaigns},
    {"GET /api/rooms", list_rooms},
    {"GET /api/live", list_live_games},
    {"GET /api/boards/daily", get_daily_board},
    {"GET /api/boards/rank/{id}", get_rank_board},
    {"POST /api/runs", send_in_run, Needs::key, most_run_bytes},
    {"GET /api/runs/{id}/recording", get_run_recording},
    {"POST /api/keys", create_key, Needs::nothing},
    {"GET /api/openapi.json", get_document, Needs::nothing},
    {"GET /healthz", get_health, Needs::nothing},
    {"GET /metrics", get_metrics, Needs::nothing},
    {"GET /", explain_page, Needs::nothing},
    {"GET /{invite}", explain_page, Needs::nothing},
});

constexpr std::string_view site_route = "site";
constexpr Rate logged_refusals{100, std::chrono::milliseconds{100}};

// The part that varies, if the path is the route's.
std::optional<std::string_view> match(const Route& route, std::string_view path) {
    const std::string_view pattern = route.path();
    const std::size_t open = pattern.find('{');
    if (open == std::string_view::npos) return path == pattern ? std::optional{std::string_view{}} : std::nullopt;
    const std::string_view ending = pattern.substr(pattern.find('}') + 1);
    if (path.size() <= open + ending.size() || !path.starts_with(pattern.substr(0, open)) || !path.ends_with(ending))
        return std::nullopt;
    const std::string_view part = path.substr(open, path.size() - open - ending.size());
    if (contains(part, '/') || (pattern == "/{invite}" && !net::is_invite_path(path))) return std::nullopt;
    return part;
}

struct Match {
    const Route* route = nullptr;
    std::string_view id{};
    std::string allowed{};  // Without a route: the methods that the path has.
};

Match route_of(const net::Request& request) {
    const std::string_view path = request.target.substr(0, request.target.find('?'));
    const std::string_view method = request.method == "HEAD" ? "GET" : request.method;
    Match found;
    for (const Route& route : routes) {
        const std::optional<std::string_view> id = match(route, path);
        if (id && route.method() == method) return {&route, *id};
        if (id) found.allowed.append(found.allowed.empty() ? "" : ", ").append(route.method());
    }
    return found;
}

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

std::optional<Rate> rate_if(bool holds, Rate rate) { return holds ? std::optional{rate} : std::nullopt; }

}  // namespace

std::optional<std::string_view> Call::parameter(std::string_view name) const {
    for (std::size_t at = request.target.find('?'); at != std::string_view::npos;
         at = request.target.find('&', at + 1)) {
        const std::string_view pair = request.target.substr(at + 1, request.target.find('&', at + 1) - at - 1);
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    }
    return std::nullopt;
}

void Call::respond_after(BatchNumber batch, net::Response response) const {
    api.shared.database.after(batch, [then = respond, response = std::move(response)](bool is_saved) {
        then(is_saved ? response : response_for(not_saved()));
    });
}

Router::Router(GameContext& shared, Keys& keys, Games& games, Boards& boards, Limiter& guesses)
    : api_{shared,
           keys,
           games,
           boards,
           Limiter{rate_if(shared.settings.limits_clients(), new_keys_of_address)},
           Limiter{rate_if(shared.settings.limits_clients(), new_games_of_key)},
           Limiter{rate_if(shared.settings.limits_clients(), runs_of_key)},
           guesses},
      site_(app::site_folder(), net::SiteHost::server, shared.loop),
      requests_(
          rate_if(shared.settings.limits_clients(),
                  {2 * shared.settings.rate, room::Time{std::chrono::seconds{1}} / std::max(1, shared.settings.rate)})),
      keyless_(rate_if(shared.settings.limits_clients(), keyless_requests_of_address)),
      logged_refusals_(logged_refusals) {}

// A right key is never kept out by the guesses of others at its address.
OrProblem<KeyId> Router::key_of(const net::Request& request, const std::string& client) {
    constexpr std::string_view scheme = "bearer ";
    const std::string_view header = request.header("authorization");
    const bool has_key = ascii_lower(header.substr(0, scheme.size())) == scheme;
    if (std::optional<KeyId> key = has_key ? api_.keys.use(trimmed(header.substr(scheme.size()))) : std::nullopt)
        return std::move(*key);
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

Refused Router::refuse_sender_of_run(const net::Request& head, const std::string& client) {
    if (Refused foreign = refuse_foreign(api_.shared.settings, head)) return foreign;
    OrProblem<KeyId> key = key_of(head, client);
    if (auto* problem = std::get_if<Problem>(&key)) return std::move(*problem);
    if (const auto wait = api_.runs.wait_for(std::get<KeyId>(key).digest)) return too_many("runs", *wait);
    return std::nullopt;
}

std::variant<std::size_t, net::Response> Router::screen(const net::Request& head) {
    const Route* route = route_of(head).route;
    if (route == nullptr || route->most_bytes == most_body_bytes) return most_body_bytes;
    std::variant<std::size_t, net::Response> verdict = route->most_bytes;
    const std::string client = network_of(client_address(api_.shared.settings, head));
    if (const Refused refused = refuse_sender_of_run(head, client))
        noting(head, route->name, client,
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
        if (Refused foreign = refuse_foreign(settings, request)) return foreign;
        if (is_for_site) return serve_site(call);
        if (found.route == nullptr) {
            call.respond(response_without_route(request, found.allowed));
            return std::nullopt;
        }
        if (found.route->needs == Needs::key) {
            OrProblem<KeyId> key = key_of(request, call.client);
            if (auto* problem = std::get_if<Problem>(&key)) return std::move(*problem);
            call.key = std::get<KeyId>(std::move(key));
        }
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
