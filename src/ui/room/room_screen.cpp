#include <fmt/format.h>

#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/menu.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/room/room_play.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/room/room_status.hpp"
#include "ui/session/session.hpp"
#include "ui/sharing/qr_picture.hpp"

// The lobby, the same page during the game, and the host's page of rules and members.
namespace ark::ui {
namespace {

constexpr auto lobby_commands =
    std::to_array<text::Word>({{"class", text::Takes::hero_class}, {"name", text::Takes::text}, {"title"}});
constexpr auto party_commands = std::to_array<text::Word>({{"host"}, {"title"}});
constexpr std::size_t chat_rows = 3;
constexpr int lobby_log_rows = 4;
constexpr int narrowest_lobby_beside_code = 66;
constexpr std::array timer_steps{0, 15, 30, 60};

class RoomScreen : public Menu {
public:
    using Menu::Menu;

    bool see_through() const override { return false; }

    MappedLine press(Key key) override {
        if (session().preferences.keymap().line_of(key) == "chat") return {"chat ", true};
        return Menu::press(key);
    }

    void update() override {
        if (room().roster() == nullptr) return;
        if (std::string link = link_to_pass_on(session()); link != code_link_) {
            code_ = {session(), link};
            code_link_ = std::move(link);
        }
    }

protected:
    const QrPicture& code() const { return code_; }
    const RoomPlay& room() const { return *session().room; }
    const room::to_guest::Roster& roster() const { return *room().roster(); }

    Choice offer(std::string_view id, std::string line, std::string value = {}) const {
        return {session().word(text::key_of("room.entry", id)), std::move(line), std::move(value)};
    }
    Choice prompt(std::string_view id, std::string value = {}) const {
        return {.label = session().word(text::key_of("room.entry", id)),
                .line = std::string{id},
                .value = std::move(value),
                .opens_prompt = true};
    }

    void describe_room(Page& page) const {
        if (const std::optional<std::string> trouble = connection_trouble(session()))
            page.add({*trouble, text::Tone::danger});
        for (text::Message& line : links_of(session())) page.add(std::move(line));
        for (std::size_t seat = 0; seat < roster().charter.seats.size(); ++seat) page.add({seat_row(seat)});
        std::vector<std::string> names;
        for (const room::WatcherCard& watcher : roster().watchers) names.push_back(text::shorten(watcher.name, 14));
        if (!names.empty())
            page.add({session().language().say("room.watchers", {{"names", session().language().all_of(names)}}),
                      text::Tone::quiet});
    }

    // Its key moves no other entry's.
    void offer_code(Page& page) const {
        if (!code_.empty())
            page.choices.push_back({.label = session().word("sharing.qr.entry"), .line = "qr", .key = 'Q'});
    }

    void add_chat(Page& page) const {
        const auto& chat = room().chat();
        // A reader has heard each line as it came.
        if (session().can.narration) return;
        for (std::size_t i = chat.size() - std::min(chat.size(), chat_rows); i < chat.size(); ++i)
            page.add({chat[i], text::Tone::good});
    }

    // No entry comes or goes with a guest, or it would move under the host's finger.
    void add_powers_of_host(Page& page) const {
        const room::Charter& charter = roster().charter;
        if (room().is_local_only()) page.choices.push_back(offer("lan", "lan"));
        page.choices.push_back(offer("bot", "bot"));
        page.choices.back().enabled =
            count_of(charter.seats) < charter.capacity ||
            find_by(charter.seats, &room::SeatCard::occupant, room::Occupant::free) != nullptr;
        page.choices.push_back(offer("manage", "manage"));
    }

private:
    std::string seat_row(std::size_t seat) const {
        const room::SeatCard& card = roster().charter.seats[seat];
        std::string row = fmt::format("{} {}, {}", seat + 1, text::shorten(card.name, 24),
                                      session().language().name(ClassDef::table, card.class_));
        const auto note = [&](bool holds, std::string_view id) {
            if (holds) row += ", " + session().word(text::key_of("room.seat", id));
        };
        note(card.id == roster().you, "you");
        note(card.id == roster().host, "host");
        note(card.occupant == room::Occupant::bot, "bot");
        note(card.occupant == room::Occupant::free, "free");
        note(card.is_away, "away");
        note(card.is_muted, "muted");
        if (const std::optional<View> view = session().view(); view && std::cmp_less(seat, view->seats()))
            row += state_of(*view, view->member(hero_actor(seat)));
        return row;
    }

    std::string state_of(const View& view, const SeenMember& hero) const {
        if (hero.presence == Presence::gone) return {};
        const text::Language& language = session().language();
        std::string state =
            ": " + (hero.stands() ? language.say("label.health", {{"n", hero.health}, {"full", hero.full_health}})
                                  : session().word("party.side.down"));
        if (hero.id != view.hero_id()) state += ", " + text::bearing(language, view.at(), hero.at);
        return state;
    }

