#include "ui/records/summary_text.hpp"

#include <fmt/format.h>

#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/ladder/ladder_text.hpp"

namespace ark::ui::records {

namespace {

constexpr int widest_listed_name = 14;

}  // namespace

std::string error_message(const Session& session, const run::Error& error) {
    return session.language().say(fmt::format("records.trouble.{}", name_of(error.code)),
                                  {{"detail", error.detail}, {"line", error.line}});
}

void tell_of_opening(Session& session, const saves::Opened& opened, run::Labels labels) {
    const text::Language& language = session.language();
    for (const run::Error& error : opened.damaged) {
        const std::string file = text::printable(error.file.substr(error.file.rfind('/') + 1));
        session.say(language.say("records.recovered", {{"file", file}, {"cause", error_message(session, error)}}),
                    text::Tone::bad);
    }
    if (const auto& [result, detail] = opened.update; result != saves::UpdateResult::unchanged)
        session.say(language.say(text::key_of("records.update", result), {{"detail", text::printable(detail)}}),
                    result == saves::UpdateResult::updated ? text::Tone::plain : text::Tone::bad);
    if (opened.found_scouted) session.say(session.word("records.label.scouted"), text::Tone::bad);
    if (labels.has(run::Label::practice)) session.say(session.word("screen.map.now_practice"));
    else if (labels.has(run::Label::daily_retry)) session.say(session.word("records.label.daily_retry"));
    if (opened.would_scout) session.say(session.word("records.would_scout"), text::Tone::danger);
}

std::string name_in(const text::Language& language, std::string_view table, std::string_view key) {
    return language.has(fmt::format("{}.{}.name", table, key)) ? language.name(table, key) : run::as_detail(key);
}

std::string hero_label(const Session& session, const run::Summary& summary) {
    const std::string name = text::shorten(text::printable(summary.name), widest_listed_name);
    const std::string hero_class = name_in(session.saves.language_for(summary), ClassDef::table, summary.class_);
    return with_rank(session.language(), fmt::format("{}, {}", name, hero_class), summary.rank);
}

std::string progress_label(const Session& session, const run::Summary& summary) {
    std::string label = session.language().say("records.progress", {{"depth", summary.depth}, {"turn", summary.turn}});
    if (summary.time) label += ", " + run::date_text(*summary.time);
    return label;
}

std::string end_label(const Session& session, const run::Summary& summary) {
    if (!summary.end) return {};
    const text::Language& language = session.saves.language_for(summary);
    if (summary.end->outcome == Outcome::won) return text::label(language, Ending{.outcome = Outcome::won});
    if (const std::optional<Cause> cause = run::cause_of(language.content(), *summary.end))
        return text::label(language, *cause);
    return language.say("records.unknown_end", {{"cause", run::as_detail(summary.end->cause_key)}});
}

std::string run_detail(const Session& session, const run::Summary& summary) {
    const text::Language& language = session.saves.language_for(summary);
    std::string where = name_in(language, CampaignDef::table, summary.campaign);
    if (!summary.labels.has(run::Label::scenario)) where += ": " + name_in(language, PlaceDef::table, summary.place);
    std::string detail =
        session.language().say("records.detail", {{"where", text::capitalised(where)}, {"seed", summary.seed}});
    if (std::vector<std::string> names = summary.friends; !names.empty()) {
        for (std::string& name : names) name = text::shorten(text::printable(name), widest_listed_name);
        detail += ' ' + session.language().say("party.together_with", {{"names", session.language().all_of(names)}});
    }
    if (summary.labels.has(run::Label::daily)) detail += ' ' + session.word("records.daily");
    if (summary.twist)
        detail += ' ' + session.language().say("ladder.twist.named",
                                               {{"name", name_in(language, ComplicationDef::table, *summary.twist)}});
    const run::HallList list = run::list_of(summary.labels);
    if (summary.labels.has(run::Label::practice)) detail += ' ' + session.word("records.practice");
    else if (list != run::HallList::fair && list != run::HallList::scenario)
        detail += ' ' + session.word(text::key_of("records.label", list));
    return detail;
}

std::optional<std::int64_t> number_with(const text::Request& request, std::string_view id) {
    const text::request::Screen* word = said(request, id);
    const auto* number = word != nullptr ? std::get_if<std::int64_t>(&word->argument) : nullptr;
    return number != nullptr ? std::optional{*number} : std::nullopt;
}

}  // namespace ark::ui::records
