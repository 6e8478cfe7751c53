#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/unicode.hpp"
#include "ui/ladder/ladder_screens.hpp"
#include "ui/menu.hpp"
#include "ui/online/online.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The title screen, and its list of adventures.
namespace ark::ui {
namespace {

constexpr auto title_commands = std::to_array<text::Word>({{"new"},
                                                           {"continue"},
                                                           {"daily"},
                                                           {"together"},
                                                           {"join", text::Takes::text},
                                                           {"online"},
                                                           {"adventures"},
                                                           {"pack", text::Takes::text},
                                                           {"runs"},
                                                           {"slots"},
                                                           {"hall"},
                                                           {"records"}});

constexpr auto adventure_commands = std::to_array<text::Word>({{"pack", text::Takes::text}});

constexpr auto logo = std::to_array<std::string_view>({
    " ####   #####   ##  ##   ####   ##   ##  ##  ##  ##     ##",
    "##  ##  ##  ##  ## ##   ##  ##  ###  ##  ##  ##  ###   ###",
    "######  #####   ####    ######  ## # ##  ##  ##  ## # # ##",
    "##  ##  ## ##   ## ##   ##  ##  ##  ###  ##  ##  ##  #  ##",
    "##  ##  ##  ##  ##  ##  ##  ##  ##   ##   ####   ##     ##",
});
constexpr std::string_view small_logo = "ARKANUM";
constexpr std::array logo_colours{Colour::yellow, Colour::amber, Colour::orange, Colour::red, Colour::crimson};

// The bell that was never rung, sunk to its lip.
constexpr auto bell = std::to_array<std::string_view>({
    R"(=======[]=======)",
    R"(       ||       )",
    R"(     .-''-.     )",
    R"(    /  .   \    )",
    R"(   |  :     |   )",
    R"(   |  :     |   )",
    R"(   | .'     |   )",
    R"(  /__________\  )",
    R"( (____________) )",
    R"(       ()       )",
    R"( ~  ~~~  ~~~~ ~ )",
    R"(~~~~  ~~~~  ~~~~)",
});
constexpr int menu_top = 8;
constexpr int narrow_menu_top = 4;

Colour bell_colour(char sign) {
    if (sign == '~') return Colour::blue;
    return sign == '=' || sign == '[' || sign == ']' ? Colour::brown : Colour::amber;
}

std::vector<Choice> pack_choices(const Session& session, bool only_new_tutorials) {
    const std::string_view code = session.language().code();
    std::vector<Choice> choices;
    for (const Pack& pack : session.platform.libraries().installed()) {
        if (only_new_tutorials && (!pack.tutorial || !pack.campaign || session.saves.has_finished(*pack.campaign)))
            continue;
        choices.push_back(
            {text::printable(pack.title(code)), "pack " + pack.id, {}, text::printable(pack.summary(code))});
    }
    return choices;
}

Reply choose_pack(Session& session, std::string_view typed) {
    const std::string id = ascii_lower(typed);
    const Pack* pack = find_by(session.platform.libraries().installed(), &Pack::id, id);
    if (pack == nullptr)
        return session.refuse(session.language().say("screen.title.no_pack", {{"name", text::shorten(typed, 40)}}));
    const bool starts = session.can.quick_start && pack->tutorial;
    if (use_pack(session, id) == Reply::refused) return Reply::refused;
    session.open(new_game_screen(session));
    if (starts) session.stack.then([&session] { session.stack.top().handle(text::request::Screen{"start"}); });
    return Reply::done;
}

class AdventureScreen final : public Menu {
public:
    using Menu::Menu;

    std::string_view name() const override { return "adventures"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return adventure_commands; }
    void update() override { session().words.use_library(session().words.first_library()); }

    Reply handle(const text::Request& request) override {
        const auto* word = said(request, "pack");
        return word != nullptr ? choose_pack(session(), std::get<std::string>(word->argument)) : Reply::unknown;
    }

protected:
    Page contents() const override {
        return {session().word("screen.entry.adventures"), {}, pack_choices(session(), false)};
    }
};

class TitleScreen final : public Menu {
public:
    using Menu::Menu;

    std::string_view name() const override { return "title"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return title_commands; }

    // Its entries are read from disk here, and not for every frame.
    void update() override {
        session().words.use_library(session().words.first_library());
        const bool has_runs = session().saves.has_runs();
        choices_.clear();
        const auto offer = [&](std::string_view word) { choices_.push_back(entry(session(), word)); };
        if (has_runs) offer("continue");
        offer("new");
        const std::vector<Choice> tutorials = pack_choices(session(), true);
        const Content& content = session().content();
        const bool is_newcomer =
            !tutorials.empty() && !session().saves.has_finished(content[content.tuning.campaign].key);
        choices_.insert(choices_.end() - (is_newcomer ? 1 : 0), tutorials.begin(), tutorials.end());
        offer("together");
        if (!session().preferences.server().empty()) offer("online");
        if (session().saves.now()) offer("daily");
        if (!session().platform.libraries().installed().empty()) offer("adventures");
        if (has_runs) offer("runs");
        for (const std::string_view word : {"slots", "hall", "records"}) offer(word);
        if (session().can.guidance)
            choices_.push_back({.label = session().word("screen.entry.import"), .line = "import", .key = 'O'});
        for (const std::string_view word : {"settings", "help"}) offer(word);
        if (session().can.closing) offer("quit");
        for (Choice& choice : choices_) choice.detail.clear();
    }