    QrPicture code_;
    std::string code_link_;
};

class ManageScreen final : public RoomScreen {
public:
    using RoomScreen::RoomScreen;

    std::string_view name() const override { return "manage"; }
    Reply handle(const text::Request& /*request*/) override { return Reply::unknown; }

protected:
    Page contents() const override {
        Page page{session().word("room.entry.manage")};
        const room::Charter& charter = roster().charter;
        const room::Absence other = charter.absence == room::Absence::bot ? room::Absence::wait : room::Absence::bot;
        page.choices.push_back(offer("absent", fmt::format("absent {}", name_of(other)),
                                     session().word(text::key_of("room.absence", charter.absence))));
        const auto* const longer =
            std::upper_bound(timer_steps.data(), timer_steps.data() + timer_steps.size(), charter.turn_timer);
        page.choices.push_back(offer("timer",
                                     fmt::format("timer {}", charter.turn_timer < timer_steps.back() ? *longer : 0),
                                     session().language().say("room.timer.value", {{"n", charter.turn_timer}})));
        for (const room::SeatCard& seat : charter.seats)
            if (seat.id != roster().you && seat.occupant != room::Occupant::free)
                add_powers_over(page, seat, seat.occupant == room::Occupant::person);
        for (const room::WatcherCard& watcher : roster().watchers) add_powers_over(page, watcher, true);
        return page;
    }

private:
    void add_powers_over(Page& page, const auto& card, bool can_talk) const {
        const auto add = [&](std::string_view id) {
            page.choices.push_back(
                {session().language().say(text::key_of("room.entry", id), {{"name", text::shorten(card.name, 20)}}),
                 fmt::format("{} #{}", id, static_cast<std::uint32_t>(card.id))});
        };
        if (can_talk) add(card.is_muted ? "unmute" : "mute");
        add("expel");
    }
};

class LobbyScreen final : public RoomScreen {
public:
    using RoomScreen::RoomScreen;

    std::string_view name() const override { return "lobby"; }
    std::span<const text::Word> commands() const override { return lobby_commands; }

    void draw(Buffer& buffer) const override {
        if (session().can.repaints && is_foremost())
            draw_log(buffer, session(), session().log,
                     {0, bounds().bottom(), bounds().width, session().viewport.size().height - 1 - bounds().bottom()});
        Menu::draw(buffer);
        if (const std::optional<Point> corner = code_corner(); corner && is_foremost()) code().draw(buffer, *corner);
    }

    void update() override {
        RoomScreen::update();
        if (room().guest().standing() != room::Standing::outside) return;
        // The two links look alike, and someone who opens or pastes one has not said which it is.
        if (const auto link = room().mistaken_watch_link(); link && session().can.guidance)
            return enter_room(session(), *link, {.watches = true});
        std::string why = connection_trouble(session()).value_or("");
        session().show_title();
        session().open(together_screen(session()));
        session().say(std::move(why), text::Tone::danger);
    }

    Reply handle(const text::Request& request) override {
        using room::to_host::WishKind;
        if (said(request, "title") != nullptr || said(request, "back") != nullptr) return leave_room(session());
        if (const auto* word = said(request, "class"))
            return session().room->wish(
                {.kind = WishKind::class_, .text = session().content()[std::get<ClassId>(word->argument)].key});
        const auto* word = said(request, "name");
        if (word == nullptr) return Reply::unknown;
        if (!room::is_fit_text(std::get<std::string>(word->argument), room::longest_name))
            return session().refuse(
                session().language().say("screen.new.name_too_long", {{"bytes", room::longest_name}}));
        return session().room->wish({.kind = WishKind::name, .text = std::get<std::string>(word->argument)});
    }

protected:
    // The chat stays in view beneath the box, with the comings and goings.
    Rect bounds() const override {
        Rect area = Menu::bounds();
        if (session().can.repaints)
            area.height = std::min(area.height, session().viewport.size().height - 1 - lobby_log_rows);
        if (const std::optional<Point> corner = code_corner(); corner && corner->y == 0) {
            area.y += code().size().height;
            area.height -= code().size().height;
        } else if (corner) {
            area.width = corner->x - 1;
        }
        return area;
    }

    Page contents() const override {
        Page page{session().word("room.lobby")};
        if (room().roster() == nullptr) {
            page.add({session().word("room.connecting")});
        } else {
            const CampaignId campaign = *session().content().find<CampaignDef>(roster().campaign);
            page.title += ": " + text::capitalised(session().language().name(campaign));
            describe_room(page);
            if (!session().can.repaints) add_chat(page);
            if (room().leads()) page.choices.push_back({session().word("screen.new.start"), "start"});
            else page.add({session().word("room.host_starts"), text::Tone::quiet});
            if (const auto seat = room().guest().seat())
                add_hero_choices(page, roster().charter.seats[*seat], campaign);
            page.choices.push_back(prompt("chat"));
            if (room().leads()) add_powers_of_host(page);
            if (!code_corner()) offer_code(page);
        }
        page.choices.push_back(offer("leave", "title"));
        return page;
    }

private:
    // Beside the box, or else in the top rows. None if the window has no room for it.
    std::optional<Point> code_corner() const {
        const Size window = session().viewport.size();
        const Size size = code().size();
        if (code().empty() || session().can.panels) return std::nullopt;
        const int spare_rows = window.height - 1 - lobby_log_rows - size.height;
        if (const int spare = window.width - size.width - narrowest_lobby_beside_code; spare > 0 && spare_rows >= 0)
            return Point{narrowest_lobby_beside_code + (spare + 1) / 2, std::max(1, spare_rows / 2)};
        if (window.width >= size.width && window.height - size.height >= least_size.height)
            return Point{(window.width - size.width) / 2, 0};
        return std::nullopt;
    }

