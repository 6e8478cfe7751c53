#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/sentences.hpp"
#include "text/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/menu_layout.hpp"
#include "ui/play.hpp"
#include "ui/screens/parts.hpp"
#include "ui/screens/screens.hpp"

// The two screens with a cursor on the map: aiming, and examining.
namespace ark::ui {
namespace {

constexpr auto cursor_words = std::to_array<text::Word>({{"confirm"}});
constexpr int cursor_leap = 5;

class CursorScreen : public Screen {
public:
    using Screen::Screen;

    std::span<const text::Word> words() const override { return cursor_words; }
    Hearing hearing() const override { return Hearing::game_too; }

    std::optional<Page> page() const override {
        Page page{title(), {text::glance(session().language(), game(), cursor_)}};
        for (const Landmark& stop : stops_)
            page.choices.push_back(
                {stop.label, line_for(stop.at), text::bearing(session().language(), game().at(), stop.at)});
        return page;
    }

    std::vector<std::string> legal() const override {
        std::vector<std::string> lines;
        for (const Landmark& stop : stops_) add_once(lines, line_for(stop.at));
        lines.emplace_back("back");
        return lines;
    }

    Gesture press(Key key) override {
        const std::string_view line = session().keymap().line_of(key);
        if (key.special == Special::tab || key.character == U'+') return turned(1);
        if (key.special == Special::back_tab || key.character == U'-') return turned(-1);
        if (key.special == Special::escape) return {"back"};
        if (const auto direction = enum_named<Direction>(line)) return moved(step_of(*direction));
        if (const auto direction = line.starts_with("run ") ? enum_named<Direction>(line.substr(4)) : std::nullopt)
            return moved(step_of(*direction) * cursor_leap);
        if (key.special == Special::enter || key.character == U' ' || line == "wait" || line == "fight")
            return {confirmed()};
        return other_key(line);
    }

    Gesture click(input::Click click) override {
        if (click.button == Button::right) return {"back"};
        if (click.button != Button::left) return turned(click.button == Button::wheel_up ? -1 : 1);
        const std::optional<Point> cell = session().scene().cell_at(click.at);
        if (!cell) return {};
        // The first click shows what the second will do.
        return *cell == cursor_ ? Gesture{confirmed()} : moved(*cell - cursor_);
    }

    std::optional<std::string> expand(std::string_view line) const override {
        for (std::size_t index = 0; index < stops_.size(); ++index)
            if (line == std::to_string(index + 1)) return line_for(stops_[index].at);
        return std::nullopt;
    }

    bool turn(int pages) override {
        if (stops_.empty()) return false;
        const Landmark* here = find_by(stops_, &Landmark::at, cursor_);
        const int index = here != nullptr ? static_cast<int>(here - stops_.data()) + pages : 0;
        cursor_ = stops_[(index + count_of(stops_)) % count_of(stops_)].at;
        return true;
    }

    Reply handle(const text::Request& request) override {
        if (said(request, "confirm") != nullptr) return confirm();
        const auto* act = std::get_if<text::request::Act>(&request);
        const auto* step = act != nullptr && !act->exact ? std::get_if<action::Step>(&act->action) : nullptr;
        if (step == nullptr) return session().play()->take(request);
        moved(step_of(step->direction) * act->times);
        return Reply::done;
    }

protected:
    View game() const { return *session().view(); }
    Point cursor() const { return cursor_; }

    void add_stop(Point cell, std::string label) {
        if (find_by(stops_, &Landmark::at, cell) == nullptr) stops_.push_back({cell, std::move(label)});
    }
    void start_on(std::optional<Point> cell) {
        cursor_ = stops_.empty() ? game().at() : stops_.front().at;
        if (cell) moved(*cell - cursor_);
    }

    void draw_cursor(Buffer& buffer, std::string_view action) const {
        const Scene& scene = session().scene();
        const std::optional<Point> at = scene.on_screen(cursor_);
        scene.mark(buffer, cursor_, session().theme()[Role::cursor]);
        buffer.cursor = at;
        const text::Language& language = session().language();
        if (session().in_terminal()) {
            draw_hints(buffer, session(),
                       std::array{KeyHint{key_label(session(), {0, Special::enter}), session().word(action)},
                                  KeyHint{key_label(session(), {0, Special::tab}), session().word("hint.next")},
                                  KeyHint{{}, session().word("hint.move_cursor")},
                                  KeyHint{key_label(session(), {0, Special::escape}), session().word("hint.back")}});
            return;
        }
        if (at) {
            buffer.put(*at - Point{1, 0}, U'[', {});
            buffer.put(*at + Point{1, 0}, U']', {});
        }
        draw_hints(
            buffer, session(),
            std::array{KeyHint{{}, text::spelling(language, "confirm")}, KeyHint{{}, text::spelling(language, "next")},
                       KeyHint{{}, session().word("hint.a_direction")}, KeyHint{{}, text::spelling(language, "back")}});
    }

