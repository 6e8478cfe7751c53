#pragma once

#include "base/json_writer.hpp"
#include "server/database/database.hpp"
#include "server/workshop/access.hpp"

// What has been said in a project. The name and the role are the server's word, not the sender's.
namespace ark::server::workshop {

struct ChatLine {
    std::int64_t time = 0;
    std::string name;
    Role role = Role::reader;
    std::string text{};
    std::string invite{};  // In place of the text: a co-op room that has been opened, and the link to watch it.
    std::string watch{};
};

void write_line(JsonWriter& json, const ChatLine& line);
BatchNumber keep_line(Database& database, const std::string& project, ChatLine line);
// The members `lines`, oldest first, and `before`, which leads to those before them if there may be any.
void write_chat(JsonWriter& json, Sql& sql, const std::string& project, std::int64_t before);

}  // namespace ark::server::workshop