    // The entry for the class turns to the next. The host has just read what each is, and has less space.
    void add_hero_choices(Page& page, const room::SeatCard& card, CampaignId campaign) const {
        const Content& content = session().content();
        const std::vector<ClassId>& classes = content[campaign].classes;
        const ClassId own = *content.find<ClassDef>(card.class_);
        const auto index = static_cast<std::size_t>(std::ranges::find(classes, own) - classes.begin());
        if (classes.size() > 1)
            page.choices.push_back(
                {session().word("screen.new.class"), "class " + content[classes[(index + 1) % classes.size()]].key,
                 session().language().name(own),
                 session().can.selection && !room().hosts() ? std::string{session().language().description(own)} : ""});
        page.choices.push_back(prompt("name", text::shorten(card.name, 24)));
    }
};

class PartyScreen final : public RoomScreen {
public:
    using RoomScreen::RoomScreen;

    std::string_view name() const override { return "party"; }
    std::span<const text::Word> commands() const override { return party_commands; }

    Reply handle(const text::Request& request) override {
        if (said(request, "title") != nullptr) return leave_room(session());
        if (said(request, "host") == nullptr) return Reply::unknown;
        if (!can_reopen()) return session().refuse(session().word("room.leave_first"));
        const auto id = static_cast<run::RunId>(session().saves.run_number());
        session().show_title();
        const std::optional<std::string> failure = reopen_room(session(), id, {});
        return failure ? session().refuse(*failure) : Reply::done;
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.party")};
        describe_room(page);
        add_chat(page);
        if (can_reopen()) page.choices.push_back(offer("reopen", "host"));
        if (room().guest().standing() == room::Standing::inside) add_choices_inside(page);
        page.choices.push_back(offer("leave", "title"));
        return page;
    }

private:
    bool can_reopen() const {
        return session().can.listening && room().guest().standing() == room::Standing::lost && !room().watches() &&
               room().phase() != room::Phase::ended && session().saves.run_number() > 0;
    }

    void add_choices_inside(Page& page) const {
        page.choices.push_back(prompt("chat"));
        if (room().watches()) page.choices.push_back(offer("rewind", "rewind"));
        else if (room().phase() == room::Phase::paused) page.choices.push_back(offer("resume", "resume"));
        else page.choices.push_back(offer("pause", "pause"));
        for (const SeenMember& other : room().scene().friends())
            if (other.stands())
                page.choices.push_back(
                    {session().language().say("room.entry.follow",
                                              {{"name", text::shorten(text::printable(other.name), 20)}}),
                     fmt::format("follow {}", seat_of(other.id) + 1)});
        if (room().leads()) add_powers_of_host(page);
        offer_code(page);
    }
};

}  // namespace

Choice chat_entry(const Session& session) {
    const std::string key = session.can.keys ? key_or_command(session, "chat") : "";
    return {.label = session.word("room.entry.chat"),
            .line = "chat",
            .key = key.size() == 1 ? key.front() : '\0',
            .opens_prompt = true};
}

text::Messages links_of(const Session& session) {
    const RoomPlay& room = *session.room;
    const text::Language& language = session.language();
    text::Messages lines;
    if (!room.watches()) lines.push_back({language.say("room.invite", {{"link", room.invite()}}), text::Tone::loot});
    lines.push_back({language.say("room.watch_link", {{"link", room.watch_link()}}), text::Tone::quiet});
    // In one line, since a full lobby has room for no more.
    const bool lacks_page = room.hosts() && !session.platform.serves_site();
    const std::string_view limit =
        lacks_page ? room.is_local_only() ? "sharing.local_terminals_only" : "sharing.terminals_only"
                   : "room.local_only";
    if (lacks_page || room.is_local_only()) lines.push_back({session.word(limit), text::Tone::quiet});
    return lines;
}

std::unique_ptr<Screen> lobby_screen(Session& session) { return std::make_unique<LobbyScreen>(session); }
std::unique_ptr<Screen> manage_screen(Session& session) { return std::make_unique<ManageScreen>(session); }
std::unique_ptr<Screen> party_screen(Session& session) { return std::make_unique<PartyScreen>(session); }

}  // namespace ark::ui
