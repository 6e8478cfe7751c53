#pragma once

#include <string>

#include "ui/records/records.hpp"

// How lists speak of runs. A run's packs may not be loaded, so anything can come down to its key.
namespace ark::ui::records {

std::string name_in(const text::Language& language, std::string_view table, std::string_view key);

// "Mira, fighter, rank 3"
std::string hero_label(const Session& session, const run::Summary& summary);
// "depth 3, turn 1200, 2027-01-02 09:36"
std::string progress_label(const Session& session, const run::Summary& summary);
// "killed by a goblin"
std::string end_label(const Session& session, const run::Summary& summary);
// The campaign, place, seed, twist and labels.
std::string run_detail(const Session& session, const run::Summary& summary);

// The number that came with a word.
std::optional<std::int64_t> number_with(const text::Request& request, std::string_view id);

}  // namespace ark::ui::records
