#pragma once

#include <unordered_map>

#include "server/api/body.hpp"
#include "server/limiter.hpp"
#include "server/workshop/chat.hpp"
#include "server/workshop/edit_log.hpp"

// The people who have a project open, each on a WebSocket. Edits and chat are passed on once they are on disk, and
// cursors at once. web/workshop/sync/connection.ts is the other end.
namespace ark::server::workshop {

class Live {
public:
    using Done = std::function<void(const OrProblem<std::int64_t>& number)>;

    Live(net::SocketLoop& loop, Database& database, EditLog& log, Limiter& guesses)
        : loop_(&loop), database_(&database), log_(&log), guesses_(&guesses) {}

    // By a socket's first message.
    static bool is_hello(std::string_view text) { return text.starts_with(R"({"workshop":)"); }
    void greet(room::LinkId link, const std::string& peer, std::string_view hello);
    bool has(room::LinkId link) const { return members_.contains(link); }
    void take(const room::LinkEvent& event);
    // Pings, and drops those who do not answer.
    void tidy();

    // All but `sender` are told of it.
    void add_edit(EditLog::Edit edit, std::optional<room::LinkId> sender, const Done& done);
    void say(const std::string& project, const ChatLine& line);
    // After a change to the project or to who may enter it. Those whose role is another now are sent away.
    void review(const std::string& project);
    void review_all();
    std::size_t count_in(const std::string& project) const;

private:
    struct Member {
        std::string project;
        Credential credential;
        std::string name;
        Role role = Role::reader;
        room::Time heard{};
        std::string cursor{};  // The page's own JSON, which is passed on as a text.
        room::RateLimit chat;
    };
    struct Table {
        std::vector<room::LinkId> links;
        int edits_since_count = 0;
    };

    void handle(room::LinkId link, Member& member, Body& message);
    void take_edit(room::LinkId link, const Member& member, Body& message);
    void review(room::LinkId link);
    // A copy, since sending to one who has stopped reading removes that one.
    std::vector<room::LinkId> links() const;
    bool wants_snapshot(const std::string& project);
    void tell_all(const std::string& project, const std::string& text, std::optional<room::LinkId> but = {});
    void send_away(room::LinkId link, std::string_view why);
    void forget(room::LinkId link);

    net::SocketLoop* loop_;
    Database* database_;
    EditLog* log_;
    Limiter* guesses_;
    std::unordered_map<room::LinkId, Member> members_;
    std::unordered_map<std::string, Table> tables_;  // By project.
    room::Time ping_at_{};
};

// Of a project that is there, as members of an object.
void write_project(JsonWriter& json, Sql& sql, const std::string& project);

}  // namespace ark::server::workshop
