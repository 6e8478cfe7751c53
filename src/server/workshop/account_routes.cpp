// Signing in, and the projects that an account remembers.

#include "net/secrets.hpp"
#include "server/log.hpp"
#include "server/workshop/workshop.hpp"

namespace ark::server::workshop {
namespace {

OrProblem<std::string> signed_in_account(const Call& call) {
    if (std::optional<std::string> account = account_of(reader_of(call), call.credential)) return std::move(*account);
    if (const auto wait = call.api.guesses.take(call.client)) return too_many("wrong guesses", *wait);
    return Problem{401, "This route needs the token of someone who has signed in.", {}, "signed_out"};
}

}  // namespace

Refused begin_sign_in(Call& call) {
    Body body(call.request.body, {"provider"});
    const std::string name = body.text("provider").value_or("");
    if (body.problem()) return body.problem();
    const Provider* provider = find_by(call.api.shared.settings.providers, &Provider::name, name);
    if (provider == nullptr) return Problem{422, "This server has no such provider."};
    if (const auto wait = call.api.workshop.sign_ins.take(call.client)) return too_many("sign-ins", *wait);
    call.api.workshop.sign_in.begin(*provider, [respond = call.respond](const OrProblem<SignIn::Begun>& outcome) {
        if (const auto* problem = std::get_if<Problem>(&outcome)) return respond(response_for(*problem));
        const auto& begun = std::get<SignIn::Begun>(outcome);
        respond(json_response(201, [&](JsonWriter& json) {
            json.key("url").text(begun.url);
            json.key("ticket").text(begun.ticket);
        }));
    });
    return std::nullopt;
}

Refused create_session(Call& call) {
    Body body(call.request.body, {"ticket", "state", "code", "issuer"});
    const SignIn::Return back{body.text("ticket").value_or(""), body.text("state").value_or(""),
                              body.text("code").value_or(""), body.text("issuer")};
    if (body.problem()) return body.problem();
    Database& database = call.api.shared.database;
    call.api.workshop.sign_in.finish(back, [&database, respond = call.respond](const OrProblem<std::string>& outcome) {
        if (const auto* problem = std::get_if<Problem>(&outcome)) return respond(response_for(*problem));
        const std::string token = net::random_code(key_length);
        const auto keep = [digest = net::digest(token), account = std::get<std::string>(outcome)](Sql& sql) {
            sql.run("DELETE FROM sessions WHERE expires <= ?", unix_time());
            sql.run("INSERT INTO sessions VALUES (?, ?, ?)", digest, account,
                    unix_time() + std::chrono::seconds{session_lifetime}.count());
        };
        database.after(database.write(keep), [respond, token](bool is_saved) {
            respond(is_saved ? json_response(201, [&](JsonWriter& json) { json.key("token").text(token); })
                             : response_for(not_saved()));
        });
    });
    return std::nullopt;
}

Refused end_session(Call& call) {
    const OrProblem<std::string> account = signed_in_account(call);
    if (const auto* problem = std::get_if<Problem>(&account)) return *problem;
    Database& database = call.api.shared.database;
    const BatchNumber batch = database.write(
        [digest = call.credential.digest](Sql& sql) { sql.run("DELETE FROM sessions WHERE digest = ?", digest); });
    database.after(batch, [&live = call.api.workshop.live](bool /*is_saved*/) { live.review_all(); });
    call.respond_after(batch, {.status = 204});
    return std::nullopt;
}

// The account gets the role of the key that it shows, until the links of that role are replaced.
Refused remember_project(Call& call) {
    const OrProblem<std::string> account = signed_in_account(call);
    if (const auto* problem = std::get_if<Problem>(&account)) return *problem;
    Body body(call.request.body, {"key"});
    const Credential key{net::digest(body.text("key").value_or(""))};
    if (body.problem()) return body.problem();
    if (!role_of_key(reader_of(call), call.id, key)) return wrong_key(call);
    const auto keep = [account = std::get<std::string>(account), key](Sql& sql) {
        sql.run(
            "INSERT INTO members SELECT ?, project, role FROM project_keys WHERE digest = ? "
            "ON CONFLICT DO UPDATE SET role = max(role, excluded.role)",
            account, key.digest);
    };
    call.respond_after(call.api.shared.database.write(keep), {.status = 204});
    return std::nullopt;
}

Refused forget_project(Call& call) {
    const OrProblem<std::string> account = signed_in_account(call);
    if (const auto* problem = std::get_if<Problem>(&account)) return *problem;
    finish_change(call,
                  call.api.shared.database.write([account = std::get<std::string>(account), id = call.id](Sql& sql) {
                      sql.run("DELETE FROM members WHERE account = ? AND project = ?", account, id);
                  }));
    return std::nullopt;
}

}  // namespace ark::server::workshop
