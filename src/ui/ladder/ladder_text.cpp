#include "ui/ladder/ladder_text.hpp"

#include "text/describe/clauses.hpp"

namespace ark::ui {
namespace {

template <class Def>
std::string explained(const text::Language& language, Id<Def> id) {
    return text::join({language.name(id), std::string{language.description(id)}}, ": ");
}

}  // namespace

std::string with_rank(const text::Language& language, std::string_view text, int rank) {
    return rank > 0 ? language.say("ladder.rank.after", {{"text", text}, {"rank", rank}}) : std::string{text};
}

std::string rank_label(const text::Language& language, const CampaignDef& campaign, int rank) {
    return std::to_string(rank) + ": " +
           (rank > 0 ? language.name(campaign.ranks[rank - 1]) : language.say("ladder.rank.none"));
}

std::string rank_in_brief(const text::Language& language, const CampaignDef& campaign, int rank) {
    return language.say("ladder.rank.brief",
                        {{"rank", rank}, {"text", explained(language, campaign.ranks[rank - 1])}, {"below", rank - 1}});
}

std::string twist_in_brief(const text::Language& language, ComplicationId twist) {
    return language.say("ladder.twist.brief", {{"text", explained(language, twist)}});
}

std::string complications_in_brief(const text::Language& language, const View& view) {
    const CampaignDef& campaign = view.content()[view.campaign()];
    // An update may have shortened the ladder.
    const bool is_ranked = view.rank() > 0 && view.rank() <= count_of(campaign.ranks);
    return text::join({is_ranked ? rank_in_brief(language, campaign, view.rank()) : "",
                       view.twist() ? twist_in_brief(language, *view.twist()) : ""},
                      " ");
}

LadderSection complication_section(const text::Language& language, const View& view) {
    LadderSection section{"ladder.complications", {}};
    for (const ComplicationId one : view.complications()) section.lines.push_back({explained(language, one)});
    return section;
}

LadderSection conduct_section(const text::Language& language, const View& view) {
    LadderSection section{"ladder.conduct.heading", {}};
    std::vector<std::string> broken;
    for (const auto& [conduct, deeds, is_kept] : view.conducts()) {
        const ConductDef& def = view.content()[conduct];
        if (!is_kept) broken.push_back(language.name(conduct));
        else
            section.lines.push_back({language.say("ladder.conduct.kept", {{"text", explained(language, conduct)},
                                                                          {"points", def.points.value},
                                                                          {"deeds", deeds},
                                                                          {"allows", def.allows.value}}),
                                     text::Tone::good});
    }
    if (!broken.empty())
        section.lines.push_back(
            {language.say("ladder.conduct.broken", {{"names", text::join(broken, ", ")}}), text::Tone::quiet});
    return section;
}

void append_section(const text::Language& language, text::Messages& page, const LadderSection& section) {
    if (section.lines.empty()) return;
    page.insert(page.end(), {text::Message{}, {language.say(section.heading_key), text::Tone::story}});
    page.insert(page.end(), section.lines.begin(), section.lines.end());
}

}  // namespace ark::ui
