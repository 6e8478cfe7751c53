#pragma once

#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// How screens speak of ranks, twists and conducts.
namespace ark::ui {

// "Mira, fighter, rank 3"; at rank 0, the text alone.
std::string with_rank(const text::Language& language, std::string_view text, int rank);
// "3: Lights Out"
std::string rank_label(const text::Language& language, const CampaignDef& campaign, int rank);

// What a rank from 1 adds to those below.
std::string rank_in_brief(const text::Language& language, const CampaignDef& campaign, int rank);
std::string twist_in_brief(const text::Language& language, ComplicationId twist);
// Both, for a run. Empty if it has neither.
std::string complications_in_brief(const text::Language& language, const View& view);

struct LadderSection {
    std::string_view heading_key;
    text::Messages lines;
};

LadderSection complication_section(const text::Language& language, const View& view);
LadderSection conduct_section(const text::Language& language, const View& view);
// Nothing, if it has no lines.
void append_section(const text::Language& language, text::Messages& page, const LadderSection& section);

}  // namespace ark::ui
