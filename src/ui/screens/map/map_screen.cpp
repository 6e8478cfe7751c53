#include "base/lists.hpp"
#include "text/narration/surroundings.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/draw/sidebar.hpp"
#include "ui/low_health.hpp"
#include "ui/play/controller.hpp"
#include "ui/play/fight_warning.hpp"
#include "ui/play/possible.hpp"
#include "ui/room/room_keys.hpp"
#include "ui/room/room_play.hpp"
#include "ui/room/room_status.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/map/hover.hpp"
#include "ui/screens/map/suggestions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/scripts/script_screens.hpp"
#include "ui/touch/buttons.hpp"

// The map, and the battle over it. They take the same keys and lines.
namespace ark::ui {
namespace {

constexpr std::size_t most_count_digits = 3;

class MapInputScreen : public Screen {
public:
    using Screen::Screen;

    std::optional<Page> page() const override { return std::nullopt; }
    std::vector<std::string> legal() const override { return session().controller->legal(); }

    bool takes_game_commands() const override { return true; }
    std::optional<Duration> deadline() const override { return session().controller->deadline(); }
    void tick(Duration elapsed) override { session().controller->tick(elapsed); }

    MappedLine press(Key key) override {
        pointer_.reset();
        const std::string_view line = session().preferences.keymap().line_of(key);
        if (const auto warning = std::exchange(warning_, std::nullopt);
            warning && (key.special == Special::enter || key.special == Special::escape)) {
            if (key.special == Special::escape) return {};
            accepts_low_health_ = has_low_health(game().hero().body);
            // The warning has been answered, and must not come again as a question.
            const std::optional<Action> blow = next_blow();
            return {blow && deadly_fight(session().language(), game(), *blow) ? "fight!" : "fight"};
        }
        if (const auto blow = line == "fight" ? next_blow() : std::nullopt)
            warning_ = fight_warning(session().language(), game(), *blow, !accepts_low_health_);
        if (warning_) return {};
        if (count_ && key.character >= U'0' && key.character <= U'9') {
            if (count_->size() < most_count_digits) count_->push_back(static_cast<char>(key.character));
            return {};
        }
        if (const std::optional<std::string> count = std::exchange(count_, std::nullopt)) {
            if (line.empty() || key.special == Special::escape) return {};
            return {count->empty() ? std::string{line} : *count + ' ' + std::string{line}};
        }
        if (const std::optional<MappedLine> mapped = session().room ? key_in_room(session(), key) : std::nullopt)
            return *mapped;
        if (line == "descend") return {line_for_descend_key(game())};
        if (line == "pickup" && game().offer_cells()[game().at()]) return {"offers"};
        if (!line.empty()) return {std::string{line}};
        if (key.character == U'0' || key.character == U'#') count_.emplace();
        return key.special == Special::enter ? MappedLine{line_for_enter(game())} : MappedLine{};
    }

    MappedLine click(input::Click click) override {
        warning_.reset();
        const MapDisplay& display = session().display;
        if (click.button == Button::wheel_down) return {};
        if (click.button == Button::wheel_up || display.log_area().contains(click.at)) return {"history"};
        const View view = game();
        if (session().viewport.is_stacked() && !display.map_area().contains(click.at))
            return {display.sidebar_area().contains(click.at) && !view.actors().empty() ? "examine" : "character"};
        if (pack_area(session(), view, display.sidebar_area()).contains(click.at)) return {"inventory"};
        if (display.sidebar_area().contains(click.at)) return {"character"};
        const std::optional<Point> cell = display.cell_at(click.at);
        if (!cell || !view.known()[*cell]) return {};
        if (click.button == Button::right) return {"examine " + cell_words(*cell)};
        return {line_for_click(view, *cell)};
    }

    bool hover(std::optional<Point> at) override {
        const std::optional<Point> before = hovered_cell();
        pointer_ = at;
        return hovered_cell() != before;
    }

    TouchButtons buttons() const override { return buttons_; }
    bool takes_directions() const override { return !warning_ && !is_idle(); }

