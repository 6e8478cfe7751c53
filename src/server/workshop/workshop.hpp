#pragma once

#include "server/api/call.hpp"
#include "server/workshop/checker.hpp"
#include "server/workshop/limits.hpp"
#include "server/workshop/live.hpp"
#include "server/workshop/sign_in.hpp"

// The server's side of the workshop, and the handlers of its routes. The page calls a project a room.
namespace ark::server::workshop {

struct Workshop {
    Workshop(GameContext& shared, Limiter& guesses)
        : log(shared.database),
          live(shared.loop, shared.database, log, guesses),
          checker(shared.loop),
          sign_in(room::door_text(shared.door) + "/workshop/", shared.loop),
          new_projects(shared.settings.limit(new_projects_of_address)),
          checks(shared.settings.limit(checks_of_address)),
          sign_ins(shared.settings.limit(sign_ins_of_address)) {}

    EditLog log;
    Live live;
    Checker checker;
    SignIn sign_in;
    Limiter new_projects;
    Limiter checks;
    Limiter sign_ins;
};

// The router has seen to the role that each needs.

// project_routes.cpp
Refused get_home(Call& call);
Refused create_project(Call& call);
Refused get_project(Call& call);
Refused change_project(Call& call);
Refused delete_project(Call& call);
Refused create_project_key(Call& call);
Refused get_chat(Call& call);

// file_routes.cpp
Refused get_edits(Call& call);
Refused add_edit(Call& call);
Refused add_base(Call& call);
Refused add_snapshot(Call& call);
Refused list_versions(Call& call);
Refused add_asset(Call& call);
Refused get_asset(Call& call);

// gallery_routes.cpp
Refused open_trial(Call& call);
Refused publish(Call& call);
Refused list_publications(Call& call);
Refused get_publication(Call& call);
Refused delete_publication(Call& call);
// Of the newest version of each project: its id, and its offers by language.
void for_each_in_gallery(Sql& sql, const std::function<void(std::string_view, const nlohmann::json&)>& visit);
// With the games that are played on it.
BatchNumber remove_upload(ApiContext& api, const std::string& id);

// account_routes.cpp
Refused begin_sign_in(Call& call);
Refused create_session(Call& call);
Refused end_session(Call& call);
Refused remember_project(Call& call);
Refused forget_project(Call& call);

// What the handlers share.
inline Sql& reader_of(const Call& call) { return call.api.shared.database.reader(); }
// The name that the page gives as `author`, in base64.
std::string author_of(const Call& call);
// Answers 204 once the batch is on disk, and then has the project's members reviewed.
void finish_change(const Call& call, BatchNumber batch);

}  // namespace ark::server::workshop