    void draw(Buffer& buffer) const override {
        if (!is_foremost()) return;
        if (session().viewport.is_narrow()) draw_name(buffer);
        else draw_picture(buffer);
        Menu::draw(buffer);
    }

    void draw_name(Buffer& buffer) const {
        const Theme& theme = session().preferences.theme();
        const int width = buffer.size().width;
        Point at{(width - 2 * count_of(small_logo) + 1) / 2, 1};
        for (std::size_t index = 0; index < small_logo.size(); ++index, at.x += 2) {
            Style style = theme[logo_colours[index * logo_colours.size() / small_logo.size()]];
            style.bold = theme.bears_bold(style.ink);
            buffer.put(at, static_cast<char32_t>(small_logo[index]), style);
        }
        for (const std::string_view line : text::wrap(session().word("screen.title.motto"), width - 2))
            buffer.print({(width - text::width(line)) / 2, ++at.y}, line, theme[Role::story], width);
    }

    void draw_picture(Buffer& buffer) const {
        const Theme& theme = session().preferences.theme();
        const Point corner = this->corner();
        for (int y = 0; y < count_of(logo); ++y) {
            Point at = corner + Point{(least_size.width - count_of(logo[y])) / 2, y + 1};
            // A font's full block overhangs its cell, and leaves hairlines on the screens that follow.
            Style style = theme[logo_colours[y]];
            style.reverse = theme.is_unicode();
            for (const char sign : logo[y]) {
                if (sign != ' ') buffer.put(at, style.reverse ? U' ' : U'#', style);
                ++at.x;
            }
        }
        const std::string& motto = session().word("screen.title.motto");
        buffer.print(corner + Point{(least_size.width - text::width(motto)) / 2, menu_top - 1}, motto,
                     theme[Role::story], least_size.width);
        const int rows = std::min(count_of(bell), bounds().height - 2);
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < count_of(bell[y]); ++x)
                buffer.put(corner + Point{x + 11, y + menu_top + 2}, static_cast<char32_t>(bell[y][x]),
                           theme[bell_colour(bell[y][x])]);
    }

    MappedLine press(Key key) override {
        const MappedLine mapped = Menu::press(key);
        return mapped.line == "back" ? MappedLine{} : mapped;
    }

    Reply handle(const text::Request& request) override {
        if (said(request, "new") != nullptr) return session().open(new_game_screen(session()));
        if (said(request, "continue") != nullptr) return session().saves.resume_newest();
        if (said(request, "together") != nullptr) return session().open(together_screen(session()));
        if (const auto* word = said(request, "join"))
            return enter_by(session(), std::get<std::string>(word->argument), {});
        if (said(request, "online") != nullptr) return session().open(online::server_screen(session()));
        if (said(request, "runs") != nullptr) return records::open_runs(session());
        if (said(request, "slots") != nullptr) return records::open_slots(session());
        if (said(request, "hall") != nullptr) return records::open_hall(session());
        if (said(request, "records") != nullptr)
            return session().open(records_screen(session(), session().content().tuning.campaign));
        if (said(request, "adventures") != nullptr) return session().open<AdventureScreen>();
        if (const auto* word = said(request, "pack"))
            return choose_pack(session(), std::get<std::string>(word->argument));
        if (said(request, "daily") == nullptr) return Reply::unknown;
        const std::optional<run::Time> now = session().saves.now();
        return now ? session().open(daily_screen(session(), *now))
                   : session().refuse(session().word("screen.title.no_daily"));
    }

protected:
    Page contents() const override {
        return {session().can.styles ? "" : session().word("screen.title.name"), {}, choices_};
    }

    Rect bounds() const override {
        if (const Rect all = Menu::bounds(); session().viewport.is_narrow())
            return {0, narrow_menu_top, all.width, all.height - narrow_menu_top};
        const Point top = corner() + Point{30, menu_top};
        return {top.x, top.y, 44, std::min(Menu::bounds().bottom() - top.y, 15)};
    }

private:
    Point corner() const {
        return {(session().viewport.size().width - least_size.width) / 2,
                (session().viewport.size().height - least_size.height) / 2};
    }

    std::vector<Choice> choices_;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Session& session) { return std::make_unique<TitleScreen>(session); }

}  // namespace ark::ui
