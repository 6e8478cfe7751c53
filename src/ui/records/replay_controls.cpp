#include <fmt/format.h>

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/menu.hpp"
#include "ui/records/replay_screen.hpp"
#include "ui/sharing/shareable.hpp"
#include "ui/touch/buttons.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui::records {

namespace {

constexpr int largest_count = 100'000'000;
constexpr int commands_per_page = 100;

constexpr text::Word counted_word(std::string_view id, bool optional, int least = 1, int most = largest_count) {
    return {id, text::Takes::number, optional, least, most};
}

constexpr Key special_key(Special special) { return {.special = special}; }

bool toggles_looking(const Session& session, Key key) {
    return key == Key{U'x'} || session.preferences.keymap().line_of(key) == "examine";
}

class ReplayHelp final : public Menu {
public:
    ReplayHelp(Session& session, Page page) : Menu(session), page_(std::move(page)) {}

    std::string_view name() const override { return "help"; }
    Reply handle(const text::Request& /*request*/) override { return Reply::unknown; }

protected:
    Page contents() const override { return page_; }

private:
    Page page_;
};

// On a touch screen, the controls that have no button. It closes, and the viewer beneath obeys.
class ReplayMenu final : public Menu {
public:
    ReplayMenu(Session& session, Page page, Screen& viewer) : Menu(session), page_(std::move(page)), viewer_(&viewer) {}

    std::string_view name() const override { return "menu"; }
    std::span<const text::Word> commands() const override { return viewer_->commands(); }

    Reply handle(const text::Request& request) override {
        session().close();
        if (said(request, "back") == nullptr)
            session().stack.then([viewer = viewer_, request] { viewer->handle(request); });
        return Reply::done;
    }

protected:
    Page contents() const override { return page_; }

private:
    Page page_;
    Screen* viewer_;
};

}  // namespace

std::span<const ReplayScreen::Control> ReplayScreen::controls() {
    using Self = ReplayScreen;
    using Number = std::optional<int>;
    constexpr auto always = [](const Self&) { return true; };
    constexpr auto needs_number = [](const Self&) { return false; };
    constexpr auto before_last = [](const Self& self) { return !self.at_last(); };
    constexpr auto after_first = [](const Self& self) { return !self.at_first(); };

    static const std::vector<Control> all{
        {{"play"}, "play", {U' '}, [](Self& self, Number) { return self.play(); }, before_last},
        {{"pause"}, "pause", {U' '}, [](Self& self, Number) { return self.pause(); }, always},
        {counted_word("forward", true), "forward", special_key(Special::right),
         [](Self& self, Number count) { return self.step(count.value_or(1)); }, before_last},
        {counted_word("rewind", true), "rewind", special_key(Special::left),
         [](Self& self, Number count) { return self.rewind(count.value_or(1)); }, after_first},
        {{"faster"},
         "faster",
         special_key(Special::up),
         [](Self& self, Number) { return self.pace(self.pacer_.faster()); },
         always},
        {{"slower"},
         "slower",
         special_key(Special::down),
         [](Self& self, Number) { return self.pace(self.pacer_.slower()); },
         always},
        {counted_word("speed", false, Pacer::slowest, Pacer::fastest),
         "speed",
         {U'v'},
         [](Self& self, Number speed) { return self.pace(speed.value_or(1)); },
         needs_number},
        {counted_word("turn", false, 0),
         "turn",
         {U't'},
         [](Self& self, Number turn) { return self.go_to_turn(turn.value_or(0)); },
         needs_number},
        {counted_word("depth", false),
         "depth",
         {U'g'},
         [](Self& self, Number depth) { return self.go_to_depth(depth.value_or(1)); },
         needs_number},
        {{"next_battle"},
         "next battle",
         {U'n'},
         [](Self& self, Number) { return self.go_to(self.next_battle(), "records.replay.no_later_battle"); },
         [](const Self& self) { return self.next_battle().has_value(); }},
        {{"previous_battle"},
         "previous battle",
         {U'p'},
         [](Self& self, Number) { return self.go_to(self.previous_battle(), "records.replay.no_earlier_battle"); },
         [](const Self& self) { return self.previous_battle().has_value(); }},
        {{"beginning"},
         "beginning",
         special_key(Special::home),
         [](Self& self, Number) { return self.go_to(self.replay_.first(), {}); },
         always},
        {{"end"},
         "end",
         special_key(Special::end),
         [](Self& self, Number) { return self.go_to(self.replay_.last(), {}); },
         always},
        {{"take_over"},
         "take over",
         {U'o'},
         [](Self& self, Number) { return self.take_over(); },
         [](const Self& self) { return !self.shown().ending(); }},
        {{"share"}, "share", {U'L'}, nullptr, [](const Self& self) { return self.session().can.guidance; }},
        {{"help"}, "help", {U'?'}, [](Self& self, Number) { return self.show_help(); }, always},
        {{"back"}, "back", special_key(Special::escape), [](Self& self, Number) { return self.leave(); }, always},
    };
    return all;
}