    Reply handle(const text::Request& request) override {
        warning_.reset();
        if (said(request, "back") != nullptr) return session().refuse(session().word("screen.nothing_to_close"));
        return hand_to_game(session(), request);
    }

protected:
    View game() const { return *session().view(); }
    // A hero who is down sees through a friend's eyes.
    View scene() const { return session().room ? session().room->scene() : game(); }

    // Opens the screen for a talk, a talent or an offer that the game is waiting on.
    void open_pending_choice() {
        const View view = game();
        session().display.follow(session(), scene(), session().log);
        // They keep still during a walk.
        if (session().can.touch && (buttons_.empty() || !session().controller->in_auto_action()))
            buttons_ = fitting_buttons();
        if (session().controller->in_auto_action() || session().controller->seat().bar()) return;
        if (view.prompt() != nullptr) session().open(screen_for_prompt(session()));
        else if (view.dialogue()) session().open(dialogue_screen(session()));
        else if (session().controller->feedback().take_talent_offer() && session().can.guidance &&
                 !view.talent_choices().empty() && !view.battle())
            session().open(talent_screen(session()));
        else if (session().can.guidance && take_new_offer(view)) session().open(offer_screen(session()));
    }

    void draw_animation_and_hints(Buffer& buffer) const {
        if (&session().stack.top() != this) return;
        session().controller->feedback().animation().draw(buffer, session().preferences.theme(), scene(),
                                                          session().display);
        draw_bottom_row(buffer);
        if (const std::optional<Point> cell = hovered_cell()) draw_hover(buffer, session(), scene(), *cell);
    }

private:
    // The player watches, or waits to be let in or helped up.
    bool is_idle() const {
        return session().room && (session().controller->seat().bar() || (game().health() == 0 && !game().ending()));
    }

    std::optional<Point> hovered_cell() const {
        if (!pointer_ || warning_ || is_idle() || session().controller->in_auto_action()) return std::nullopt;
        const std::optional<Point> cell = session().display.cell_at(*pointer_);
        return cell && game().known()[*cell] ? cell : std::nullopt;
    }

    TouchButtons fitting_buttons() const {
        if (is_idle()) return buttons_while_idle(session());
        if (!warning_) return map_buttons(session(), game());
        // A finger that taps on must not pass the warning unread.
        return {button(session(), "button.cancel", Key{0, Special::escape}, ButtonKind::main),
                button(session(), "button.anyway", Key{0, Special::enter})};
    }

    // The room's status leads the hints, or takes their place where they have little room.
    void draw_bottom_row(Buffer& buffer) const {
        const std::optional<std::string> status = session().room && !warning_ ? room_status(session()) : std::nullopt;
        std::vector<KeyHint> hints = fitting_hints();
        if (warning_ && !is_idle()) draw_question(buffer, session(), *warning_);
        const bool stands_alone = session().can.touch || session().viewport.is_narrow();
        if (status && !stands_alone) hints.insert(hints.begin(), {*status, {}});
        draw_hints(buffer, session(), hints);
        if (status && stands_alone) draw_notice(buffer, session(), *status, Role::key);
        else if (session().can.touch && !warning_ && !is_idle() && session().display.marked_hero())
            draw_notice(buffer, session(), advice_on_threat(), Role::danger);
    }

    const std::string& advice_on_threat() const {
        return session().word(text::escape_steps(game()).empty() ? "hint.no_way_out" : "hint.step_aside");
    }

    std::vector<KeyHint> fitting_hints() const {
        std::vector<KeyHint> hints;
        if (is_idle()) {
            for (KeyHint& hint : hints_while_idle(session())) hints.push_back(std::move(hint));
        } else if (warning_) {
            hints.push_back({key_label(session(), {0, Special::enter}), session().word("hint.fight_anyway")});
            if (!session().viewport.is_narrow()) hints.push_back({{}, session().word("hint.or_another_key")});
        } else if (count_) {
            hints.push_back({*count_ + '_', session().word("hint.count")});
        } else if (session().controller->in_auto_action()) {
            hints.push_back({{}, session().word("hint.interrupt")});
        } else {
            std::vector<std::string_view> lines = fitting_lines(game());
            if (session().room) add_party_lines(session(), lines);
            if (session().display.marked_hero()) hints.push_back({advice_on_threat(), {}});
            if (const auto nearby =
                    session().can.keys && line_underfoot(game()).empty() ? thing_nearby(game()) : std::nullopt)
                hints.push_back({key_label(session(), {0, Special::enter}), session().word(nearby->hint)});
            hints.reserve(hints.size() + lines.size());
            for (const std::string_view line : lines) hints.push_back(hint_for(session(), line));
        }
        return hints;
    }

