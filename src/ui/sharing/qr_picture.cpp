#include "ui/sharing/qr_picture.hpp"

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

// By what the terminal can show, which may be more than the theme uses.
Style black_on_white(const Preferences& preferences) {
    constexpr Ink basic_white = 7;
    if (preferences.colours() >= ColourDepth::full) return {numbered_ink(grey_of(0)), numbered_ink(grey_of(1))};
    if (preferences.colours() == ColourDepth::basic) return {0, basic_white};
    return {.reverse = preferences.settings().theme != ThemeName::light};
}

class InviteCodeScreen final : public Screen {
public:
    using Screen::Screen;

    std::string_view name() const override { return "qr"; }
    std::vector<std::string> legal() const override { return {"back"}; }
    std::optional<Page> page() const override { return Page{session().word("sharing.qr.title"), {link_}}; }
    MappedLine press(Key /*key*/) override { return {"back"}; }
    MappedLine click(input::Click /*click*/) override { return {"back"}; }
    TouchButtons buttons() const override {
        return {{session().word("hint.back"), input::Line{"back"}, ButtonKind::back}};
    }
    Reply handle(const text::Request& /*request*/) override { return Reply::unknown; }

    void update() override {
        link_ = link_to_pass_on(session());
        picture_ = {session(), link_};
        if (!fits()) picture_ = {session(), link_, QrPicture::full_margin / 2};
    }

    void draw(Buffer& buffer) const override {
        const Size room = buffer.size();
        const std::string caption =
            fits() ? link_
                   : session().language().say("sharing.qr.no_room", {{"width", picture_.size().width},
                                                                     {"height", picture_.size().height + 1}});
        std::vector<std::string_view> lines = text::wrap(caption, room.width);
        if (session().room->is_local_only())
            for (const std::string_view line : text::wrap(session().word("room.local_only"), room.width))
                lines.push_back(line);
        const int height = fits() ? picture_.size().height : 0;
        int y = std::max(0, (room.height - 1 - height - count_of(lines)) / 2);
        if (fits()) picture_.draw(buffer, {(room.width - picture_.size().width) / 2, y});
        y += height;
        for (const std::string_view line : lines)
            if (y < room.height - 1)
                buffer.print({(room.width - text::width(line)) / 2, y++}, line,
                             session().preferences.theme()[Role::plain], room.width);
        draw_hints(buffer, session(),
                   std::array{session().can.keys
                                  ? KeyHint{key_label(session(), {0, Special::escape}), session().word("hint.back")}
                                  : hint_for(session(), "back")});
    }

private:
    bool fits() const {
        const Size room = session().viewport.size();
        return picture_.size().width <= room.width && picture_.size().height < room.height;
    }

    std::string link_;
    QrPicture picture_;
};

}  // namespace

QrPicture::QrPicture(const Session& session, std::string_view text, int margin) : session_(&session), margin_(margin) {
    if (session.can.styles) squares_ = session.platform.qr_code(text);
}

bool QrPicture::has_halves() const { return session_->preferences.theme().is_unicode(); }

Size QrPicture::size() const {
    if (empty()) return {};
    const int side = count_of(squares_) + 2 * margin_;
    return has_halves() ? Size{side, (side + 1) / 2} : Size{2 * side, side};
}

bool QrPicture::is_dark(int x, int y) const {
    const Point square{x - margin_, y - margin_};
    return Size{count_of(squares_), count_of(squares_)}.contains(square) && squares_[square.y][square.x] != ' ';
}

void QrPicture::draw(Buffer& buffer, Point corner) const {
    const Style dark_on_light = black_on_white(session_->preferences);
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            const bool upper = has_halves() ? is_dark(x, 2 * y) : is_dark(x / 2, y);
            const bool lower = has_halves() ? is_dark(x, 2 * y + 1) : upper;
            // A font's full block leaves gaps, and a space does not.
            Style style = dark_on_light;
            style.reverse = style.reverse != upper;
            buffer.put(corner + Point{x, y}, upper == lower ? U' ' : U'▄', style);
        }
    }
}

std::string link_to_pass_on(const Session& session) {
    return session.room->watches() ? session.room->watch_link() : session.room->invite();
}

Reply show_invite_code(Session& session) {
    if (QrPicture(session, link_to_pass_on(session)).empty()) return session.refuse(session.word("sharing.qr.none"));
    if (!session.stack.holds("qr")) session.open<InviteCodeScreen>();
    return Reply::done;
}

}  // namespace ark::ui
