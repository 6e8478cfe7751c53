#include "base/lists.hpp"
#include "text/commands/script_lines.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/menu.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/screens/screens.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/buttons.hpp"
#include "ui/touch/wording.hpp"

// The pages of help: touch or keys, typing, whole sentences, basic rules, signs and, for a room, the party.
namespace ark::ui {
namespace {

ARK_ENUM(Topic, here, touch, keys, party, typing, sentences, basics, signs)

// Each is the message `screen.help.<topic>.<name>`.
constexpr auto typed_examples =
    std::to_array<std::string_view>({"move", "chores", "things", "powers", "look", "ask", "screens", "saves", "exact"});
constexpr auto sentence_examples = std::to_array<std::string_view>({"pronouns", "lists", "chains", "places", "people"});
constexpr auto basic_rules = std::to_array<std::string_view>({"goal", "battle", "threats", "runes", "rest", "saving"});
constexpr auto gestures = std::to_array<std::string_view>({"tap", "hold", "aim", "buttons", "status"});
constexpr auto party_rules = std::to_array<std::string_view>({"pace", "talk", "move", "help", "vote"});

std::vector<Topic> topics_for(const Session& session) {
    std::vector<Topic> topics(values_of<Topic>.begin(), values_of<Topic>.end());
    if (!session.can.touch) std::erase(topics, Topic::touch);
    if (!session.can.keys || session.can.touch) std::erase(topics, Topic::keys);
    if (session.can.narration) std::erase(topics, Topic::signs);
    if (!session.room && !session.stack.holds("together")) std::erase(topics, Topic::party);
    // Typing is the last resort on a touch screen.
    if (session.can.touch)
        std::rotate(std::ranges::find(topics, Topic::typing), std::ranges::find(topics, Topic::basics), topics.end());
    const std::optional<View> view = session.view();
    if (!view || (view->prompt() == nullptr && view->verbs().empty() && !view->is_listened_to()))
        std::erase(topics, Topic::here);
    return topics;
}

class HelpScreen final : public Menu {
public:
    explicit HelpScreen(Session& session) : Menu(session), topics_(topics_for(session)) {}

    std::string_view name() const override { return "help"; }
    bool see_through() const override { return false; }
    bool takes_game_commands() const override { return true; }
    Reply handle(const text::Request& /*request*/) override { return Reply::unknown; }
    std::vector<std::string> legal() const override { return {"next", "previous", "back"}; }

    bool turn_pages(int pages) override {
        if (Menu::turn_pages(pages)) return true;
        page_ = (page_ + pages + count_of(topics_)) % count_of(topics_);
        scroll_to(0);
        return true;
    }

    MappedLine press(Key key) override {
        const std::optional<Direction> direction = session().preferences.keymap().direction_of(key);
        const bool onwards = direction == Direction::east || key.special == Special::tab ||
                             key.special == Special::enter || key.character == U' ';
        if (!onwards && direction != Direction::west) return Menu::press(key);
        turn_pages(onwards ? 1 : -1);
        return {};
    }

    MappedLine click(input::Click click) override {
        if (click.button == Button::right) return {"back"};
        // A swipe only scrolls.
        if (session().can.touch && click.button != Button::left) return Menu::click(click);
        turn_pages(click.button == Button::wheel_up ? -1 : 1);
        return {};
    }

    TouchButtons buttons() const override {
        return {button(session(), "hint.next", "next", ButtonKind::main),
                button(session(), "button.previous", "previous"), back_button(session())};
    }

    void draw(Buffer& buffer) const override {
        Menu::draw(buffer);
        if (session().can.keys)
            draw_hints(buffer, session(),
                       std::array{KeyHint{key_label(session(), {U' '}), session().word("hint.next_page")},
                                  KeyHint{key_label(session(), {0, Special::escape}), session().word("hint.back")}});
        else
            draw_hints(
                buffer, session(),
                std::array{hint_for(session(), "next"), hint_for(session(), "previous"), hint_for(session(), "back")});
    }

protected:
    Page contents() const override {
        const Topic topic = topics_[page_];
        const std::string prefix = "screen.help." + std::string{name_of(topic)} + '.';
        Page page{session().language().say(
            "screen.help.title",
            {{"topic", session().word(prefix + "title")}, {"page", page_ + 1}, {"pages", count_of(topics_)}})};
        const auto add_all = [&](std::span<const std::string_view> names) {
            for (const std::string_view one : names) {
                if (!page.text.empty() && one != "exact" && one != "ask") page.add({});
                page.add({session().word(worded(session(), prefix + std::string{one}))});
            }
        };
        page.values_lead = true;
        switch (topic) {
            case Topic::touch: add_all(gestures); break;
            case Topic::here: explain_scripts(page); break;
            case Topic::keys: list_keys(page); break;
            case Topic::party: explain_party(page); break;
            case Topic::typing: add_all(typed_examples); break;
            case Topic::sentences: add_all(sentence_examples); break;
            case Topic::basics: add_all(basic_rules); break;
            case Topic::signs: list_signs(page); break;
        }
        if (session().can.narration) page.add({session().word("screen.help.more")});
        return page;
    }

