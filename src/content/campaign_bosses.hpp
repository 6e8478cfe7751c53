#pragma once

#include "content/content.hpp"

// Which boss waits in which place.
namespace ark {

// The first that the place's map or one of its vaults draws.
std::optional<MonsterId> boss_of(const Content& content, PlaceId place);

// Those that the campaign's stairs and ways can lead to, the nearest first.
std::vector<MonsterId> bosses_of(const Content& content, CampaignId campaign);

// Those that stairs lead to from the start, the nearest first.
std::vector<PlaceId> places_of(const Content& content, CampaignId campaign);

}  // namespace ark
