#include "server/workshop/chat.hpp"

#include <algorithm>

#include "server/workshop/limits.hpp"

namespace ark::server::workshop {

void write_line(JsonWriter& json, const ChatLine& line) {
    json.key("time").number(line.time);
    json.key("name").text(line.name);
    json.key("role").word(name_of(line.role));
    json.key("text").text(line.text);
    if (line.invite.empty()) return;
    json.key("invite").text(line.invite);
    json.key("watch").text(line.watch);
}

BatchNumber keep_line(Database& database, const std::string& project, ChatLine line) {
    return database.write([project, line = std::move(line)](Sql& sql) {
        const std::int64_t number =
            sql.number("SELECT max(number) FROM chat WHERE project = ?", project).value_or(0) + 1;
        sql.run("INSERT INTO chat SELECT id, ?, ?, ?, ?, ?, ?, ? FROM projects WHERE id = ?", number, line.time,
                line.name, static_cast<std::int64_t>(line.role), line.text, line.invite, line.watch, project);
        sql.run("DELETE FROM chat WHERE project = ? AND number <= ?", project, number - most_chat_lines);
    });
}

void write_chat(JsonWriter& json, Sql& sql, const std::string& project, std::int64_t before) {
    std::vector<ChatLine> lines;
    std::int64_t first = 0;
    const auto add = [&](const Statement& row) {
        first = row.number(0);
        lines.push_back({row.number(1), std::string{row.text(2)}, static_cast<Role>(row.number(3)),
                         std::string{row.text(4)}, std::string{row.text(5)}, std::string{row.text(6)}});
    };
    sql.each(
        "SELECT number, time, name, role, text, invite, watch FROM chat WHERE project = ? AND number < ? "
        "ORDER BY number DESC LIMIT ?",
        add, project, before, std::int64_t{most_listed});
    std::ranges::reverse(lines);
    json.key("lines").objects(lines, [&](const ChatLine& line) { write_line(json, line); });
    if (std::ssize(lines) == most_listed && first > 1) json.key("before").number(first);
}

}  // namespace ark::server::workshop
