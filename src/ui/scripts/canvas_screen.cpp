#include "text/commands/script_lines.hpp"
#include "text/language/message_key.hpp"
#include "text/script_text.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/scripts/canvas_keys.hpp"
#include "ui/scripts/prompt_mirror.hpp"
#include "ui/scripts/script_screens.hpp"
#include "ui/session/session.hpp"

// A script's own screen. The arrows and Enter are the script's if it has buttons of those names. If not, they choose
// among its buttons, or move a cursor where it takes a click on any cell.
namespace ark::ui {
namespace {

constexpr int most_canvas_log_rows = 4;

MappedLine line_for(const Choice& choice) {
    return {choice.line + (choice.opens_prompt ? " " : ""), choice.opens_prompt};
}

// The middle of what has changed; none if nothing has, or the size.
std::optional<Point> middle_of_changes(const Canvas& before, const Canvas& now) {
    Point sum;
    int count = 0;
    for (int index = 0; before.size == now.size && index < count_of(now.cells); ++index) {
        if (before.cells[index] == now.cells[index]) continue;
        sum = sum + Point{index % now.size.width, index / now.size.width};
        ++count;
    }
    return count > 0 ? std::optional{Point{sum.x / count, sum.y / count}} : std::nullopt;
}

class CanvasScreen final : public Screen {
public:
    explicit CanvasScreen(Session& session) : Screen(session), mirror_(session) {}

    std::string_view name() const override { return "canvas"; }
    bool takes_game_commands() const override { return true; }
    bool takes_directions() const override { return keys().has_arrows(); }
    std::vector<std::string> legal() const override { return mirror_.legal(); }
    Reply handle(const text::Request& request) override { return mirror_.handle(request); }
    std::optional<std::string> take_line_start() override { return mirror_.take_line_start(); }

    void update() override {
        const Prompt before = prompt();
        const PromptMirror::News news = mirror_.update(true);
        if (news == PromptMirror::News::gone) session().close();
        if (news != PromptMirror::News::changed) return;
        if (!has_cursor() && !is_on_the_picture(before)) {
            const auto changed = before.canvas ? middle_of_changes(*before.canvas, canvas()) : std::nullopt;
            focus_ = only_at_sign(canvas()).value_or(changed.value_or(focus_));
        }
        move_focus({});
        select_anew(before);
    }

    void draw(Buffer& buffer) const override {
        layout().draw(buffer);
        draw_log(buffer, session(), session().log, log_area());
        if (&session().stack.top() == this) draw_hints(buffer, session(), hints());
    }

    std::optional<Page> page() const override {
        const text::Language& language = session().language();
        const View view = *session().view();
        Page page{prompt_title(language, view, prompt())};
        // A program has the rows themselves.
        if (!canvas().narration.empty() || session().can.is_for_person())
            page.text = text::picture_in_words(language, view, canvas());
        for (const ScriptText& caption : canvas().captions) page.add({text::story(language, view, caption)});
        if (std::string question = prompt_question(language, view, prompt()); !question.empty())
            page.add({std::move(question), text::Tone::story});
        const bool is_read_aloud = session().can.narration && !session().can.keys;
        if (is_read_aloud && is_typed(prompt().kind))
            page.add({session().word(text::key_of("prompt.how", prompt().kind))});
        else if (is_read_aloud && prompt().kind == PromptKind::input) page.add({buttons_in_words()});
        else page.choices = mirror_.choices();
        page.selected = selected_.value_or(0);
        return page;
    }

    TouchButtons buttons() const override {
        TouchButtons all;
        const CanvasKeys listed = keys();
        for (const Chip& chip : listed.chips()) {
            const Choice& choice = listed.choices()[chip.choice];
            if (all.size() + 2 < most_buttons && !choice.opens_prompt && prompt().kind != PromptKind::choice &&
                !has_cells(chip.choice))
                all.push_back({choice.label, input::Line{choice.line},
                               prompt().kind == PromptKind::pause ? ButtonKind::main : ButtonKind::action});
        }
        if (is_typed(prompt().kind))
            all.push_back({listed.choices()[0].label, Key{0, Special::enter}, ButtonKind::main});
        if (!layout().shows_all()) all.push_back({session().word("prompt.hint.pan"), Key{0, Special::page_down}});
        all.push_back({session().word("prompt.hint.leave"), Key{0, Special::escape}, ButtonKind::back});
        return all;
    }

