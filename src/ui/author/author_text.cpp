#include "ui/author/author_text.hpp"

#include "content/library.hpp"
#include "text/language/message_key.hpp"
#include "text/narration/sentences.hpp"
#include "text/unicode.hpp"

namespace ark::ui {
namespace {

constexpr int most_trace_lines = 40;
constexpr int longest_traced_detail = 60;

// " (places.toml:12)", for what a pack defines.
std::string origin_note(const Library& library, const std::string& subject) {
    const auto found = library.origins.find(subject);
    if (found == library.origins.end()) return {};
    const std::string& file = found->second.file;
    return " (" + text::printable(file.substr(file.rfind('/') + 1)) + ':' + std::to_string(found->second.line) + ')';
}

}  // namespace

text::Messages trace_lines(const text::Language& language, const Trace& trace) {
    text::Messages lines;
    for (const TraceLine& line : std::span{trace}.first(std::min<std::size_t>(trace.size(), most_trace_lines))) {
        const std::string subject = text::printable(line.subject) + origin_note(language.library(), line.subject);
        const std::string detail = text::shorten(text::printable(line.detail), longest_traced_detail);
        const std::string trigger = language.say("author.trace.trigger", {{"n", line.number}, {"event", detail}});
        lines.push_back({"* " + language.say(text::key_of("author.trace", line.kind),
                                             {{"subject", subject}, {"detail", detail}, {"trigger", trigger}}),
                         text::Tone::quiet});
    }
    if (const int more = count_of(trace) - most_trace_lines; more > 0)
        lines.push_back({"* " + language.say("author.trace.more", {{"n", more}}), text::Tone::quiet});
    return lines;
}

text::Messages tell_rerun(const text::Language& language, const View& view, int commands,
                          const std::optional<run::Parting>& parting,
                          const std::optional<run::Difference>& difference) {
    text::Messages told;
    if (!parting) told.push_back({language.say("author.reload.whole", {{"n", commands}}), text::Tone::good});
    if (difference)
        told.push_back(
            {language.say(difference->command == 0 ? "author.reload.differs_at_start" : "author.reload.differs",
                          {{"n", difference->command},
                           {"line", text::printable(difference->line)},
                           {"what", language.say(text::key_of("author.aspect", difference->aspect))}})});
    if (!parting) return told;
    const std::string cause = parting->action ? text::explain(language, view, *parting->action, parting->refusal)
                                              : language.say(text::key_of("author.parting", parting->cause));
    told.push_back({language.say("author.reload.parts", {{"n", parting->command},
                                                         {"total", commands},
                                                         {"line", text::printable(parting->line)},
                                                         {"cause", cause}}),
                    text::Tone::bad});
    told.push_back({language.say("author.reload.what_next")});
    return told;
}

std::vector<std::string> problem_lines(const Problems& problems) {
    const std::string all = describe(problems);
    std::vector<std::string> lines;
    for (Lines line(all); line.advance();) lines.push_back(text::printable(line.raw()));
    return lines;
}

std::string explain(const text::Language& language, const run::HeadStartSlip& slip) {
    const bool has_guess = slip.fault == run::HeadStartFault::unknown && !slip.nearest.empty();
    return language.say(
        has_guess ? "author.slip.nearest" : text::key_of("author.slip", slip.fault),
        {{"table", slip.table},
         {"key", slip.key},
         {"other", slip.nearest},
         {"most", slip.fault == run::HeadStartFault::too_many ? run::most_head_start_items : run::most_of_one_item}});
}

}  // namespace ark::ui
