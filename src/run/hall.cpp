#include <map>

#include "run/layout.hpp"
#include "run/limits.hpp"
#include "run/snapshot.hpp"
#include "run/store.hpp"

namespace ark::run {

Hall Store::hall() const {
    std::vector<HallEntry> entries;
    std::vector<Error> damaged;
    for (const RunId id : layout::finished(*folder_)) {
        const Result<std::string> text = folder_->read(layout::hall_summary(id), max_save_bytes);
        Result<Heading> heading = text ? read_heading(*text) : text.error();
        // The summary is written last, so a run without one is still on its way here.
        if (!heading && heading.error().code != ErrorCode::missing)
            damaged.push_back(heading.error().in(folder_->shown(layout::hall_summary(id))));
        if (!heading || !heading->summary.end) continue;
        heading->summary.id = id;
        entries.push_back({std::move(heading->summary), std::nullopt});
    }

    const auto order = [](const Summary& run) { return std::tuple(!run.is_ranked(), -run.score, run.turn, run.id); };
    std::sort(entries.begin(), entries.end(),
              [&](const auto& a, const auto& b) { return order(a.summary) < order(b.summary); });
    std::map<std::string, int> ranks;
    for (HallEntry& entry : entries)
        if (entry.summary.is_ranked()) entry.rank = ++ranks[entry.summary.campaign];
    return {std::move(entries), std::move(damaged)};
}

Result<std::string> Store::morgue(RunId id) const { return folder_->read(layout::hall_morgue(id), max_save_bytes); }

Result<std::string> Store::recording(RunId id) const {
    return folder_->read(layout::hall_recording(id), max_recording_bytes);
}

std::optional<std::string> Store::hall_folder(RunId id) const {
    return folder_->is_on_disk(layout::hall_summary(id)) ? std::optional{folder_->shown(layout::hall(id))}
                                                         : std::nullopt;
}

bool Store::has_played(std::string_view campaign) const {
    const std::vector<HallEntry> entries = hall().entries;
    return std::any_of(entries.begin(), entries.end(),
                       [&](const HallEntry& entry) { return entry.summary.campaign == campaign; });
}

}  // namespace ark::run