    Rect bounds() const override {
        const Rect all = Menu::bounds();
        return all.inset(std::max(0, (all.width - 90) / 2), std::max(0, (all.height - 26) / 2));
    }
    bool fills_bounds() const override { return true; }

private:
    void explain_scripts(Page& page) const {
        const View view = *session().view();
        const auto add = [&](std::string_view name) {
            if (!page.text.empty()) page.add({});
            page.add({session().word(text::key_of("screen.help.here", name))});
        };
        if (const Prompt* prompt = view.prompt()) {
            add(name_of(prompt->kind));
            add("leave");
        }
        if (view.is_listened_to()) add("say");
        if (!view.verbs().empty()) add("verbs");
        for (const std::span<const std::string> words : view.verbs())
            page.add({text::verb_label(words), text::Tone::story});
        if (session().can.keys && !session().can.touch) add("colon");
    }

    void explain_party(Page& page) const {
        const auto key = [&](std::string_view line) { return '[' + key_or_command(session(), line) + ']'; };
        for (const std::string_view rule : party_rules) {
            if (!page.text.empty()) page.add({});
            page.add({session().language().say(text::key_of("screen.help.party", rule),
                                               {{"chat", key("chat")},
                                                {"party", key("party")},
                                                {"mark", key("mark")},
                                                {"follow", key("follow")},
                                                {"examine", key("examine")},
                                                {"revive", key("revive")},
                                                {"stay", key("stay")},
                                                {"agree", key(session().can.keys ? "descend" : "agree")}})});
        }
    }

    // Each direction's key, where it leads from the hero.
    void add_compass(Page& page) const {
        Grid<std::string> keys({3, 3}, "@");
        int widest = 0;
        for (const Direction direction : values_of<Direction>) {
            std::string& key = keys[Point{1, 1} + direction];
            key = key_or_command(session(), name_of(direction));
            widest = std::max(widest, text::width(key));
        }
        for (int y = 0; y < 3; ++y) {
            std::string row;
            for (int x = 0; x < 3; ++x) row.append(2 + widest - text::width(keys[{x, y}]), ' ').append(keys[{x, y}]);
            page.add({std::move(row), text::Tone::story});
        }
    }

    void list_keys(Page& page) const {
        page.add({session().word("screen.help.keys.moving")});
        page.add({});
        add_compass(page);
        page.add({});
        page.add({session().word("screen.help.keys.more")});
        for (const std::string_view line : Keymap::lines())
            if (!enum_named<Direction>(line) && !line.starts_with("run ") && (session().room || !is_room_command(line)))
                page.table.push_back(
                    {session().word("hint.line." + std::string{line}), key_or_command(session(), line)});
    }

    void list_signs(Page& page) const {
        const Content& content = session().content();
        const Theme& theme = session().preferences.theme();
        const auto add = [&](char32_t glyph, const std::string& meaning, std::optional<Colour> colour = {}) {
            std::string sign;
            text::append_character(sign, glyph);
            if (find_by(page.table, colour ? &NamedValue::name : &NamedValue::value, colour ? meaning : sign) ==
                nullptr)
                page.table.push_back({meaning, sign, colour});
        };
        add(U'@', session().word("screen.help.signs.hero"));
        add(U'z', session().word("screen.help.signs.sleeper"));
        add(theme.signs().threat, session().word("screen.help.signs.threat"));
        for (const Legend& legend : content.tuning.legend) {
            const bool common = std::u32string_view{U"#.+'>"}.find(legend.glyph.code) != std::u32string_view::npos;
            if (legend.terrain && common)
                add(theme.glyph(content[*legend.terrain].look), session().language().name(*legend.terrain));
        }
        for (const Category category : values_of<Category>)
            if (const ItemDef* item = find_by(content.items.rows, &ItemDef::category, category))
                add(theme.glyph(item->look), text::label(session().language(), category));
        // With a colour, it is listed even where it shares its sign with the scrolls.
        add(theme.signs().last_seen, session().word("screen.help.signs.last_seen"), Colour::grey);
        if (const std::optional<View> view = session().view())
            view->known().for_each([&](Point cell) {
                const TerrainId terrain = view->remembered()[cell];
                add(theme.glyph(content[terrain].look), session().language().name(terrain),
                    content[terrain].look.colour);
            });
        page.add({session().language().say(worded(session(), "screen.help.signs.more"),
                                           {{"key", '[' + key_or_command(session(), "examine") + ']'}})});
    }

    std::vector<Topic> topics_;
    int page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> help_screen(Session& session) { return std::make_unique<HelpScreen>(session); }

}  // namespace ark::ui
