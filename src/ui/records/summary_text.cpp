#include "ui/records/summary_text.hpp"

#include <fmt/format.h>

#include "text/names.hpp"
#include "text/unicode.hpp"

namespace ark::ui::records {

namespace {

constexpr int widest_listed_name = 14;

}  // namespace

std::string error_message(const Session& session, const run::Error& fault) {
    return session.language().say(fmt::format("records.trouble.{}", name_of(fault.code)),
                                  {{"detail", fault.detail}, {"line", fault.line}});
}

void tell_recovery(Session& session, const run::Opened& opened) {
    for (const run::Error& fault : opened.set_aside) {
        const std::string file = text::printable(fault.file.substr(fault.file.rfind('/') + 1));
        session.say(
            session.language().say("records.recovered", {{"file", file}, {"cause", error_message(session, fault)}}),
            text::Tone::bad);
    }
    if (opened.rules_changed) session.say(session.word("records.rules_changed"));
}

std::string name_in(const text::Language& language, std::string_view table, std::string_view key) {
    return language.has(fmt::format("{}.{}.name", table, key)) ? language.name(table, key) : run::as_detail(key);
}

std::string hero_label(const Session& session, const run::Summary& summary) {
    const std::string name = text::shorten(text::printable(summary.name), widest_listed_name);
    return fmt::format("{}, {}", name,
                       name_in(session.saves.language_for(summary.packs), ClassDef::table, summary.class_));
}

std::string progress_label(const Session& session, const run::Summary& summary) {
    std::string label = session.language().say("records.progress", {{"depth", summary.depth}, {"turn", summary.turn}});
    if (summary.time) label += ", " + run::date_text(*summary.time);
    return label;
}

std::string end_label(const Session& session, const run::Summary& summary) {
    if (!summary.end) return {};
    const text::Language& language = session.saves.language_for(summary.packs);
    if (summary.end->outcome == Outcome::won) return text::label(language, Ending{.outcome = Outcome::won});
    if (const std::optional<Cause> cause = run::cause_of(language.content(), *summary.end))
        return text::label(language, *cause);
    return language.say("records.unknown_end", {{"cause", run::as_detail(summary.end->cause_key)}});
}

std::string run_detail(const Session& session, const run::Summary& summary) {
    const text::Language& language = session.saves.language_for(summary.packs);
    std::string where = name_in(language, CampaignDef::table, summary.campaign);
    if (!summary.labels.scenario) where += ": " + name_in(language, PlaceDef::table, summary.place);
    std::string detail =
        session.language().say("records.detail", {{"where", text::capitalised(where)}, {"seed", summary.seed}});
    if (summary.labels.daily) detail += ' ' + session.word("records.daily");
    if (summary.labels.practice) detail += ' ' + session.word("records.practice");
    return detail;
}

std::optional<std::int64_t> number_with(const text::Request& request, std::string_view id) {
    const text::request::Screen* word = said(request, id);
    const auto* number = word != nullptr ? std::get_if<std::int64_t>(&word->argument) : nullptr;
    return number != nullptr ? std::optional{*number} : std::nullopt;
}

}  // namespace ark::ui::records
