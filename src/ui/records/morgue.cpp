#include <fmt/format.h>

#include "base/hash.hpp"
#include "text/describe/describe.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/ladder/run_story.hpp"
#include "ui/records/summary_text.hpp"

namespace ark::ui::records {

namespace {

constexpr int morgue_width = 72;
constexpr std::size_t morgue_log_rows = 12;

using Paragraphs = std::vector<std::string>;

void append_paragraphs(std::string& morgue, const Paragraphs& paragraphs, std::string_view indent) {
    for (const std::string& paragraph : paragraphs)
        for (const std::string_view line : text::wrap(paragraph, morgue_width - text::width(indent)))
            morgue.append(indent).append(line).push_back('\n');
}

Paragraphs morgue_headline(const Session& session, const run::Summary& summary) {
    const std::string end = end_label(session, summary);
    return {fmt::format("{}, {}: {}.", text::printable(summary.name),
                        with_rank(session.language(), name_in(session.language(), ClassDef::table, summary.class_),
                                  summary.rank),
                        end),
            session.language().say("records.morgue.score",
                                   {{"score", summary.score}, {"progress", progress_label(session, summary)}}),
            run_detail(session, summary)};
}

char32_t morgue_glyph(const View& view, Point cell) {
    const Content& content = view.content();
    if (cell == view.at()) return U'@';
    if (const std::optional<SeenActor> actor = view.actor_at(cell))
        return actor->kind ? content[*actor->kind].look.glyph.code : U'@';
    if (const std::optional<CloudId> cloud = view.cloud(cell)) return content[*cloud].look.glyph.code;
    const std::optional<TerrainId> terrain = view.terrain(cell);
    return terrain ? content[*terrain].look.glyph.code : U' ';
}

std::string morgue_map(const View& view) {
    const Point reach{2 * sight_radius, sight_radius};
    const Point low = view.at() - reach;
    const Point high = view.at() + reach;
    std::string map;
    for (int y = std::max(0, low.y); y <= std::min(high.y, view.size().height - 1); ++y) {
        std::string row = "  ";
        for (int x = std::max(0, low.x); x <= std::min(high.x, view.size().width - 1); ++x)
            text::append_character(row, morgue_glyph(view, {x, y}));
        row.erase(row.find_last_not_of(' ') + 1);
        if (!row.empty()) map += row + '\n';
    }
    return map;
}

Paragraphs morgue_messages(const Log& log) {
    Paragraphs rows;
    const auto shown = static_cast<std::ptrdiff_t>(std::min(morgue_log_rows, log.rows().size()));
    for (auto row = log.rows().end() - shown; row != log.rows().end(); ++row) rows.emplace_back(trimmed(row->text()));
    return rows;
}

Paragraphs without_tones(const text::Messages& messages) {
    Paragraphs paragraphs;
    for (const text::Message& message : messages) paragraphs.push_back(message.text);
    return paragraphs;
}

// The run is not in the hall yet, so the records lack it.
Paragraphs morgue_story(const Session& session, const View& view, const run::Summary& summary) {
    run::Records records = session.saves.records(view.content()[view.campaign()]);
    records.add(summary);
    return without_tones(RunStory{session.language(), view, records, summary.labels}.whole());
}

Paragraphs morgue_pack(const text::Language& language, const View& view) {
    Paragraphs lines;
    for (const SeenPackItem& entry : view.pack()) {
        const std::string label = text::label(language, entry.item);
        lines.push_back(fmt::format("{}) {}", letter_char(entry.letter),
                                    entry.worn ? language.say("records.morgue.worn", {{"item", label}}) : label));
    }
    return lines;
}

// The most frequent first.
template <class Key>
Paragraphs morgue_counts(const text::Language& language, std::vector<Counted<Key>> counts) {
    std::sort(counts.begin(), counts.end(),
              [](const auto& a, const auto& b) { return std::pair(b.count, a.kind) < std::pair(a.count, b.kind); });
    Paragraphs lines;
    for (const auto& [kind, count] : counts) lines.push_back(fmt::format("{} x {}", count, language.name(kind)));
    return lines;
}

std::string morgue_statistics(const text::Language& language, const Statistics& statistics) {
    return language.say("records.morgue.tally", {{"battles", statistics.battles},
                                                 {"dealt", statistics.damage_dealt},
                                                 {"taken", statistics.damage_taken},
                                                 {"gold", statistics.gold_found},
                                                 {"spells", statistics.spells_cast},
                                                 {"skills", statistics.skills_used}});
}

}  // namespace

std::string morgue_text(const Session& session, const run::Run& run) {
    const text::Language& language = session.language();
    const View view = run.view();
    const run::Summary summary = run::summary_of(run, {}, session.saves.now());
    std::string morgue;
    const auto section = [&](std::string_view key, const Paragraphs& paragraphs) {
        if (paragraphs.empty()) return;
        morgue += fmt::format("\n{}\n", language.say(key));
        append_paragraphs(morgue, paragraphs, "  ");
    };

    append_paragraphs(morgue, morgue_headline(session, summary), "");
    morgue += '\n' + morgue_map(view);
    section("screen.entry.story", morgue_story(session, view, summary));
    section("records.morgue.messages", morgue_messages(session.log));
    section("records.morgue.hero", without_tones(text::describe(language, view, view.hero().body).facts));
    for (const LadderSection& part : {complication_section(language, view), conduct_section(language, view)})
        section(part.heading_key, without_tones(part.lines));
    section("records.morgue.pack", morgue_pack(language, view));
    section("records.morgue.kills", morgue_counts(language, view.statistics().kills));
    section("records.morgue.used", morgue_counts(language, view.statistics().items_used));
    section("records.morgue.totals",
            {morgue_statistics(language, view.statistics()),
             language.say("records.morgue.hash", {{"commands", run.commands()}, {"hash", hash_text(run.hash())}})});
    return morgue;
}

}  // namespace ark::ui::records
