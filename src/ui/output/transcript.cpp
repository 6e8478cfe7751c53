#include "ui/output/transcript.hpp"

#include "base/strings.hpp"
#include "text/commands/parser.hpp"
#include "text/unicode.hpp"
#include "ui/json_frame.hpp"

namespace ark::ui {

void Transcript::add_line(std::string& out, std::string_view line) const {
    if (!echoes_) return;
    std::string echo = text::printable(text::clean_line(line));
    if (line.size() > text::longest_line) echo = text::shorten(echo, least_size.width - 2);
    const std::string_view shown = trimmed(echo);
    out.append(shown.empty() ? ">" : "> ").append(shown) += '\n';
}

void Transcript::add_frame(std::string& out, const Frame& frame) {
    if (mode_ == Mode::json) return append_json(out, frame);
    if (frame.is_last()) return;
    if (mode_ != Mode::narrate) return frame.cells().append_text(out);
    for (const std::string& line : narration_.news(frame)) out.append(line) += '\n';
}

void Transcript::add_end(std::string& out, const Session& session, ExitReason reason) const {
    if (mode_ != Mode::json) out.append(parting_words(session, reason)) += '\n';
}

std::optional<std::string_view> line_to_feed(std::string_view raw) {
    const std::string_view line = without_bom(raw);
    // What was cut off a line of blanks may have been a command.
    const bool skipped =
        line.size() > text::longest_line ? text::clean_line(line).starts_with('#') : text::is_skipped(line);
    return skipped ? std::nullopt : std::optional{line};
}

}  // namespace ark::ui