    MappedLine press(Key key) override {
        const CanvasKeys listed = keys();
        if (const std::optional<int> choice = listed.choice_for(key)) return line_for(listed.choices()[*choice]);
        if (key.special == Special::escape) return {"back"};
        if (key.special == Special::enter || key.character == U' ') {
            if (selected_) return line_for(listed.choices()[*selected_]);
            return has_cursor() ? click_line(focus_) : MappedLine{};
        }
        const std::string_view line = session().preferences.keymap().line_of(key);
        const std::optional<Direction> way = session().preferences.keymap().direction_of(key);
        const bool is_digit = key.character >= U'0' && key.character <= U'9';
        if (key.special == Special::page_up || key.special == Special::page_down)
            turn_pages(key.special == Special::page_up ? -1 : 1);
        else if (key.special == Special::tab) select_next();
        else if (way && !(is_digit && text::has_numbered_buttons(prompt()))) move(*way);
        else if (line == "chat" && session().room) return {"chat ", true};
        else if (line == "help" || line == "quit" || line == "history") return {std::string{line}};
        return {};
    }

    MappedLine click(input::Click click) override {
        if (click.button == Button::wheel_up || click.button == Button::wheel_down)
            turn_pages(click.button == Button::wheel_up ? -1 : 1);
        if (click.button != Button::left) return {};
        const CanvasLayout laid_out = layout();
        if (const std::optional<int> choice = laid_out.choice_at(click.at)) {
            select(*choice);
            return line_for(keys().choices()[*choice]);
        }
        const std::optional<Point> cell = laid_out.cell_at(click.at);
        if (cell && prompt().kind == PromptKind::pause) return line_for(keys().choices()[0]);
        if (!cell || !keys().choice_named(any_click)) return {};
        if (laid_out.shows_all()) focus_ = *cell;
        return click_line(*cell);
    }

    bool hover(std::optional<Point> at) override {
        const std::optional<int> choice = at ? layout().choice_at(*at) : std::nullopt;
        return choice && std::exchange(selected_, choice) != choice;
    }

    // Through a picture that does not fit, as through the lines of a page, and round again.
    bool turn_pages(int pages) override {
        const CanvasLayout before = layout();
        if (before.shows_all()) return false;
        const Size whole = canvas().size;
        const int across = std::max(1, before.window().width / 2);
        const int down = std::max(1, before.window().height / 2);
        const int columns = (whole.width + across - 1) / across;
        const int stops = columns * ((whole.height + down - 1) / down);
        int stop = focus_.y / down * columns + focus_.x / across;
        for (int tries = 0; tries < stops && layout().window().corner() == before.window().corner(); ++tries) {
            stop = (stop + pages + stops) % stops;
            focus_ = {stop % columns * across + across - 1, stop / columns * down + down - 1};
            move_focus({});
        }
        return true;
    }

private:
    const Prompt& prompt() const { return mirror_.prompt(); }
    const Canvas& canvas() const { return *prompt().canvas; }
    CanvasKeys keys() const { return {session(), prompt(), mirror_.choices()}; }
    bool can_select() const { return session().can.selection && !session().can.touch; }
    bool has_cursor() const { return can_select() && keys().choice_named(any_click) && !keys().has_arrows(); }
    bool has_cells(int choice) const {
        return choice < count_of(prompt().choices) && prompt().choices[choice].size.width > 0;
    }
    bool is_on_the_picture(const Prompt& of) const {
        return selected_ && *selected_ < count_of(of.choices) && of.choices[*selected_].size.width > 0;
    }

    MappedLine click_line(Point cell) const { return {canonical_line(session().content(), action::Click{cell})}; }

    Rect log_area() const {
        const Size size = session().viewport.size();
        const int rows = std::min(session().log.fresh_rows(), most_canvas_log_rows);
        return {0, size.height - 1 - rows, size.width, rows};
    }

    CanvasLayout layout() const {
        const Size size = session().viewport.size();
        // The picture stays where it is as messages come and go, if there is room for that.
        const int kept = size.height - canvas().size.height > 2 * most_canvas_log_rows + 2 ? most_canvas_log_rows : 0;
        return {session(),
                *session().view(),
                prompt(),
                keys().chips(),
                {0, 0, size.width, std::min(log_area().y, size.height - 1 - kept)},
                {focus_, can_select() ? selected_ : std::nullopt, has_cursor() && !selected_}};
    }