    std::optional<Action> next_blow() const {
        const autoplay::Next next = session().controller->next_blow();
        return std::holds_alternative<Action>(next) ? std::optional{std::get<Action>(next)} : std::nullopt;
    }

    // Each offer is shown unasked once, when it can be walked to in peace.
    bool take_new_offer(const View& view) {
        if (!view.offer_cells().any()) return false;
        for (const SeenFloorItem& lying : view.offers()) {
            const std::pair offer{view.place(), lying.offer};
            if (contains(offers_shown_, offer) || !view.sees(lying.at) || !is_left_in_peace(view) ||
                !can_walk_to(view, lying.at))
                continue;
            offers_shown_.push_back(offer);
            return true;
        }
        return false;
    }

    std::vector<std::pair<PlaceId, int>> offers_shown_;
    std::optional<std::string> count_;  // The digits of a count being typed.
    std::optional<std::string> warning_;
    std::optional<Point> pointer_;  // In the buffer.
    TouchButtons buttons_;
    bool accepts_low_health_ = false;
};

class BattleScreen final : public MapInputScreen {
public:
    BattleScreen(Session& session, ReplyTo<event::BattleEnded> reply_to)
        : MapInputScreen(session), reply_to_(std::move(reply_to)) {}

    std::string_view name() const override { return "battle"; }
    bool see_through() const override { return true; }

    void draw(Buffer& buffer) const override { draw_animation_and_hints(buffer); }

    void update() override {
        const std::optional<event::BattleEnded> result = session().controller->feedback().take_battle_result();
        if (game().battle() && !game().ending()) open_pending_choice();
        else if (result) session().stack.pop(reply_to_, *result);
        else session().close();
    }

private:
    ReplyTo<event::BattleEnded> reply_to_;
};

class MapScreen final : public MapInputScreen {
public:
    using MapInputScreen::MapInputScreen;

    std::string_view name() const override { return "map"; }

    void draw(Buffer& buffer) const override {
        const View view = game();
        const MapDisplay& display = session().display;
        display.draw(buffer, session(), scene(), session().log);
        if (session().room) draw_marks(buffer, session());
        if (session().room && session().room->looks_on())
            draw_watched_canvas(buffer, session(), scene(), display.map_area());
        if (last_battle_ && !view.battle() && !session().viewport.is_compact())
            Sidebar(buffer, session(), view, display.sidebar_area()).draw_battle_result(last_battle_->result);
        draw_animation_and_hints(buffer);
    }

    void update() override {
        const View view = game();
        // A battle can be over in the turn that it began, with no screen to bring its result.
        if (std::optional<event::BattleEnded> result = session().controller->feedback().take_battle_result())
            show_result(std::move(*result));
        if (last_battle_ && last_battle_->turn != view.turn()) last_battle_.reset();

        if (view.ending()) {
            if (!session().controller->in_auto_action()) session().open(end_screen(session()));
        } else if (view.battle()) {
            session().open<BattleScreen>([this](event::BattleEnded result) { show_result(std::move(result)); });
        } else {
            open_pending_choice();
        }
    }

private:
    struct LastBattle {
        event::BattleEnded result;
        Turn turn = 0;
    };

    void show_result(event::BattleEnded result) {
        if (result.result != BattleResult::died) last_battle_ = {std::move(result), game().turn()};
    }

    std::optional<LastBattle> last_battle_;
};

}  // namespace

std::unique_ptr<Screen> map_screen(Session& session) { return std::make_unique<MapScreen>(session); }

}  // namespace ark::ui