    virtual std::string title() const = 0;
    // The line that picks that cell, and the one for the cursor's.
    virtual std::string line_for(Point cell) const = 0;
    virtual std::string confirmed() const = 0;
    virtual Reply confirm() = 0;
    virtual Gesture other_key(std::string_view line) const = 0;

private:
    Gesture moved(Point by) {
        const Size size = game().size();
        cursor_ = {std::clamp(cursor_.x + by.x, 0, size.width - 1), std::clamp(cursor_.y + by.y, 0, size.height - 1)};
        return {};
    }
    Gesture turned(int by) {
        turn(by);
        return {};
    }

    Point cursor_;
    std::vector<Landmark> stops_;
};

class TargetScreen final : public CursorScreen {
public:
    TargetScreen(Session& session, Action action) : CursorScreen(session), action_(std::move(action)) {
        const View view = game();
        const std::vector<SeenActor> actors = text::creatures_by_distance(view);
        for (const SeenActor& actor : actors)
            if (view.check(aimed(actor.at)).accepted())
                add_stop(actor.at, text::label(session.language(), view, actor));
        // A key or a hand is aimed at a door or a lever.
        const std::optional<Aim> aim = view.aim_of(action_);
        if (!aim || aim->range <= 1) {
            for (const Point step : steps) {
                const Point cell = view.at() + step;
                const std::optional<TerrainId> terrain = view.terrain(cell);
                if (terrain && !view.content()[*terrain].is.has(Ground::plain) &&
                    terrain != view.content().tuning.wall && view.check(aimed(cell)).accepted())
                    add_stop(cell, session.language().name(*terrain));
            }
        }
        start_on({});
    }

    std::string_view name() const override { return "target"; }
    bool see_through() const override { return true; }
    void update() override { session().scene().follow(session(), game(), session().log(), cursor()); }

    void draw(Buffer& buffer) const override {
        const View view = game();
        const Scene& scene = session().scene();
        const Theme& theme = session().theme();
        const Action action = aimed(cursor());
        const std::optional<Refusal> refusal = view.check(action).refusal;
        const std::vector<Point> cells = refusal ? std::vector<Point>{} : view.preview(action);
        for (const Point cell : cells) scene.mark(buffer, cell, theme[Role::aim], view.actor_at(cell) ? 0 : U'*');

        text::Message verdict{text::glance(session().language(), view, cursor())};
        if (contains(cells, view.at())) verdict = {session().word("screen.target.hits_you"), text::Tone::danger};
        if (refusal && cursor() != view.at())
            verdict = {text::explain(session().language(), view, action, *refusal), text::Tone::bad};
        const Rect& log = scene.log_area();
        buffer.fill(log, U' ', theme[Role::plain]);
        buffer.print(log.corner(), title(), theme[Role::title], log.width);
        int y = log.y + 1;
        for (const std::string_view line : text::wrap(verdict.text, log.width))
            if (y < log.bottom()) buffer.print({log.x, y++}, line, theme[verdict.tone], log.width);
        draw_log(
            buffer, session(), session().log(),
            {log.x, log.bottom() - 1, log.width, std::min(session().log().fresh_rows(), y < log.bottom() ? 1 : 0)});
        draw_cursor(buffer, "hint.fire");
    }

    // A refused aim leaves the cursor where it is, to be mended.
    Reply handle(const text::Request& request) override {
        const auto* act = std::get_if<text::request::Act>(&request);
        if (act != nullptr && act->action == aimed(cursor())) return confirm();
        return CursorScreen::handle(request);
    }

protected:
    std::string title() const override {
        const text::Language& language = session().language();
        const View view = game();
        const std::string what = std::visit(
            Overloaded{[&](const action::Cast& cast) { return text::label(language, Spell{cast.form, cast.element}); },
                       [&](const action::Skill& skill) { return language.name(skill.ability); },
                       [&](const action::Use& use) { return text::label(language, view.pack_item(use.item)->item); },
                       [&](const action::Throw& one) { return text::label(language, view.pack_item(one.item)->item); },
                       [](const auto&) { return std::string{}; }},
            action_);
        return what.empty() ? session().word("screen.target.where")
                            : language.say("screen.target.title", {{"what", what}});
    }
    std::string line_for(Point cell) const override { return canonical_line(session().content(), aimed(cell)); }
    std::string confirmed() const override { return line_for(cursor()); }

    Reply confirm() override {
        const Action action = aimed(cursor());
        if (const std::optional<Refusal> refusal = game().check(action).refusal)
            return session().refuse(text::explain(session().language(), game(), action, *refusal));
        return session().play()->take(text::request::Act{action});
    }