    void move_focus(Point by) {
        focus_ = {std::clamp(focus_.x + by.x, 0, canvas().size.width - 1),
                  std::clamp(focus_.y + by.y, 0, canvas().size.height - 1)};
    }

    void select(int choice) {
        selected_ = choice;
        if (!has_cells(choice)) return;
        focus_ = prompt().choices[choice].at;
        move_focus({});
    }

    // The same button if it is still there, or else the nearest on the picture.
    void select_anew(const Prompt& before) {
        const CanvasKeys listed = keys();
        const bool was_button = selected_ && before.kind == PromptKind::input;
        selected_ = was_button ? listed.choice_named(before.choices[*selected_].name) : std::nullopt;
        if (selected_ || listed.has_arrows() || listed.choice_named(any_click) || listed.choices().empty()) return;
        const auto rank = [&](int choice) {
            return has_cells(choice) ? distance(prompt().choices[choice].at, focus_) : std::numeric_limits<int>::max();
        };
        selected_ = 0;
        for (int choice = 1; choice < count_of(listed.choices()); ++choice)
            if (rank(choice) < rank(*selected_)) selected_ = choice;
    }

    void select_next() {
        const CanvasLayout laid_out = layout();
        for (int choice = selected_.value_or(-1) + 1; choice < count_of(keys().choices()); ++choice)
            if (laid_out.middle_of(choice)) return select(choice);
        if (std::exchange(selected_, std::nullopt) && !has_cursor()) select_next();
    }

    void move(Direction way) {
        const Point step = step_of(way);
        if (has_cursor()) {
            selected_.reset();
            return move_focus(step);
        }
        const CanvasLayout laid_out = layout();
        const std::optional<Point> from = selected_ ? laid_out.middle_of(*selected_) : std::nullopt;
        std::optional<std::pair<int, int>> best;
        for (int choice = 0; from && choice < count_of(keys().choices()); ++choice) {
            const Point apart = laid_out.middle_of(choice).value_or(*from) - *from;
            const int along = apart.x * step.x + apart.y * step.y;
            const std::pair candidate{along + 3 * std::abs(apart.x * step.y - apart.y * step.x), choice};
            if (along > 0 && (!best || candidate < *best)) best = candidate;
        }
        if (best) select(best->second);
    }

    std::string buttons_in_words() const {
        std::vector<std::string> names;
        for (const Chip& chip : keys().chips()) {
            const std::string name = chip.key.substr(1, chip.key.size() - 2);
            names.push_back(chip.label.empty() ? name : name + " (" + chip.label + ')');
        }
        return session().language().say("prompt.how.input", {{"names", session().language().one_of(names)}});
    }

    std::vector<KeyHint> hints() const {
        const text::Language& language = session().language();
        const bool pans = !layout().shows_all();
        std::vector<KeyHint> all;
        if (!session().can.keys) {
            if (is_typed(prompt().kind)) all.push_back({{}, language.say(text::key_of("prompt.type", prompt().kind))});
            if (pans) all.push_back({{}, text::spelling(language, "next")});
            all.push_back({{}, text::spelling(language, "back")});
            return all;
        }
        const auto label = [this](Special special) { return key_label(session(), {0, special}); };
        const bool has_arrows = keys().has_arrows();
        const std::string gap = session().preferences.theme().is_unicode() ? "" : "/";
        if (has_arrows || has_cursor() || keys().choices().size() > 1)
            all.push_back({label(Special::left) + gap + label(Special::up) + gap + label(Special::down) + gap +
                               label(Special::right),
                           language.say(has_arrows ? "prompt.hint.move" : "hint.select")});
        if ((selected_ || has_cursor()) && !keys().choice_named("enter"))
            all.push_back({label(Special::enter), language.say("hint.choose")});
        if (pans) all.push_back({label(Special::page_down), language.say("prompt.hint.pan")});
        all.push_back({label(Special::escape), language.say("prompt.hint.leave")});
        return all;
    }

    PromptMirror mirror_;
    Point focus_;
    std::optional<int> selected_;
};

}  // namespace

std::unique_ptr<Screen> canvas_screen(Session& session) { return std::make_unique<CanvasScreen>(session); }

}  // namespace ark::ui
