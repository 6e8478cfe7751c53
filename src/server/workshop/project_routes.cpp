// Projects, and their keys.

#include <fmt/format.h>

#include "base/strings.hpp"
#include "net/secrets.hpp"
#include "server/log.hpp"
#include "server/workshop/workshop.hpp"

namespace ark::server::workshop {
namespace {

constexpr std::size_t project_id_length = 10;

struct About {
    std::optional<std::string> name;
    std::optional<std::string> description;
};

OrProblem<About> about_in(Body& body) {
    About about{body.text("name"), body.text("description")};
    if (body.problem()) return *body.problem();
    if (about.name && !room::is_fit_text(*about.name, longest_project_name))
        return Problem{422, fmt::format("\"name\" must be printable, and 1 to {} bytes.", longest_project_name)};
    if (about.description && !about.description->empty() && !room::is_fit_text(*about.description, longest_description))
        return Problem{422,
                       fmt::format("\"description\" must be printable, and {} bytes at most.", longest_description)};
    return about;
}

// The query gives ids and roles.
template <class... Values>
void write_projects(JsonWriter& json, const Call& call, const char* query, const Values&... values) {
    Sql& sql = reader_of(call);
    const auto write = [&](const Statement& row) {
        const std::string id{row.text(0)};
        json.object([&] {
            write_project(json, sql, id);
            json.key("role").word(name_of(static_cast<Role>(row.number(1))));
            json.key("present").number(static_cast<std::int64_t>(call.api.workshop.live.count_in(id)));
        });
    };
    json.list([&] { sql.each(query, write, values...); });
}

void add_key(Sql& sql, const std::string& project, Role role, const std::string& digest) {
    sql.run("INSERT INTO project_keys SELECT ?, id, ? FROM projects WHERE id = ?", digest,
            static_cast<std::int64_t>(role), project);
}

}  // namespace

void finish_change(const Call& call, BatchNumber batch) {
    call.api.shared.database.after(batch, [&live = call.api.workshop.live, id = call.id](bool) { live.review(id); });
    call.respond_after(batch, {.status = 204});
}

Refused get_home(Call& call) {
    Sql& sql = reader_of(call);
    const std::string language{call.parameter("lang").value_or(core_language)};
    const std::string search{net::from_base64(call.parameter("search").value_or("")).value_or("")};
    constexpr std::int64_t most = most_listed;
    call.respond(json_response(200, [&](JsonWriter& json) {
        json.key("providers").list(call.api.shared.settings.providers, [&](const Provider& one) {
            json.text(one.name);
        });
        json.key("gallery").list([&] {
            for_each_in_gallery(sql, [&](std::string_view id, const nlohmann::json& offers) {
                const nlohmann::json& offer = offers.contains(language) ? offers[language] : offers.front();
                json.object([&] {
                    json.key("id").text(id);
                    for (const char* field : {"title", "summary"}) json.key(field).text(offer.value(field, ""));
                });
            });
        });
        write_projects(json.key("open"), call, "SELECT id, 0 FROM projects WHERE is_open ORDER BY changed DESC LIMIT ?",
                       most);
        if (const std::optional<std::string> account = account_of(sql, call.credential))
            write_projects(json.key("mine"), call,
                           "SELECT id, role FROM members JOIN projects ON id = project WHERE account = ? "
                           "ORDER BY changed DESC LIMIT 1000",
                           *account);
        if (is_operator(sql, call.credential))
            write_projects(json.key("all"), call,
                           "SELECT id, 2 FROM projects WHERE instr(lower(name || ' ' || id), lower(?)) "
                           "ORDER BY changed DESC LIMIT ?",
                           search, most);
    }));
    return std::nullopt;
}

Refused create_project(Call& call) {
    Body body(call.request.body, {"name", "description"});
    OrProblem<About> about = about_in(body);
    if (const auto* problem = std::get_if<Problem>(&about)) return *problem;
    if (!std::get<About>(about).name) return Problem{422, "\"name\" is missing."};
    if (Refused refused = refuse_if_full(call.api.shared.database)) return refused;
    if (const auto wait = call.api.workshop.new_projects.take(call.client)) return too_many("new projects", *wait);

    const std::string id = net::random_code(project_id_length);
    const std::string key = net::random_code(key_length);
    const BatchNumber batch =
        call.api.shared.database.write([id, digest = net::digest(key), about = std::get<About>(about)](Sql& sql) {
            sql.run("INSERT INTO projects (id, name, description, changed) VALUES (?, ?, ?, ?)", id,
                    about.name.value_or(""), about.description.value_or(""), unix_time());
            add_key(sql, id, Role::owner, digest);
        });
    log_event("project_created", {{"project", id}, {"client", call.client}});
    call.respond_after(batch, json_response(201, [&](JsonWriter& json) {
                           json.key("id").text(id);
                           json.key("key").text(key);
                       }));
    return std::nullopt;
}

Refused get_project(Call& call) {
    call.respond(json_response(200, [&](JsonWriter& json) {
        write_project(json, reader_of(call), call.id);
        json.key("role").word(name_of(call.role));
    }));
    return std::nullopt;
}

Refused change_project(Call& call) {
    Body body(call.request.body, {"name", "description", "open"});
    const bool is_open = body.flag("open");
    OrProblem<About> about = about_in(body);
    if (const auto* problem = std::get_if<Problem>(&about)) return *problem;
    if (!std::get<About>(about).name) return Problem{422, "\"name\" is missing."};
    finish_change(
        call, call.api.shared.database.write([id = call.id, about = std::get<About>(about), is_open](Sql& sql) {
            sql.run("UPDATE projects SET name = ?, description = ?, is_open = ? WHERE id = ?", about.name.value_or(""),
                    about.description.value_or(""), std::int64_t{is_open ? 1 : 0}, id);
        }));
    return std::nullopt;
}

Refused delete_project(Call& call) {
    std::vector<std::string> uploads;
    reader_of(call).each(
        "SELECT id FROM uploads WHERE project = ?", [&](const Statement& row) { uploads.emplace_back(row.text(0)); },
        call.id);
    for (const std::string& upload : uploads) remove_upload(call.api, upload);
    log_event("project_deleted", {{"project", call.id}});
    finish_change(call, call.api.shared.database.write(
                            [id = call.id](Sql& sql) { sql.run("DELETE FROM projects WHERE id = ?", id); }));
    return std::nullopt;
}

// The server cannot show a key again, so whoever wants a link gets a further one. Replacing ends all of that role.
Refused create_project_key(Call& call) {
    Body body(call.request.body, {"role", "replace"});
    const std::optional<Role> role = enum_named<Role>(body.text("role").value_or(""));
    const bool replaces = body.flag("replace");
    if (body.problem()) return body.problem();
    if (!role) return Problem{422, "\"role\" must be reader, writer or owner."};
    if (*role > call.role || (replaces && call.role != Role::owner))
        return Problem{403, "Only the project's owner may do that.", {}, "not_allowed"};
    const auto number = static_cast<std::int64_t>(*role);
    if (!replaces && reader_of(call).number("SELECT count(*) FROM project_keys WHERE project = ? AND role = ?", call.id,
                                            number) >= most_keys_of_role)
        return Problem{409, "The project has too many links of that kind. Its owner can replace them.", {}, "too_many"};

    const std::string key = net::random_code(key_length);
    const std::string account = account_of(reader_of(call), call.credential).value_or("");
    Database& database = call.api.shared.database;
    const BatchNumber batch =
        database.write([id = call.id, role = *role, number, replaces, account, digest = net::digest(key)](Sql& sql) {
            if (replaces) {
                sql.run("DELETE FROM project_keys WHERE project = ? AND role = ?", id, number);
                sql.run("DELETE FROM members WHERE project = ? AND role = ? AND account <> ?", id, number, account);
            }
            add_key(sql, id, role, digest);
        });
    call.respond_after(batch, json_response(201, [&](JsonWriter& json) { json.key("key").text(key); }));
    if (replaces) database.after(batch, [&live = call.api.workshop.live, id = call.id](bool) { live.review(id); });
    return std::nullopt;
}

Refused get_chat(Call& call) {
    const std::int64_t before = call.number("before").value_or(INT64_MAX);
    call.respond(json_response(200, [&](JsonWriter& json) { write_chat(json, reader_of(call), call.id, before); }));
    return std::nullopt;
}

}  // namespace ark::server::workshop
