#include "base/lists.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/draw/sidebar.hpp"
#include "ui/play/controller.hpp"
#include "ui/play/fight_warning.hpp"
#include "ui/screens/parts.hpp"
#include "ui/screens/screens.hpp"

// The map, and the battle over it. They take the same keys and lines.
namespace ark::ui {
namespace {

constexpr std::size_t most_count_digits = 3;

// What there is to do on the hero's cell; empty if nothing.
std::string_view line_underfoot(const View& view) {
    if (view.check(action::Pickup{}).accepted()) return "pickup";
    if (view.check(action::Buy{}).accepted()) return "buy";
    return view.check(action::Descend{}).accepted() ? "descend" : "";
}

std::vector<std::string_view> fitting_lines(const View& view) {
    const SeenHero hero = view.hero();
    const std::vector<SeenActor> actors = view.actors();
    const bool foes = std::any_of(actors.begin(), actors.end(), [](const SeenActor& actor) { return actor.is_foe(); });
    std::vector<std::string_view> lines;
    lines.reserve(12);
    if (const std::string_view here = line_underfoot(view); !here.empty()) lines.push_back(here);
    if (!view.talent_choices().empty()) lines.emplace_back("talent");
    if (hero.enchantments > 0) lines.emplace_back("enchant");
    if (foes) {
        lines.emplace_back("fight");
        if (!hero.forms.empty() && !hero.elements.empty()) lines.emplace_back("cast");
        lines.insert(lines.end(), {"skill", "inventory", "examine", "throw", "wait"});
    } else {
        lines.emplace_back("explore");
        if (hero.body.health < hero.body.stats.health || hero.mana < hero.body.stats.mana) lines.emplace_back("rest");
        lines.insert(lines.end(), {"inventory", "travel", "examine", "overview", "menu"});
    }
    lines.emplace_back("help");
    return lines;
}

// What there is to do with something next to the hero.
struct Nearby {
    std::string line;
    std::string_view hint;
};

std::optional<Nearby> thing_nearby(const View& view) {
    if (view.battle()) return std::nullopt;
    for (const SeenSpot& spot : view.spots())
        if (distance(view.at(), spot.at) <= 1 && view.check(action::Operate{spot.at}).accepted())
            return Nearby{"operate " + cell_words(spot.at), "hint.operate"};
    for (const Resident& person : view.people())
        if (distance(view.at(), person.at) <= 1 && view.check(action::Talk{person.at}).accepted())
            return Nearby{"talk " + cell_words(person.at), "hint.line.talk"};
    for (const Direction direction : values_of<Direction>) {
        const std::optional<TerrainId> terrain = view.terrain(view.at() + direction);
        if (terrain && view.content()[*terrain].needs && view.check(action::Step{direction}).accepted())
            return Nearby{std::string{name_of(direction)}, "hint.unlock"};
    }
    return std::nullopt;
}

std::string line_for_enter(const View& view) {
    const std::string_view here = line_underfoot(view);
    return here.empty() ? thing_nearby(view).value_or(Nearby{}).line : std::string{here};
}

class FieldScreen : public Screen {
public:
    using Screen::Screen;

    std::optional<Page> page() const override { return std::nullopt; }
    std::vector<std::string> legal() const override { return session().controller->legal(); }

    bool takes_game_commands() const override { return true; }
    std::optional<Duration> deadline() const override { return session().controller->deadline(); }
    void tick(Duration elapsed) override { session().controller->tick(elapsed); }

    MappedLine press(Key key) override {
        const std::string_view line = session().preferences.keymap().line_of(key);
        if (const auto doubt = std::exchange(doubt_, std::nullopt);
            doubt && (key.special == Special::enter || key.special == Special::escape)) {
            if (key.special == Special::escape) return {};
            braves_low_health_ = is_low(game().hero().body);
            return {"fight"};
        }
        if (line == "fight") doubt_ = doubt_about_fighting(session().language(), game(), !braves_low_health_);
        if (doubt_) return {};
        if (count_ && key.character >= U'0' && key.character <= U'9') {
            if (count_->size() < most_count_digits) count_->push_back(static_cast<char>(key.character));
            return {};
        }
        if (const std::optional<std::string> count = std::exchange(count_, std::nullopt)) {
            if (line.empty() || key.special == Special::escape) return {};
            return {count->empty() ? std::string{line} : *count + ' ' + std::string{line}};
        }
        if (line == "descend" && !contains(game().exits(), game().at())) return {"travel stairs"};
        if (!line.empty()) return {std::string{line}};
        if (key.character == U'0' || key.character == U'#') count_.emplace();
        return key.special == Special::enter ? MappedLine{line_for_enter(game())} : MappedLine{};
    }

