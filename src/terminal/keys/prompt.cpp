#include "terminal/keys/prompt.hpp"

#include <algorithm>

#include "text/commands/parser.hpp"
#include "text/unicode.hpp"

namespace ark::terminal {
namespace {

constexpr char32_t with_control(char letter) { return static_cast<char32_t>(letter - 'a' + 1); }

// The shell's editing keys that have a twin among the special ones.
ui::Special editing_twin(ui::Key key) {
    switch (key.character) {
        case with_control('a'): return ui::Special::home;
        case with_control('e'): return ui::Special::end;
        case with_control('b'): return ui::Special::left;
        case with_control('f'): return ui::Special::right;
        case with_control('p'): return ui::Special::up;
        case with_control('n'): return ui::Special::down;
        case with_control('d'): return ui::Special::delete_;
        case with_control('g'): return ui::Special::escape;
        default: return key.special;
    }
}

std::string_view common_start(const std::vector<std::string>& lines) {
    const std::string_view first = lines.front();
    std::size_t length = first.size();
    for (const std::string& line : lines) {
        const auto differs = std::mismatch(first.begin(), first.end(), line.begin(), line.end());
        length = std::min(length, static_cast<std::size_t>(differs.first - first.begin()));
    }
    while (length > 0 && length < first.size() && is_continuation(first[length])) --length;
    return first.substr(0, length);
}

}  // namespace

void Prompt::open(std::string_view start, ui::Completer complete) {
    open_ = true;
    completer_ = std::move(complete);
    completions_.clear();
    recalled_ = history_.size();
    replace_all(std::string{start});
}

std::optional<std::string> Prompt::press(ui::Key key) {
    using enum ui::Special;
    const ui::Special special = editing_twin(key);
    if (special != tab && special != back_tab) completions_.clear();
    switch (special) {
        case enter: return submit();
        case escape: open_ = false; break;
        case tab: complete(1); break;
        case back_tab: complete(-1); break;
        case up: recall(-1); break;
        case down: recall(1); break;
        case left: cursor_ = before(cursor_); break;
        case right: cursor_ = after(cursor_); break;
        case home: cursor_ = 0; break;
        case end: cursor_ = text_.size(); break;
        case delete_: erase(cursor_, after(cursor_)); break;
        case backspace:
            open_ = !text_.empty();
            erase(before(cursor_), cursor_);
            break;
        default: edit(key);
    }
    return std::nullopt;
}

void Prompt::edit(ui::Key key) {
    if (key.character == with_control('u')) erase(0, cursor_);
    if (key.character == with_control('k')) erase(cursor_, text_.size());
    if (key.character == with_control('w')) erase(word_start(), cursor_);
    if (key.character < U' ') return;
    std::string typed;
    text::append_character(typed, key.character);
    insert(text::printable(typed));
}

void Prompt::paste(std::string_view pasted) {
    completions_.clear();
    pasted = pasted.substr(0, text::longest_line);
    insert(text::printable(pasted.substr(0, pasted.find_last_not_of("\r\n") + 1)));
}

std::optional<std::string> Prompt::submit() {
    open_ = false;
    if (text::is_skipped(text_)) return std::nullopt;
    std::erase(history_, text_);
    if (history_.size() == most_history) history_.erase(history_.begin());
    history_.push_back(text_);
    return text_;
}

void Prompt::insert(std::string_view text) {
    if (text_.size() + text.size() > text::longest_line) return;
    text_.insert(cursor_, text);
    cursor_ += text.size();
}

void Prompt::erase(std::size_t from, std::size_t to) {
    text_.erase(from, to - from);
    cursor_ = from;
}

void Prompt::replace_all(std::string text) {
    text_ = std::move(text);
    cursor_ = text_.size();
}

void Prompt::recall(int step) {
    if (recalled_ == (step < 0 ? 0 : history_.size())) return;
    if (recalled_ == history_.size()) draft_ = text_;
    recalled_ += step;
    replace_all(recalled_ == history_.size() ? draft_ : history_[recalled_]);
}

// The first Tab writes what all the candidates share and lists them; later ones go round the list.
void Prompt::complete(int step) {
    if (completions_.empty()) {
        completions_ = completer_(text_);
        chosen_.reset();
        if (completions_.empty()) return;
        const std::string_view shared = common_start(completions_);
        if (completions_.size() == 1 || shared.size() > text_.size()) replace_all(std::string{shared});
        if (completions_.size() == 1) completions_.clear();
        return;
    }
    const std::size_t count = completions_.size();
    chosen_ = (chosen_.value_or(step > 0 ? count - 1 : 0) + count + step) % count;
    replace_all(completions_[*chosen_]);
}

// These two move by a character together with its marks.
std::size_t Prompt::before(std::size_t position) const {
    while (position > 0) {
        if (is_continuation(text_[--position])) continue;
        std::string_view rest = std::string_view{text_}.substr(position);
        if (text::width(text::take_character(rest)) > 0) break;
    }
    return position;
}

std::size_t Prompt::after(std::size_t position) const {
    std::string_view rest = std::string_view{text_}.substr(position);
    if (!rest.empty()) text::take_character(rest);
    for (std::string_view ahead = rest; !ahead.empty() && text::width(text::take_character(ahead)) == 0;) rest = ahead;
    return text_.size() - rest.size();
}

std::size_t Prompt::word_start() const {
    std::size_t start = cursor_;
    while (start > 0 && text_[start - 1] == ' ') --start;
    while (start > 0 && text_[start - 1] != ' ') --start;
    return start;
}

void Prompt::draw(ui::Buffer& buffer, const ui::Theme& theme) const {
    const Size size = buffer.size();
    const int row = size.height - 1;
    const int room = size.width - 2;
    const std::string_view text = text_;

    // A long line scrolls, so that the cursor stays in view.
    std::size_t first = cursor_;
    int column = 0;
    while (first > 0) {
        const std::size_t earlier = before(first);
        const int cells = text::width(text.substr(earlier, first - earlier));
        if (column + cells > room) break;
        column += cells;
        first = earlier;
    }

    buffer.fill({0, row, size.width, 1}, U' ', theme[ui::Role::plain]);
    buffer.put({0, row}, first == 0 ? U':' : U'<', theme[ui::Role::key]);
    buffer.print({1, row}, text::clip(text.substr(first), room), theme[ui::Role::plain], room);
    buffer.cursor = Point{1 + column, row};
    if (!completions_.empty()) draw_completions(buffer, theme);
}

void Prompt::draw_completions(ui::Buffer& buffer, const ui::Theme& theme) const {
    constexpr int gap = 2;
    const Size size = buffer.size();
    const int row = size.height - 2;

    // The words that all of them begin with are on the prompt already.
    const std::size_t shared = common_start(completions_).rfind(' ') + 1;
    const auto label = [&](std::size_t i) { return std::string_view{completions_[i]}.substr(shared); };
    std::size_t first = chosen_.value_or(0);
    for (int used = text::width(label(first)); first > 0; --first) {
        used += text::width(label(first - 1)) + gap;
        if (used >= size.width) break;
    }

    buffer.fill({0, row, size.width, 1}, U' ', theme[ui::Role::plain]);
    int x = 1;
    for (std::size_t i = first; i < completions_.size() && x < size.width; ++i)
        x += buffer.print({x, row}, label(i), theme[i == chosen_ ? ui::Role::selected : ui::Role::quiet],
                          size.width - x) +
             gap;
}

}  // namespace ark::terminal
