#pragma once

#include "run/records.hpp"
#include "ui/screen.hpp"

// The ladder of a campaign, and the player's records in it.
namespace ark::ui {

std::unique_ptr<Screen> ranks_screen(Session& session, CampaignId campaign, run::Records records, int chosen,
                                     ReplyTo<int> reply_to);
std::unique_ptr<Screen> records_screen(Session& session, CampaignId campaign);

}  // namespace ark::ui