std::span<const text::Word> ReplayScreen::commands() const {
    static const std::vector<text::Word> all = [] {
        std::vector<text::Word> words;
        for (const Control& control : controls()) words.push_back(control.word);
        for (const text::Word& word : sharing_words)
            if (find_by(words, &text::Word::id, word.id) == nullptr) words.push_back(word);
        return words;
    }();
    return all;
}

std::vector<std::string> ReplayScreen::legal() const {
    std::vector<std::string> lines{"look"};
    for (const Control& control : controls())
        if (control.is_legal(*this)) lines.emplace_back(control.line);
    return lines;
}

TouchButtons ReplayScreen::buttons() const {
    return {playing_ ? button(session(), "records.hint.pause", "pause", ButtonKind::main)
                     : button(session(), "records.hint.play", "play", ButtonKind::main),
            button(session(), "button.step_back", "rewind"), button(session(), "button.step_on", "forward"),
            button(session(), "button.more", "help", ButtonKind::more), back_button(session())};
}

Reply ReplayScreen::show_controls() {
    constexpr std::array<std::string_view, 6> on_buttons{"play", "pause", "forward", "rewind", "help", "back"};
    Page page{session().word("button.more")};
    for (const Control& control : controls()) {
        if (contains(on_buttons, control.word.id)) continue;
        const bool asks = control.word.takes == text::Takes::number;
        page.choices.push_back({.label = action_label(session(), control.word.id),
                                .line = std::string{control.line},
                                .enabled = asks || control.is_legal(*this),
                                .opens_prompt = asks});
    }
    return session().open<ReplayMenu>(std::move(page), *this);
}

Reply ReplayScreen::show_help() {
    playing_ = false;
    if (session().can.touch) return show_controls();
    const text::Language& language = session().language();
    Page page{language.say("records.replay.help")};
    for (const Control& control : controls()) {
        const std::string key = fmt::format("records.replay.does.{}", control.word.id);
        if (!language.has(key)) continue;
        const std::string_view number = control.word.takes == text::Takes::number ? " N" : "";
        const std::string pressed = session().can.keys ? fmt::format("[{}] ", key_label(session(), control.key)) : "";
        page.text.push_back(
            fmt::format("{}{}{}: {}", pressed, text::spelling(language, control.word.id), number, language.say(key)));
    }
    page.text.push_back(language.say(session().can.keys ? "records.replay.more_keys" : "records.replay.more_lines"));
    return session().open<ReplayHelp>(std::move(page));
}

MappedLine ReplayScreen::press(Key key) {
    if (cursor_) return move_cursor(key, *cursor_);
    if (key == Key{U' '}) return {playing_ ? "pause" : "play"};
    if (toggles_looking(session(), key)) {
        playing_ = false;
        cursor_ = shown().at();
        return {};
    }
    if (key == Key{U'+'} || key == Key{U'-'}) return {key.character == U'+' ? "faster" : "slower"};
    if (key == Key{U'q'}) return {"quit"};
    if (key.special == Special::page_down) return {fmt::format("forward {}", commands_per_page)};
    if (key.special == Special::page_up) return {fmt::format("rewind {}", commands_per_page)};

    const std::span<const Control> all = controls();
    if (const Control* control = find_by(all, &Control::key, key)) {
        if (control->word.takes == text::Takes::nothing || control->word.optional) return {std::string(control->line)};
        playing_ = false;
        return {fmt::format("{} ", text::spelling(session().language(), control->word.id)), true};
    }
    // Whichever keys walk on the map stand in for the arrows.
    const std::optional<Direction> direction = session().preferences.keymap().direction_of(key);
    if (direction == Direction::east || direction == Direction::west)
        return {direction == Direction::east ? "forward" : "rewind"};
    if (direction == Direction::north || direction == Direction::south)
        return {direction == Direction::north ? "faster" : "slower"};
    return {};
}

MappedLine ReplayScreen::move_cursor(Key key, Point cursor) {
    const View view = shown();
    if (key.special == Special::enter) return {fmt::format("look {} {}", cursor.x, cursor.y)};
    if (key.special == Special::escape || toggles_looking(session(), key)) {
        cursor_.reset();
    } else if (key.special == Special::tab) {
        std::vector<Point> stops{view.at()};
        for (const SeenActor& actor : view.actors()) stops.push_back(actor.at);
        const auto here = static_cast<std::size_t>(std::find(stops.begin(), stops.end(), cursor) - stops.begin());
        cursor_ = stops[(here + 1) % stops.size()];
    } else if (const auto direction = session().preferences.keymap().direction_of(key);
               direction && view.size().contains(cursor + *direction)) {
        cursor_ = cursor + *direction;
    }
    return {};
}

MappedLine ReplayScreen::click(input::Click click) {
    if (click.button == Button::wheel_up || click.button == Button::wheel_down)
        return {click.button == Button::wheel_up ? "rewind" : "forward"};
    if (const Rect bar = timeline(); bar.contains(click.at))
        return {fmt::format("turn {}",
                            std::int64_t{replay_.last_turn()} * (click.at.x - bar.x) / std::max(1, bar.width - 1))};
    const std::optional<Point> cell = display_.cell_at(click.at);
    return cell ? MappedLine{fmt::format("look {} {}", cell->x, cell->y)} : MappedLine{};
}

}  // namespace ark::ui::records
