#include "base/strings.hpp"
#include "room/tickets.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/online/online.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"
#include "ui/session/session.hpp"

// Choosing to host, join or watch, and taking a saved party run up again.
namespace ark::ui {
namespace {

constexpr auto together_commands = std::to_array<text::Word>({{"host", text::Takes::text, true},
                                                              {"join", text::Takes::text},
                                                              {"watch", text::Takes::text},
                                                              {"continue"},
                                                              {"online"},
                                                              {"name", text::Takes::text},
                                                              {"class", text::Takes::hero_class, true}});
constexpr auto party_run_commands = std::to_array<text::Word>({{"host"}, {"join", text::Takes::text, true}});

class TogetherScreen final : public Menu {
public:
    explicit TogetherScreen(Session& session) : Menu(session), saved_(party_runs(session)) {}

    std::string_view name() const override { return "together"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return together_commands; }
    void update() override { session().words.use_library(session().words.first_library()); }

    Reply handle(const text::Request& request) override {
        for (const std::string_view id : {"join", "watch"})
            if (const auto* word = said(request, id))
                return enter_by(session(), std::get<std::string>(word->argument), guest(id == "watch"));
        if (said(request, "online") != nullptr) return session().open(online::server_screen(session(), guest(false)));
        if (const auto* word = said(request, "name")) return take_name(std::get<std::string>(word->argument));
        if (const auto* word = said(request, "class")) {
            const auto* chosen = std::get_if<ClassId>(&word->argument);
            class_ = chosen != nullptr ? std::optional{*chosen} : std::nullopt;
            return Reply::done;
        }
        if (said(request, "continue") != nullptr)
            return saved_.empty() ? session().refuse(session().word("room.no_party_run"))
                                  : session().open(party_run_screen(session(), saved_.front()));
        const auto* word = said(request, "host");
        if (word == nullptr) return Reply::unknown;
        if (!can_host()) return session().refuse(session().word("room.about_joining"));
        if (const auto* typed = std::get_if<std::string>(&word->argument)) {
            if (find_by(session().platform.libraries().installed(), &Pack::id, ascii_lower(*typed)) == nullptr)
                return session().refuse(
                    session().language().say("screen.title.no_pack", {{"name", text::shorten(*typed, 40)}}));
            if (use_pack(session(), ascii_lower(*typed)) == Reply::refused) return Reply::refused;
        }
        return session().open(new_room_screen(session(), on_server()));
    }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        Page page{session().word("screen.entry.together"),
                  {session().word(session().can.listening ? "room.about"
                                  : can_host()            ? "room.about_on_server"
                                                          : "room.about_joining")}};
        if (!saved_.empty()) page.choices.push_back({session().word("room.entry.continue"), "continue"});
        if (can_host()) page.choices.push_back({session().word("room.entry.host"), "host"});
        page.choices.push_back({.label = session().word("room.entry.join"), .line = "join", .opens_prompt = true});
        page.choices.push_back({.label = session().word("room.entry.watch"), .line = "watch", .opens_prompt = true});
        if (can_host()) page.choices.push_back(entry(session(), "online"));
        for (const Pack& pack : session().platform.libraries().installed())
            if (can_host() && pack.campaign && !pack.tutorial)
                page.choices.push_back(
                    {language.say("room.entry.host_pack", {{"name", text::printable(pack.title(language.code()))}}),
                     "host " + pack.id});
        add_guest_choices(page);
        return page;
    }

private:
    // Where a room opens if it cannot in this program.
    std::optional<online::ServerRoom> on_server() const {
        const std::optional<online::Server> server = online::parse_server(session().preferences.server());
        if (session().can.listening || !server) return std::nullopt;
        return online::ServerRoom{*server};
    }
    bool can_host() const { return session().can.listening || on_server(); }

    JoinOptions guest(bool watches) const { return {name_, class_ ? session().content()[*class_].key : "", watches}; }

    Reply take_name(const std::string& name) {
        if (!room::is_fit_text(name, room::longest_name))
            return session().refuse(
                session().language().say("screen.new.name_too_long", {{"bytes", room::longest_name}}));
        name_ = name;
        return Reply::done;
    }

    // Whoever joins a run that has begun sees no lobby. The entry for the class turns to the next.
    void add_guest_choices(Page& page) const {
        const Content& content = session().content();
        const std::vector<ClassId>& classes = content[content.tuning.campaign].classes;
        auto next = class_ ? std::ranges::find(classes, *class_) : classes.begin();
        if (class_ && next != classes.end()) ++next;
        const std::string& any = session().word("room.any");
        const std::string& group = session().word("room.as_guest");
        page.choices.push_back({.label = session().word("room.entry.name"),
                                .line = "name",
                                .value = name_.empty() ? any : text::shorten(name_, 24),
                                .opens_prompt = true,
                                .group = group});
        page.choices.push_back({.label = session().word("screen.new.class"),
                                .line = next == classes.end() ? "class" : "class " + content[*next].key,
                                .value = class_ ? session().language().name(*class_) : any,
                                .group = group});
    }

    std::vector<run::RunId> saved_;
    std::string name_;
    std::optional<ClassId> class_;
};

class PartyRunScreen final : public Menu {
public:
    PartyRunScreen(Session& session, run::RunId id) : Menu(session), id_(id) {
        std::optional<room::TicketFile> file = room::TicketFile::find(session.saves.store().storage(), id);
        if (file && !file->ticket().listened_on) last_invite_ = file->ticket().invite;
    }

    std::string_view name() const override { return "party_run"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return party_run_commands; }

    Reply handle(const text::Request& request) override {
        if (const auto* word = said(request, "join")) {
            const auto* typed = std::get_if<std::string>(&word->argument);
            return enter_by(session(), typed != nullptr ? *typed : last_invite_, {});
        }
        if (said(request, "host") == nullptr) return Reply::unknown;
        const std::optional<std::string> failure = reopen_room(session(), id_, {});
        return failure ? session().refuse(*failure) : Reply::done;
    }

protected:
    Page contents() const override {
        Page page{session().word("room.entry.continue"), {session().word("room.about_saved")}};
        if (const std::optional<room::Invite> invite = room::parse_invite(last_invite_))
            page.choices.push_back(
                {session().word("room.entry.rejoin"), "join", room::address_text(invite->door.address)});
        if (session().can.listening) page.choices.push_back({session().word("room.entry.reopen"), "host"});
        page.choices.push_back({.label = session().word("room.entry.join"), .line = "join", .opens_prompt = true});
        return page;
    }

private:
    run::RunId id_;
    std::string last_invite_;
};

}  // namespace

Reply enter_by(Session& session, std::string_view typed, const JoinOptions& options) {
    const std::optional<room::Invite> invite = room::parse_invite(typed);
    if (!invite) return session.refuse(session.word("room.not_an_invite"));
    enter_room(session, *invite, options);
    return Reply::done;
}

std::unique_ptr<Screen> together_screen(Session& session) { return std::make_unique<TogetherScreen>(session); }

std::unique_ptr<Screen> party_run_screen(Session& session, run::RunId id) {
    return std::make_unique<PartyRunScreen>(session, id);
}

}  // namespace ark::ui
