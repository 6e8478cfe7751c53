// What a project's files are made of: edits, and the bytes of pictures and sounds.

#include "content/assets.hpp"
#include "net/secrets.hpp"
#include "server/workshop/workshop.hpp"

namespace ark::server::workshop {
namespace {

Refused add_to_log(Call& call, std::optional<std::int64_t> epoch) {
    const auto answer = [respond = call.respond](const OrProblem<std::int64_t>& number) {
        if (const auto* problem = std::get_if<Problem>(&number)) return respond(response_for(*problem));
        respond(
            json_response(201, [&](JsonWriter& json) { json.key("number").number(std::get<std::int64_t>(number)); }));
    };
    call.api.workshop.live.add_edit({call.id, author_of(call), std::string{call.request.body}, epoch}, {}, answer);
    return std::nullopt;
}

}  // namespace

std::string author_of(const Call& call) {
    const std::string name = net::from_base64(call.parameter("author").value_or("")).value_or("");
    return room::is_fit_text(name, room::longest_name) ? name : "?";
}

Refused get_edits(Call& call) {
    call.respond(download(call.api.workshop.log.read(call.id, call.number("after"), call.number("until"))));
    return std::nullopt;
}

Refused add_edit(Call& call) { return add_to_log(call, call.number("epoch").value_or(0)); }

Refused add_base(Call& call) { return add_to_log(call, std::nullopt); }

Refused add_snapshot(Call& call) {
    if (Refused refused = refuse_if_full(call.api.shared.database)) return refused;
    const std::optional<std::int64_t> epoch = call.number("epoch");
    const std::optional<std::int64_t> covers = call.number("covers");
    if (!epoch || !covers) return Problem{422, "A snapshot needs `epoch` and `covers`."};
    call.respond_after(call.api.workshop.log.add_snapshot(call.id, *epoch, *covers, std::string{call.request.body}),
                       {.status = 204});
    return std::nullopt;
}

Refused list_versions(Call& call) {
    const std::int64_t before = call.number("before").value_or(INT64_MAX);
    call.respond(json_response(200, [&](JsonWriter& json) {
        const auto write = [&](const Statement& row) {
            json.object([&] {
                json.key("number").number(row.number(0));
                json.key("time").number(row.number(1));
                json.key("author").text(row.text(2));
            });
        };
        json.key("versions").list([&] {
            reader_of(call).each(
                "SELECT number, time, author FROM versions WHERE project = ? AND number < ? ORDER BY number DESC LIMIT "
                "?",
                write, call.id, before, std::int64_t{most_listed});
        });
    }));
    return std::nullopt;
}

// None is ever removed, since an earlier version may have it.
Refused add_asset(Call& call) {
    if (!looks_like_asset(call.request.body))
        return Problem{415, "An asset is a PNG, JPEG, GIF, WebP, Ogg, MP3 or WAV file.", {}, "bad_asset"};
    if (Refused refused = refuse_if_full(call.api.shared.database)) return refused;
    const std::string hash = net::digest(call.request.body);
    const auto size = std::ssize(call.request.body);
    const auto is_kept = std::make_shared<bool>();
    // Counted by the writer, which has seen all that was sent before.
    const auto keep = [id = call.id, hash, size, bytes = std::string{call.request.body}, is_kept](Sql& sql) {
        sql.run(
            "INSERT OR IGNORE INTO assets SELECT id, ?2, ?3, ?4 FROM projects WHERE id = ?1 AND "
            "(SELECT count(*) < ?5 AND total(size) + ?3 <= ?6 FROM assets WHERE project = ?1)",
            id, hash, size, Blob{bytes}, most_assets, most_asset_bytes);
        *is_kept = sql.number("SELECT 1 FROM assets WHERE project = ? AND hash = ?", id, hash).has_value();
    };
    Database& database = call.api.shared.database;
    database.after(database.write(keep), [respond = call.respond, hash, is_kept](bool is_saved) {
        if (!is_saved) return respond(response_for(not_saved()));
        if (!*is_kept)
            return respond(response_for({409, "The project has no room for more assets.", {}, "assets_full"}));
        respond(json_response(201, [&](JsonWriter& json) { json.key("hash").text(hash); }));
    });
    return std::nullopt;
}

Refused get_asset(Call& call) {
    Refused refused = Problem{404, "The project has no such asset."};
    const auto send = [&](const Statement& row) {
        refused.reset();
        call.respond(download(std::string{row.text(0)}));
    };
    reader_of(call).each("SELECT bytes FROM assets WHERE project = ? AND hash = ?", send, call.id,
                         call.parameter("hash").value_or(""));
    return refused;
}

}  // namespace ark::server::workshop