    // The key that began an aim also ends it.
    Gesture other_key(std::string_view line) const override {
        return !line.empty() && confirmed().starts_with(line) ? Gesture{confirmed()} : Gesture{};
    }

private:
    Action aimed(Point cell) const { return text::aimed_at(action_, cell); }

    Action action_;
};

class ExamineScreen final : public CursorScreen {
public:
    ExamineScreen(Session& session, std::optional<Point> cell) : CursorScreen(session) {
        const View view = game();
        for (const SeenActor& actor : text::creatures_by_distance(view))
            add_stop(actor.at, text::label(session.language(), view, actor));
        const std::vector<Landmark> known = landmarks(session, view);
        for (const bool in_sight : {true, false})
            for (const Landmark& mark : known)
                if (view.sees(mark.at) == in_sight) add_stop(mark.at, mark.label);
        start_on(cell);
        if (!cell && !view.sees(cursor())) start_on(view.at());
    }

    std::string_view name() const override { return "examine"; }

    void update() override {
        const int width = 38 + (session().size().width - least_size.width) / 4;
        session().scene().follow(session(), game(), session().log(), cursor(), width);
    }

    void draw(Buffer& buffer) const override {
        const View view = game();
        const Scene& scene = session().scene();
        scene.draw_map(buffer, session(), view, session().log());
        if (!shows_creature() && session().in_terminal())
            for (const Point cell : bots::route(view, cursor())) scene.mark(buffer, cell, session().theme()[Role::aim]);
        const Page page = page_of(sheet(false));
        MenuLayout(session(), page, scene.sidebar_area(), true, {}).draw(buffer);
        draw_cursor(buffer, shows_creature() ? "hint.details" : "hint.go_there");
    }

protected:
    std::string title() const override { return session().word("screen.entry.examine"); }
    std::string line_for(Point cell) const override { return "examine " + cell_words(cell); }
    std::string confirmed() const override {
        return shows_creature() ? line_for(cursor()) : "travel " + cell_words(cursor());
    }

    Reply confirm() override {
        if (shows_creature()) return session().open(sheet_screen(session(), sheet(true)));
        return session().play()->take(text::request::Travel{cursor()});
    }

    Gesture other_key(std::string_view line) const override {
        if (line == "travel") return {"travel " + cell_words(cursor())};
        return line == "examine" ? Gesture{"back"} : Gesture{};
    }

public:
    // Examining what is under the cursor already shows all of it.
    Reply handle(const text::Request& request) override {
        const auto* word = said(request, "examine");
        const auto* cell = word != nullptr ? std::get_if<Point>(&word->argument) : nullptr;
        if (cell != nullptr && *cell == cursor()) return session().open(sheet_screen(session(), sheet(true)));
        return CursorScreen::handle(request);
    }

private:
    bool shows_creature() const { return game().actor_at(cursor()).has_value(); }

    // In the panel, what matters in a fight comes before the flavour.
    text::Sheet sheet(bool flavour_first) const {
        text::Sheet found = topmost();
        if (!flavour_first && !found.facts.empty() && !found.flavour.empty())
            found.facts.insert(found.facts.end(), {{}, {std::exchange(found.flavour, {}), text::Tone::story}});
        return found;
    }

    text::Sheet topmost() const {
        const View view = game();
        const text::Language& language = session().language();
        if (const std::optional<SeenActor> actor = view.actor_at(cursor()))
            return text::describe(language, view, *actor);
        const std::optional<TerrainId> terrain = view.terrain(cursor());
        if (!terrain) return {session().word("screen.examine.unknown")};

        const std::vector<SeenFloorItem> items = view.items_at(cursor());
        const std::optional<CloudId> cloud = view.cloud(cursor());
        text::Sheet found = cloud ? text::describe(language, *cloud) : text::describe(language, *terrain);
        if (!items.empty()) found = text::describe(language, view, items.back().item);
        if (const std::vector<SeenSpot> spots = view.spots();
            items.empty() && find_by(spots, &SeenSpot::at, cursor()) != nullptr)
            return {text::capitalised(language.name(find_by(spots, &SeenSpot::at, cursor())->spot)),
                    {},
                    text::look(language, view, cursor())};
        found.facts.insert(found.facts.begin(), {text::glance(language, view, cursor()), text::Tone::quiet});
        return found;
    }
};

}  // namespace

std::unique_ptr<Screen> target_screen(Session& session, Action action) {
    return std::make_unique<TargetScreen>(session, std::move(action));
}
std::unique_ptr<Screen> examine_screen(Session& session, std::optional<Point> cell) {
    return std::make_unique<ExamineScreen>(session, cell);
}

}  // namespace ark::ui
