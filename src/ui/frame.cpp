#include "ui/frame.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/play/controller.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/room/room_play.hpp"

namespace ark::ui {
namespace {

void draw_too_small(Buffer& buffer, const Session& session) {
    const Size size = buffer.size();
    if (size.width < 1) return;
    const std::string notice = session.language().say(
        "screen.too_small", {{"width", least_narrow_size.width}, {"height", least_narrow_size.height}});
    const std::vector<std::string_view> lines = text::wrap(notice, size.width);
    int y = std::max(0, (size.height - count_of(lines)) / 2);
    for (const std::string_view line : lines)
        buffer.print({(size.width - text::width(line)) / 2, y++}, line, session.preferences.theme()[Role::plain],
                     size.width);
}

bool is_listed_as_legal(std::string_view line) {
    const auto is = [line](std::string_view word) {
        return line.starts_with(word) && (line.size() == word.size() || line[word.size()] == ' ');
    };
    return !is("quit") && !is("save") && !is("load") && !is("menu");
}

}  // namespace

const Buffer& Frame::cells() const {
    buffer_->reset(session_->viewport.window, session_->preferences.theme()[Role::plain]);
    auto screens = session_->stack.screens();
    while (session_->can.panels && !screens.empty() && screens.back()->page_tells_all())
        screens = screens.first(screens.size() - 1);
    if (!session_->viewport.fits()) {
        draw_too_small(*buffer_, *session_);
    } else if (!screens.empty()) {
        std::size_t lowest = screens.size() - 1;
        while (lowest > 0 && screens[lowest]->see_through()) --lowest;
        for (const auto& screen : screens.subspan(lowest)) screen->draw(*buffer_);
    }
    return *buffer_;
}

std::vector<std::string_view> Frame::screens() const {
    std::vector<std::string_view> names;
    for (const auto& screen : session_->stack.screens()) names.push_back(screen->name());
    return names;
}

bool Frame::is_last() const { return session_->stack.empty(); }
bool Frame::follows_turn() const { return session_->log.tells_of_turn(); }
std::optional<View> Frame::view() const { return shown_view(*session_); }

std::optional<View> Frame::scene() const {
    return session_->room && session_->controller && !session_->stack.holds("replay") ? session_->room->scene()
                                                                                      : view();
}

bool Frame::looks_on() const {
    const std::optional<View> shown = session_->room ? scene() : std::nullopt;
    return shown && shown->hero_id() != session_->room->own_hero();
}

std::optional<std::uint64_t> Frame::hash() const {
    std::optional<std::uint64_t> shown;
    for (const auto& screen : session_->stack.screens())
        if (const auto own = screen->hash()) shown = own;
    return shown || !session_->controller ? shown : session_->controller->seat().hash();
}

std::vector<std::string> Frame::legal() const {
    if (session_->stack.empty()) return {};
    std::vector<std::string> lines = session_->stack.top().legal();
    std::erase_if(lines, [](const std::string& line) { return !is_listed_as_legal(line); });
    if (!session_->can.leaving)
        std::erase_if(lines, [this](const std::string& line) { return is_barred(*session_, line); });
    return lines;
}

std::optional<Page> Frame::page() const {
    return session_->stack.empty() ? std::nullopt : session_->stack.top().page();
}

bool Frame::page_tells_all() const { return !is_last() && session_->stack.top().page_tells_all(); }
TouchButtons Frame::buttons() const { return is_last() ? TouchButtons{} : session_->stack.top().buttons(); }
bool Frame::takes_directions() const { return !is_last() && session_->stack.top().takes_directions(); }

std::optional<View> shown_view(const Session& session) {
    std::optional<View> shown = session.view();
    for (const auto& screen : session.stack.screens())
        if (const auto own = screen->view()) shown = own;
    return shown;
}

bool shows_own_game(const Session& session) {
    return session.controller &&
           std::ranges::none_of(session.stack.screens(), [](const auto& screen) { return screen->view().has_value(); });
}

std::vector<std::string> read_aloud(const Session& session, const Page& page) {
    std::vector<std::string> lines{page.title};
    lines.insert(lines.end(), page.text.begin(), page.text.end());
    for (const NamedValue& pair : page.table) lines.push_back(pair.name + ": " + pair.value);
    int number = 0;
    std::string_view group;
    for (const Choice& choice : page.choices) {
        if (std::exchange(group, choice.group) != choice.group) lines.push_back(choice.group);
        std::string line = std::to_string(++number) + ". " + choice.label;
        if (!choice.value.empty()) line += ", " + choice.value;
        if (!choice.enabled) line += ", " + session.word("screen.unavailable");
        if (!choice.detail.empty()) line += ". " + choice.detail;
        lines.push_back(std::move(line));
    }
    std::erase(lines, "");
    return lines;
}

}  // namespace ark::ui
