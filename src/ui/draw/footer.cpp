#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/session/session.hpp"

// The rows under the map: the log, a question and the key hints.
namespace ark::ui {
namespace {

constexpr int hint_gap = 2;

void draw_row(Buffer& buffer, const Theme& theme, const Log::Row& row, Point at, bool fresh) {
    const int right = buffer.size().width;
    for (const Log::Piece& piece : row.pieces) {
        const Style style = fresh ? theme[piece.message.tone] : theme[Role::faint];
        at.x += buffer.print(at, piece.message.text, style, right - at.x);
        if (piece.times > 1) at.x += buffer.print(at, piece.counter(), style, right - at.x);
        ++at.x;
    }
}

}  // namespace

void draw_log(Buffer& buffer, const Session& session, const Log& log, Rect area) {
    const Theme& theme = session.preferences.theme();
    const int count = count_of(log.rows());
    // A transcript has the earlier rows already, and could not dim them.
    const int shown = std::min(session.can.repaints ? count : log.fresh_rows(), area.height);
    const bool overflows = area.height > 1 && log.fresh_rows() > area.height;
    for (int back = 1; back <= shown - (overflows ? 1 : 0); ++back)
        draw_row(buffer, theme, log.rows()[count - back], {area.x, area.bottom() - back}, back <= log.fresh_rows());
    if (!overflows) return;

    const std::string how = how_to_give(session, "history");
    buffer.print(
        area.corner(),
        session.language().say("screen.map.earlier", {{"count", log.fresh_rows() - area.height + 1}, {"key", how}}),
        theme[Role::key], area.width);
}

void draw_question(Buffer& buffer, const Session& session, std::string_view question) {
    const Size size = buffer.size();
    const Style style = session.preferences.theme()[Role::cursor];
    const std::vector<std::string_view> lines = text::wrap(question, size.width - 2);
    Point at{0, size.height - 1 - count_of(lines)};
    // A map's log moves up, to keep its newest rows.
    const int remarks = std::max(std::min(session.log.fresh_rows(), 1), at.y - buffer.footer);
    buffer.fill({0, at.y - remarks, size.width, remarks}, U' ', session.preferences.theme()[Role::plain]);
    draw_log(buffer, session, session.log, {0, at.y - remarks, size.width, remarks});
    for (const std::string_view line : lines) {
        buffer.fill({0, at.y, size.width, 1}, U' ', style);
        buffer.cursor = {buffer.print(at, line, style, size.width), at.y};
        ++at.y;
    }
}

std::string key_label(const Session& session, Key key) {
    if (key.character == U' ') return session.word("key.space");
    if (key.special == Special::none) {
        const std::string name = key_name(key);
        return key.character < U' ' ? '^' + text::capitalised(name.substr(name.size() - 1)) : name;
    }
    constexpr std::array<std::string_view, 4> arrows{"↑", "↓", "←", "→"};
    const auto index = static_cast<std::size_t>(key.special) - static_cast<std::size_t>(Special::up);
    std::string name = key.shift ? session.word("key.shift") + '+' : "";
    if (key.special >= Special::f1) return name + text::capitalised(name_of(key.special));
    if (index < arrows.size() && session.preferences.theme().is_unicode()) return name.append(arrows[index]);
    return name + session.word("key." + std::string{name_of(key.special)});
}

std::string how_to_give(const Session& session, std::string_view line) {
    if (!session.can.keys) return std::string{text::spelling(session.language(), line)};
    const std::vector<Key> keys = session.preferences.keymap().keys_of(line);
    return keys.empty() ? ':' + std::string{text::spelling(session.language(), line)}
                        : key_label(session, keys.front());
}

KeyHint hint_for(const Session& session, std::string_view line) {
    if (!session.can.keys) return {{}, text::spelling(session.language(), line)};
    return {how_to_give(session, line), session.word("hint.line." + std::string{line})};
}

void draw_hints(Buffer& buffer, const Session& session, std::span<const KeyHint> hints) {
    const Theme& theme = session.preferences.theme();
    const Size size = buffer.size();
    const auto width_of = [](const KeyHint& hint) {
        return text::width(hint.key) + text::width(hint.label) + (hint.key.empty() || hint.label.empty() ? 0 : 1);
    };
    Point at{0, size.height - 1};
    buffer.fill({0, at.y, size.width, 1}, U' ', theme[Role::plain]);
    for (const KeyHint& hint : hints) {
        // The last is the way out, or to help, so its room is kept.
        const int kept = &hint == &hints.back() ? 0 : width_of(hints.back()) + hint_gap;
        if (at.x + width_of(hint) + kept > size.width) continue;
        if (!hint.key.empty())
            at.x += buffer.print(at, hint.key, theme[Role::key], size.width) + (hint.label.empty() ? 0 : 1);
        at.x += buffer.print(at, hint.label, theme[Role::quiet], size.width);
        if (!session.can.keys && kept > 0) buffer.put(at, U',', theme[Role::quiet]);
        at.x += hint_gap;
    }
}

}  // namespace ark::ui
