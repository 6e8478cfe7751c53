#include "ui/draw/key_hints.hpp"

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui {
namespace {

constexpr int hint_gap = 2;

}  // namespace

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

std::string key_or_command(const Session& session, std::string_view line) {
    if (session.can.touch) return action_label(session, line);
    if (!session.can.keys) return std::string{text::spelling(session.language(), line)};
    const std::vector<Key> keys = session.preferences.keymap().keys_of(line);
    return keys.empty() ? ':' + std::string{text::spelling(session.language(), line)}
                        : key_label(session, keys.front());
}

KeyHint hint_for(const Session& session, std::string_view line) {
    if (!session.can.keys) return {{}, text::spelling(session.language(), line)};
    return {key_or_command(session, line), session.word("hint.line." + std::string{line})};
}

void draw_notice(Buffer& buffer, const Session& session, std::string_view notice, Role role, int rows_beneath) {
    const Theme& theme = session.preferences.theme();
    const Size size = buffer.size();
    const std::vector<std::string_view> lines = text::wrap(notice, size.width);
    int y = size.height - rows_beneath - count_of(lines);
    for (const std::string_view line : lines) {
        buffer.fill({0, y, size.width, 1}, U' ', theme[Role::plain]);
        buffer.print({0, y++}, line, theme[role], size.width);
    }
}

void draw_hints(Buffer& buffer, const Session& session, std::span<const KeyHint> hints) {
    if (session.can.touch) return;
    const Theme& theme = session.preferences.theme();
    const Size size = buffer.size();
    const auto width_of = [](const KeyHint& hint) {
        return text::width(hint.key) + text::width(hint.label) + (hint.key.empty() || hint.label.empty() ? 0 : 1);
    };
    Point at{0, size.height - 1};
    buffer.fill({0, at.y, size.width, 1}, U' ', theme[Role::plain]);
    // The last is the way out, or to help, so its room is kept.
    const int room_of_last = hints.empty() ? 0 : width_of(hints.back()) + hint_gap;
    for (const KeyHint& hint : hints) {
        const int reserved = &hint == &hints.back() ? 0 : room_of_last;
        if (at.x + width_of(hint) + reserved > size.width) continue;
        if (!hint.key.empty())
            at.x += buffer.print(at, hint.key, theme[Role::key], size.width) + (hint.label.empty() ? 0 : 1);
        at.x += buffer.print(at, hint.label, theme[Role::quiet], size.width);
        if (!session.can.keys && reserved > 0) buffer.put(at, U',', theme[Role::quiet]);
        at.x += hint_gap;
    }
}

}  // namespace ark::ui
