#include "server/workshop/live.hpp"

#include "net/secrets.hpp"
#include "room/protocol.hpp"
#include "server/log.hpp"
#include "server/workshop/limits.hpp"

namespace ark::server::workshop {
namespace {

// A larger update is only announced, and fetched over HTTP.
constexpr std::size_t largest_update_passed_on = std::size_t{16} << 10U;
constexpr int edits_between_counts = 100;
constexpr std::int64_t edits_between_snapshots = 900;

template <class Write>
std::string message_of(std::string_view type, const Write& write_members) {
    std::string text;
    {
        JsonWriter json(text);
        json.object([&] {
            json.key("type").word(type);
            write_members(json);
        });
    }
    return text;
}

std::string bare_message(std::string_view type) {
    return message_of(type, [](JsonWriter& /*json*/) {});
}

std::int64_t number_of(room::LinkId link) { return static_cast<std::int64_t>(link); }

void write_member(JsonWriter& json, room::LinkId link, const auto& member) {
    json.key("id").number(number_of(link));
    json.key("name").text(member.name);
    json.key("role").word(name_of(member.role));
    json.key("cursor").text(member.cursor);
}

}  // namespace

void write_project(JsonWriter& json, Sql& sql, const std::string& project) {
    const auto write = [&](const Statement& row) {
        json.key("id").text(project);
        json.key("name").text(row.text(0));
        json.key("description").text(row.text(1));
        json.key("open").flag(row.number(2) != 0);
        json.key("changed").number(row.number(3));
    };
    sql.each("SELECT name, description, is_open, changed FROM projects WHERE id = ?", write, project);
}

void Live::greet(room::LinkId link, const std::string& peer, std::string_view hello) {
    Body body(hello, {"workshop", "key", "name"});
    const std::string project = body.text("workshop").value_or("");
    const Credential credential{net::digest(body.text("key").value_or(""))};
    std::string name = body.text("name").value_or("");
    if (body.problem() || !room::is_fit_text(name, room::longest_name)) return send_away(link, "bad_message");
    Sql& sql = database_->reader();
    const std::optional<Role> role = role_in(sql, project, credential);
    if (!role) return send_away(link, guesses_->take(peer) ? "too_many_tries" : "no_access");
    if (count_in(project) >= most_members) return send_away(link, "full");

    const room::RateLimit chat{chat_of_member.then_one_in * chat_of_member.at_once};
    const Member& member =
        members_.emplace(link, Member{project, credential, std::move(name), *role, net::steady_time(), {}, chat})
            .first->second;
    tell_all(project, message_of("joined", [&](JsonWriter& json) { write_member(json, link, member); }));
    std::vector<room::LinkId>& present = tables_[project].links;
    present.push_back(link);
    loop_->send(link, message_of("welcome", [&](JsonWriter& json) {
                    json.key("you").number(number_of(link));
                    json.key("project").object([&] { write_project(json, sql, project); });
                    json.key("members").objects(present,
                                                [&](room::LinkId one) { write_member(json, one, members_.at(one)); });
                    json.key("chat").object([&] { write_chat(json, sql, project, INT64_MAX); });
                    json.key("wantsSnapshot").flag(log_->tail_of(project) >= edits_between_snapshots);
                }));
}

void Live::take(const room::LinkEvent& event) {
    const auto* received = std::get_if<room::link_event::Received>(&event.what);
    if (received == nullptr) return forget(event.link);
    Member& member = members_.at(event.link);
    member.heard = net::steady_time();
    Body message(received->text, {"type", "text", "epoch"});
    handle(event.link, member, message);
}

void Live::handle(room::LinkId link, Member& member, Body& message) {
    const std::string type = message.text("type").value_or("");
    std::string text = message.text("text").value_or("");
    if (message.problem()) return send_away(link, "bad_message");
    if (type == "pong") return;
    if (type == "edit" && member.role >= Role::writer) return take_edit(link, member, message);
    if (type == "cursor" && text.size() <= longest_cursor) {
        member.cursor = std::move(text);
        const auto write = [&](JsonWriter& json) {
            json.key("id").number(number_of(link));
            json.key("cursor").text(member.cursor);
        };
        return tell_all(member.project, message_of("cursor", write), link);
    }
    if (type != "chat") return send_away(link, "bad_message");
    const bool is_taken = room::is_fit_text(text, longest_chat) && member.chat.allows(member.heard) &&
                          !database_->is_failing() && !database_->is_nearly_full();
    if (!is_taken)
        return loop_->send(link, message_of("unsaid", [&](JsonWriter& json) { json.key("text").text(text); }));
    member.chat.charge(member.heard, chat_of_member.then_one_in);
    say(member.project, {unix_time(), member.name, member.role, std::move(text)});
}

void Live::take_edit(room::LinkId link, const Member& member, Body& message) {
    const std::optional<std::int64_t> epoch = message.number("epoch", 0, INT64_MAX);
    std::optional<std::string> bytes = net::from_base64(message.text("text").value_or(""));
    if (!epoch || !bytes) return send_away(link, "bad_message");
    const auto answer = [this, link, project = member.project](const OrProblem<std::int64_t>& number) {
        const auto* problem = std::get_if<Problem>(&number);
        const auto write = [&](JsonWriter& json) {
            if (problem != nullptr) return json.key("reason").word(problem->reason);
            json.key("number").number(std::get<std::int64_t>(number));
            json.key("wantsSnapshot").flag(wants_snapshot(project));
        };
        loop_->send(link, message_of(problem != nullptr ? "unsaved" : "saved", write));
    };
    add_edit({member.project, member.name, std::move(*bytes), epoch}, link, answer);
}

bool Live::wants_snapshot(const std::string& project) {
    const auto table = tables_.find(project);
    if (table == tables_.end() || ++table->second.edits_since_count < edits_between_counts) return false;
    table->second.edits_since_count = 0;
    return log_->tail_of(project) >= edits_between_snapshots;
}

void Live::add_edit(EditLog::Edit edit, std::optional<room::LinkId> sender, const Done& done) {
    const std::string text = edit.bytes.size() <= largest_update_passed_on ? net::to_base64(edit.bytes) : "";
    const std::string project = edit.project;
    const std::optional<std::int64_t> epoch = edit.epoch;
    const OrProblem<EditLog::Added> added = log_->add(std::move(edit));
    if (const auto* problem = std::get_if<Problem>(&added)) return done(*problem);
    const auto [number, batch] = std::get<EditLog::Added>(added);
    database_->after(batch, [this, project, epoch, text, sender, done, number = number](bool is_saved) {
        if (!is_saved) return done(not_saved());
        const auto write = [&](JsonWriter& json) {
            json.key("epoch").number(epoch.value_or(number));
            json.key("number").number(number);
            if (!text.empty()) json.key("text").word(text);
        };
        tell_all(project, message_of("edit", write), sender);
        done(number);
    });
}

void Live::say(const std::string& project, const ChatLine& line) {
    std::string text = message_of("chat", [&](JsonWriter& json) { write_line(json, line); });
    database_->after(keep_line(*database_, project, line), [this, project, text = std::move(text)](bool is_saved) {
        if (is_saved) tell_all(project, text);
    });
}

void Live::review(const std::string& project) {
    const auto table = tables_.find(project);
    if (table == tables_.end()) return;
    Sql& sql = database_->reader();
    for (const room::LinkId link : std::vector{table->second.links}) review(link);
    tell_all(project, message_of("project", [&](JsonWriter& json) { write_project(json, sql, project); }));
}

void Live::review(room::LinkId link) {
    const auto found = members_.find(link);
    if (found == members_.end()) return;
    const Member& member = found->second;
    if (role_in(database_->reader(), member.project, member.credential) != member.role) send_away(link, "changed");
    else if (net::steady_time() - member.heard > longest_silence) send_away(link, "silent");
}

std::vector<room::LinkId> Live::links() const {
    std::vector<room::LinkId> all;
    all.reserve(members_.size());
    for (const auto& [link, member] : members_) all.push_back(link);
    return all;
}

void Live::review_all() {
    for (const room::LinkId link : links()) review(link);
}

std::size_t Live::count_in(const std::string& project) const {
    const auto table = tables_.find(project);
    return table != tables_.end() ? table->second.links.size() : 0;
}

// The server pings, since a tab in the background has its own timers slowed down.
void Live::tidy() {
    const room::Time now = net::steady_time();
    if (now < ping_at_) return;
    ping_at_ = now + time_between_pings;
    review_all();
    for (const room::LinkId link : links()) loop_->send(link, bare_message("ping"));
}

void Live::tell_all(const std::string& project, const std::string& text, std::optional<room::LinkId> but) {
    const auto table = tables_.find(project);
    if (table == tables_.end()) return;
    for (const room::LinkId link : std::vector{table->second.links})
        if (link != but) loop_->send(link, text);
}

void Live::send_away(room::LinkId link, std::string_view why) {
    forget(link);
    loop_->send(link, message_of("farewell", [why](JsonWriter& json) { json.key("why").word(why); }));
    loop_->close(link);
}

void Live::forget(room::LinkId link) {
    const auto member = members_.extract(link);
    if (!member) return;
    const std::string& project = member.mapped().project;
    std::vector<room::LinkId>& present = tables_.at(project).links;
    std::erase(present, link);
    if (present.empty()) tables_.erase(project);
    tell_all(project, message_of("left", [link](JsonWriter& json) { json.key("id").number(number_of(link)); }));
}

}  // namespace ark::server::workshop