    MappedLine click(input::Click click) override {
        doubt_.reset();
        const MapDisplay& display = session().display;
        if (click.button == Button::wheel_down) return {};
        if (click.button == Button::wheel_up || display.log_area().contains(click.at)) return {"history"};
        const View view = game();
        if (pack_area(view, display.sidebar_area()).contains(click.at)) return {"inventory"};
        if (display.sidebar_area().contains(click.at)) return {"character"};
        const std::optional<Point> cell = display.cell_at(click.at);
        if (!cell || !view.known()[*cell]) return {};
        if (click.button == Button::right) return {"examine " + cell_words(*cell)};
        if (*cell == view.at()) return {line_underfoot(view).empty() ? "wait" : std::string{line_underfoot(view)}};

        const std::optional<SeenActor> actor = view.actor_at(*cell);
        if (actor && actor->is_foe() && view.check(action::Attack{*cell}).accepted())
            return {"attack " + cell_words(*cell)};
        // With a foe about, travel would stop at once: a click is then one step.
        const std::vector<Point> way = view.battle() || actor ? autoplay::route(view, *cell) : std::vector<Point>{};
        const Point next = way.empty() ? *cell : way.front();
        if (distance(view.at(), next) == 1) return {std::string{name_of(*direction_towards(view.at(), next))}};
        return {"travel " + cell_words(*cell)};
    }

    Reply handle(const text::Request& request) override {
        doubt_.reset();
        if (said(request, "back") != nullptr) return session().refuse(session().word("screen.nothing_to_close"));
        return session().controller->take(request);
    }

protected:
    View game() const { return *session().view(); }

    // Opens the screen for a talk or a talent that the game is waiting on.
    void mirror_choices() {
        const View view = game();
        session().display.follow(session(), view, session().log);
        if (session().controller->in_auto_action()) return;
        if (view.dialogue()) session().open(dialogue_screen(session()));
        else if (session().controller->feedback().take_talent_offer() && session().can.guidance &&
                 !view.talent_choices().empty() && !view.battle())
            session().open(talent_screen(session()));
    }

    void draw_footer(Buffer& buffer) const {
        if (&session().stack.top() != this) return;
        session().controller->feedback().animation().draw(buffer, session().preferences.theme(), session().display);
        std::vector<KeyHint> hints;
        if (doubt_) {
            draw_question(buffer, session(), *doubt_);
            hints.push_back({key_label(session(), {0, Special::enter}), session().word("hint.fight_anyway")});
            hints.push_back({{}, session().word("hint.or_another_key")});
        } else if (count_) {
            hints.push_back({*count_ + '_', session().word("hint.count")});
        } else if (session().controller->in_auto_action()) {
            hints.push_back({{}, session().word("hint.interrupt")});
        } else {
            const std::vector<std::string_view> lines = fitting_lines(game());
            hints.reserve(lines.size());
            if (const auto threats = game().threats(); find_by(threats, &Threat::at, game().at()) != nullptr)
                hints.push_back(
                    {session().word(text::escape_steps(game()).empty() ? "hint.no_way_out" : "hint.step_aside"), {}});
            if (const auto nearby =
                    session().can.keys && line_underfoot(game()).empty() ? thing_nearby(game()) : std::nullopt)
                hints.push_back({key_label(session(), {0, Special::enter}), session().word(nearby->hint)});
            for (const std::string_view line : lines) hints.push_back(hint_for(session(), line));
        }
        draw_hints(buffer, session(), hints);
    }

private:
    std::optional<std::string> count_;  // The digits of a count being typed.
    std::optional<std::string> doubt_;
    bool braves_low_health_ = false;
};

class BattleScreen final : public FieldScreen {
public:
    BattleScreen(Session& session, ReplyTo<event::BattleEnded> reply_to)
        : FieldScreen(session), reply_to_(std::move(reply_to)) {}

    std::string_view name() const override { return "battle"; }
    bool see_through() const override { return true; }

    void draw(Buffer& buffer) const override {
        session().display.draw_battle(buffer, session(), game());
        draw_footer(buffer);
    }

    void update() override {
        const std::optional<event::BattleEnded> result = session().controller->feedback().take_battle_result();
        if (game().battle() && !game().ending()) mirror_choices();
        else if (result) session().stack.pop(reply_to_, *result);
        else session().close();
    }

private:
    ReplyTo<event::BattleEnded> reply_to_;
};

class MapScreen final : public FieldScreen {
public:
    using FieldScreen::FieldScreen;

    std::string_view name() const override { return "map"; }

    void draw(Buffer& buffer) const override {
        const View view = game();
        const MapDisplay& display = session().display;
        display.draw(buffer, session(), view, session().log);
        if (spoils_ && !view.battle())
            Sidebar(buffer, session(), view, display.sidebar_area()).draw_spoils(spoils_->result);
        draw_footer(buffer);
    }

    void update() override {
        const View view = game();
        // A battle can be over in the turn that it began, with no screen to bring its result.
        if (std::optional<event::BattleEnded> result = session().controller->feedback().take_battle_result())
            keep_spoils(std::move(*result));
        if (spoils_ && spoils_->turn != view.turn()) spoils_.reset();

        if (view.ending()) {
            if (!session().controller->in_auto_action()) session().open(end_screen(session()));
        } else if (view.battle()) {
            session().open<BattleScreen>([this](event::BattleEnded result) { keep_spoils(std::move(result)); });
        } else {
            mirror_choices();
        }
    }

private:
    struct Spoils {
        event::BattleEnded result;
        Turn turn = 0;
    };

    void keep_spoils(event::BattleEnded result) {
        if (result.result != BattleResult::died) spoils_ = {std::move(result), game().turn()};
    }

    std::optional<Spoils> spoils_;
};

}  // namespace

std::unique_ptr<Screen> map_screen(Session& session) { return std::make_unique<MapScreen>(session); }

}  // namespace ark::ui
