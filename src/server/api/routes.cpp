#include "server/api/routes.hpp"

#include "base/lists.hpp"
#include "content/assets.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "net/site_names.hpp"
#include "server/workshop/workshop.hpp"

namespace ark::server {
namespace {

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
    {"GET /workshop/api/home", workshop::get_home, Needs::nothing},
    {"POST /workshop/api/projects", workshop::create_project, Needs::nothing},
    {"GET /workshop/api/projects/{id}", workshop::get_project, Needs::reader},
    {"PUT /workshop/api/projects/{id}", workshop::change_project, Needs::owner},
    {"DELETE /workshop/api/projects/{id}", workshop::delete_project, Needs::owner},
    {"POST /workshop/api/projects/{id}/keys", workshop::create_project_key, Needs::writer},
    {"GET /workshop/api/projects/{id}/chat", workshop::get_chat, Needs::reader},
    {"GET /workshop/api/projects/{id}/edits", workshop::get_edits, Needs::reader},
    {"POST /workshop/api/projects/{id}/edits", workshop::add_edit, Needs::writer, workshop::most_update_bytes},
    {"POST /workshop/api/projects/{id}/bases", workshop::add_base, Needs::owner, workshop::most_update_bytes},
    {"POST /workshop/api/projects/{id}/snapshots", workshop::add_snapshot, Needs::writer, workshop::most_update_bytes},
    {"GET /workshop/api/projects/{id}/versions", workshop::list_versions, Needs::reader},
    {"GET /workshop/api/projects/{id}/assets", workshop::get_asset, Needs::reader},
    {"POST /workshop/api/projects/{id}/assets", workshop::add_asset, Needs::writer, max_asset_bytes},
    {"POST /workshop/api/projects/{id}/trials", workshop::open_trial, Needs::writer, max_zip_bytes},
    {"GET /workshop/api/projects/{id}/publications", workshop::list_publications, Needs::reader},
    {"POST /workshop/api/projects/{id}/publications", workshop::publish, Needs::owner, max_zip_bytes},
    {"GET /workshop/api/gallery/{id}", workshop::get_publication, Needs::nothing},
    {"DELETE /workshop/api/gallery/{id}", workshop::delete_publication, Needs::nothing},
    {"POST /workshop/api/sign-ins", workshop::begin_sign_in, Needs::nothing},
    {"POST /workshop/api/session", workshop::create_session, Needs::nothing},
    {"DELETE /workshop/api/session", workshop::end_session, Needs::nothing},
    {"PUT /workshop/api/mine/{id}", workshop::remember_project, Needs::nothing},
    {"DELETE /workshop/api/mine/{id}", workshop::forget_project, Needs::nothing},
    {"GET /healthz", get_health, Needs::nothing},
    {"GET /metrics", get_metrics, Needs::nothing},
    {"GET /", explain_page, Needs::nothing},
    {"GET /{invite}", explain_page, Needs::nothing},
});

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

}  // namespace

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

}  // namespace ark::server
