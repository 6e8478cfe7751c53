#include "ui/draw/log_rows.hpp"

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui {
namespace {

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

    const std::string how = key_or_command(session, "history");
    buffer.print(area.corner(),
                 session.language().say(worded(session, "screen.map.earlier"),
                                        {{"count", log.fresh_rows() - area.height + 1}, {"key", how}}),
                 theme[Role::key], area.width);
}

void draw_question(Buffer& buffer, const Session& session, std::string_view question) {
    const Size size = buffer.size();
    const Style style = session.preferences.theme()[Role::cursor];
    const std::vector<std::string_view> lines = text::wrap(question, size.width - 2);
    Point at{0, size.height - 1 - count_of(lines)};
    // A map's log moves up, to keep its newest rows.
    const int remarks = std::max(std::min(session.log.fresh_rows(), 1), at.y - buffer.log_top);
    buffer.fill({0, at.y - remarks, size.width, remarks}, U' ', session.preferences.theme()[Role::plain]);
    draw_log(buffer, session, session.log, {0, at.y - remarks, size.width, remarks});
    for (const std::string_view line : lines) {
        buffer.fill({0, at.y, size.width, 1}, U' ', style);
        buffer.cursor = {buffer.print(at, line, style, size.width), at.y};
        ++at.y;
    }
}

}  // namespace ark::ui
