#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "text/narration/surroundings.hpp"
#include "text/narration/warnings.hpp"
#include "text/unicode.hpp"
#include "ui/draw/column.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/common/cursor_screen.hpp"
#include "ui/screens/screens.hpp"

// Aiming an action with the cursor.
namespace ark::ui {
namespace {

// For a power that only moves the hero: the safe cell that it reaches furthest from any foe.
std::optional<Point> refuge_of(const View& view, const Action& action) {
    const Effects* effects = view.effects_of(action);
    if (effects == nullptr || effects->size() != 1 || !std::holds_alternative<effect::Dash>(effects->front().do_))
        return std::nullopt;
    const std::vector<Threat> threats = view.threats();
    const std::vector<SeenActor> actors = view.actors();
    std::optional<Point> best;
    int best_gap = 0;
    for (const Point cell : text::cells_in_sight(view)) {
        if (!view.is_safe(cell) || view.content()[view.remembered()[cell]].is.has(Ground::solid) ||
            view.actor_at(cell) || find_by(threats, &Threat::at, cell) != nullptr ||
            !view.check(text::aimed_at(action, cell)).accepted())
            continue;
        int gap = max_map_side;
        for (const SeenActor& actor : actors) gap = actor.is_foe() ? std::min(gap, distance(cell, actor.at)) : gap;
        if (gap <= best_gap) continue;
        best_gap = gap;
        best = cell;
    }
    return best;
}

class TargetScreen final : public CursorScreen {
public:
    TargetScreen(Session& session, const Action& action)
        : CursorScreen(session), action_(action), effect_(text::describe_action(session.language(), game(), action)) {
        const View view = game();
        if (const std::optional<Point> refuge = refuge_of(view, action))
            add_stop(*refuge, text::glance(session.language(), view, *refuge));
        for (const SeenActor& actor : text::creatures_by_distance(view))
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
    TouchButtons buttons() const override { return cursor_buttons("hint.fire"); }

    void update() override {
        const int rows =
            session().viewport.is_narrow() ? count_of(rows_of_text()) + std::min(session().log.fresh_rows(), 1) : 0;
        // It only grows, or the map would move between two taps.
        log_rows_ = std::max(log_rows_, rows);
        session().display.follow(session(), game(), session().log, {.focus = cursor(), .log_rows = log_rows_});
    }

    std::optional<Page> page() const override {
        std::optional<Page> page = CursorScreen::page();
        if (const auto outlook = verdict()) page->add(*outlook);
        page->add({effect_});
        page->covers = covered();
        return page;
    }

    void draw(Buffer& buffer) const override {
        const View view = game();
        const MapDisplay& display = session().display;
        const Theme& theme = session().preferences.theme();
        for (const Point cell : covered()) display.mark(buffer, cell, theme[Role::aim], view.actor_at(cell) ? 0 : U'*');

        const Rect& log = display.log_area();
        buffer.fill(log, U' ', theme[Role::plain]);
        int y = log.y;
        for (const StyledText& row : rows_of_text())
            if (y < log.bottom()) buffer.print({log.x, y++}, row.text, row.style, log.width);
        draw_log(buffer, session(), session().log,
                 {log.x, log.bottom() - 1, log.width, std::min(session().log.fresh_rows(), y < log.bottom() ? 1 : 0)});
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
        const auto one_of = [&](Letter letter) {
            // In a shared game the item can go while it is being aimed.
            if (!view.pack_item(letter)) return std::string{};
            SeenItem item = view.pack_item(letter)->item;
            item.count = 1;
            return text::label(language, item);
        };
        const std::string what = std::visit(
            Overloaded{[&](const action::Cast& cast) { return text::label(language, Spell{cast.form, cast.element}); },
                       [&](const action::Skill& skill) { return language.name(skill.ability); },
                       [&](const action::Use& use) { return one_of(use.item); },
                       [&](const action::Throw& toss) { return one_of(toss.item); },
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
        return session().controller->take(text::request::Act{action});
    }

    // The key that began an aim also ends it.
    MappedLine other_key(std::string_view line) const override {
        return !line.empty() && confirmed().starts_with(line) ? MappedLine{confirmed()} : MappedLine{};
    }

private:
    Action aimed(Point cell) const { return text::aimed_at(action_, cell); }

    std::vector<StyledText> rows_of_text() const {
        const Theme& theme = session().preferences.theme();
        const text::Message outlook =
            verdict().value_or(text::Message{text::glance(session().language(), game(), cursor())});
        const int width = session().viewport.size().width;
        // The list that led here had all of it, and a small map needs the rows.
        const bool is_brief = session().viewport.is_narrow();
        const std::string effect = is_brief ? text::shorten(effect_, width * 3 / 2) : effect_;
        std::vector<StyledText> rows;
        for (const StyledText& part : {StyledText{title(), theme[Role::title]},
                                       {outlook.text, theme[outlook.tone]},
                                       {effect, theme[text::Tone::quiet]}})
            for (const std::string_view line : text::wrap(part.text, width))
                rows.push_back({std::string{line}, part.style});
        return rows;
    }

    std::vector<Point> covered() const {
        const Action action = aimed(cursor());
        return game().check(action).accepted() ? game().preview(action) : std::vector<Point>{};
    }

    // None if it would reach nobody but the one under the cursor.
    std::optional<text::Message> verdict() const {
        const View view = game();
        const text::Language& language = session().language();
        const Action action = aimed(cursor());
        if (const auto refusal = view.check(action).refusal; refusal && cursor() != view.at())
            return text::Message{text::explain(language, view, action, *refusal), text::Tone::bad};
        const std::vector<Point> cells = covered();
        if (const auto warning = view.warning(action))
            return text::Message{text::describe_warning(language, view, action, *warning), text::Tone::danger};

        std::vector<SeenActor> reached = text::creatures_by_distance(view);
        std::erase_if(reached, [&](const SeenActor& actor) { return !contains(cells, actor.at); });
        if (reached.empty() || (reached.size() == 1 && reached.front().at == cursor())) return std::nullopt;
        std::vector<std::string> names;
        for (const SeenActor& actor : reached) {
            text::Thing kind = text::thing_of(language, view, actor);
            if (actor.kind) kind.count = static_cast<int>(std::ranges::count(reached, actor.kind, &SeenActor::kind));
            add_once(names, text::inflect(kind));
        }
        return text::Message{language.say("screen.target.reaches", {{"names", language.all_of(names)}})};
    }

    Action action_;
    std::string effect_;
    int log_rows_ = 0;
};

}  // namespace

std::unique_ptr<Screen> target_screen(Session& session, const Action& action) {
    return std::make_unique<TargetScreen>(session, action);
}

}  // namespace ark::ui
