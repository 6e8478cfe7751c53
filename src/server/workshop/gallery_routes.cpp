// Packs that the server has checked and kept: trials for a co-op room, and what is published.

#include "app/environment.hpp"
#include "net/secrets.hpp"
#include "server/log.hpp"
#include "server/workshop/workshop.hpp"

namespace ark::server::workshop {
namespace {

constexpr std::size_t upload_id_length = 12;

using Kept = std::function<net::Response(const std::string& upload)>;

std::vector<std::string> texts_of(Sql& sql, const char* query, const auto&... values) {
    std::vector<std::string> texts;
    sql.each(query, [&texts](const Statement& row) { texts.emplace_back(row.text(0)); }, values...);
    return texts;
}

// `kept` is called once the upload is on disk, and its answer goes out when all that it has written is too.
void keep_upload(ApiContext& api, const std::string& project, Upload upload, Checker::Purpose purpose,
                 const net::Respond& respond, const Kept& kept) {
    Database& database = api.shared.database;
    // It serves as a campaign's id, and those begin with a letter.
    const std::string id = 'w' + net::random_code(upload_id_length);
    const std::int64_t is_published = purpose == Checker::Purpose::publication ? 1 : 0;
    const BatchNumber batch = database.write([id, project, is_published, upload = std::move(upload)](Sql& sql) {
        sql.run(
            "INSERT INTO uploads (id, project, is_published, time, fingerprint, offers, zip) "
            "SELECT ?, id, ?, ?, ?, ?, ? FROM projects WHERE id = ?",
            id, is_published, unix_time(), upload.fingerprint, upload.offers, Blob{upload.zip}, project);
    });
    database.after(batch, [&api, id, respond, kept](bool is_saved) {
        if (!is_saved) return respond(response_for(not_saved()));
        // Not while the database is telling of its batch.
        api.shared.loop.post([&api, id, respond, kept] {
            try {
                const net::Response response = kept(id);
                api.shared.database.after_all([respond, response](bool is_all_saved) {
                    respond(is_all_saved ? response : response_for(not_saved()));
                });
            } catch (const std::exception& error) {
                log_event("request_failed", {{"route", "upload"}, {"cause", error.what()}});
                respond(response_for({500, "The request has failed. The server's log has the cause."}));
            }
        });
    });
}

Refused check_and_keep(Call& call, Checker::Purpose purpose, const Kept& kept) {
    Workshop& workshop = call.api.workshop;
    if (Refused refused = refuse_if_full(call.api.shared.database)) return refused;
    if (workshop.checker.is_busy()) return Problem{503, "Too many packs wait to be checked.", std::chrono::seconds{3}};
    if (const auto wait = workshop.checks.take(call.client)) return too_many("packs to check", *wait);
    const auto keep = [&api = call.api, id = call.id, respond = call.respond, purpose,
                       kept](OrProblem<Upload> outcome) {
        if (const auto* problem = std::get_if<Problem>(&outcome)) return respond(response_for(*problem));
        keep_upload(api, id, std::get<Upload>(std::move(outcome)), purpose, respond, kept);
    };
    workshop.checker.check(std::string{call.request.body}, purpose, keep);
    return std::nullopt;
}

}  // namespace

BatchNumber remove_upload(ApiContext& api, const std::string& id) {
    Database& database = api.shared.database;
    for (const std::string& game :
         texts_of(database.reader(), "SELECT id FROM games WHERE upload = ? AND upload <> ''", id))
        api.games.remove(game);
    return database.write([id](Sql& sql) {
        sql.run("DELETE FROM uploads WHERE id = ?", id);
        sql.run("DELETE FROM contents WHERE upload = ?", id);
    });
}

void for_each_in_gallery(Sql& sql, const std::function<void(std::string_view, const nlohmann::json&)>& visit) {
    sql.each(
        "SELECT id, offers FROM uploads WHERE number IN (SELECT max(number) FROM uploads WHERE is_published "
        "GROUP BY project) ORDER BY number DESC LIMIT ?",
        [&](const Statement& row) { visit(row.text(0), nlohmann::json::parse(row.text(1))); },
        std::int64_t{most_listed});
}

Refused open_trial(Call& call) {
    const auto open = [&api = call.api, project = call.id, name = author_of(call),
                       role = call.role](const std::string& upload) {
        const std::optional<Campaigns::Offer> offer = api.shared.campaigns.find_upload(upload);
        if (!offer) return response_for({404, "The project has been deleted."});
        for (const std::string& old : texts_of(api.shared.database.reader(),
                                               "SELECT id FROM uploads WHERE project = ? AND NOT is_published "
                                               "ORDER BY number DESC LIMIT -1 OFFSET ?",
                                               project, most_trials))
            remove_upload(api, old);
        GamePlan plan{.campaign = offer->definition().key, .seed = app::fresh_seed(), .upload = upload};
        plan.labels.add(run::Label::practice);
        Game& game = api.games.create({"workshop"}, *offer, std::move(plan), max_heroes);
        const room::Charter& charter = game.host().charter();
        const ChatLine line{
            unix_time(), name, role, "", game.link_with(charter.secret), game.link_with(charter.watch_secret)};
        api.games.pump(game);
        api.workshop.live.say(project, line);
        return json_response(201, [&](JsonWriter& json) { write_line(json, line); });
    };
    return check_and_keep(call, Checker::Purpose::trial, open);
}

Refused publish(Call& call) {
    if (reader_of(call).number("SELECT count(*) FROM uploads WHERE project = ? AND is_published", call.id) >=
        most_publications)
        return Problem{409, "The project has too many published versions. Withdraw one first.", {}, "too_many"};
    return check_and_keep(call, Checker::Purpose::publication, [project = call.id](const std::string& upload) {
        log_event("published", {{"project", project}, {"upload", upload}});
        return json_response(201, [&](JsonWriter& json) { json.key("id").text(upload); });
    });
}

Refused list_publications(Call& call) {
    call.respond(json_response(200, [&](JsonWriter& json) {
        const auto write = [&](const Statement& row) {
            json.object([&] {
                json.key("id").text(row.text(0));
                json.key("time").number(row.number(1));
            });
        };
        json.key("publications").list([&] {
            reader_of(call).each("SELECT id, time FROM uploads WHERE project = ? AND is_published ORDER BY number DESC",
                                 write, call.id);
        });
    }));
    return std::nullopt;
}

// Also by the fingerprint of its content, which is all that a guest in one of its games knows.
Refused get_publication(Call& call) {
    Refused refused = Problem{404, "Nothing is published under that id.", {}, "not_published"};
    const auto send = [&](const Statement& row) {
        refused.reset();
        call.respond(download(std::string{row.text(1)}, std::string{row.text(0)} + ".zip"));
    };
    reader_of(call).each(
        "SELECT id, zip FROM uploads WHERE number = (SELECT max(number) FROM uploads WHERE is_published AND "
        "(id = ?1 OR fingerprint = ?1))",
        send, call.id);
    return refused;
}

Refused delete_publication(Call& call) {
    Sql& sql = reader_of(call);
    const std::vector<std::string> projects =
        texts_of(sql, "SELECT project FROM uploads WHERE id = ? AND is_published", call.id);
    if (projects.empty()) return Problem{404, "Nothing is published under that id.", {}, "not_published"};
    if (role_in(sql, projects.front(), call.credential) != Role::owner) {
        if (const auto wait = call.api.guesses.take(call.client)) return too_many("wrong guesses", *wait);
        return Problem{403, "Only its owner and the operator may withdraw it.", {}, "not_allowed"};
    }
    log_event("withdrawn", {{"upload", call.id}});
    call.respond_after(remove_upload(call.api, call.id), {.status = 204});
    return std::nullopt;
}

}  // namespace ark::server::workshop
