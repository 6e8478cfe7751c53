#pragma once

#include <functional>
#include <string>
#include <vector>

#include "run/feats.hpp"
#include "run/run.hpp"

// What lists show of a run, and the time of day that they give with it.
namespace ark::run {

// From the store's counter, starting at 1.
enum class RunId : std::uint32_t {};

struct Time {
    std::int64_t seconds = 0;  // Since 1970, UTC.
    int utc_offset = 0;        // Of the player's clock, in seconds.
    ARK_FIELDS(Time, seconds, utc_offset);
};

// Empty where output must not depend on the time: then saves carry no date and there is no daily run.
using Clock = std::function<Time()>;

// `2027-01-02 09:36`, as the player's clock showed it.
std::string date_text(const Time& time);
// The UTC date as a number, such as 20270102.
std::uint32_t daily_seed(const Time& time);
// A campaign's twists take turns, a day each.
std::optional<ComplicationId> daily_twist(const CampaignDef& campaign, const Time& time);

// How a run ended. The cause is a definition's table and key, or `mishap` and the Mishap's name.
struct EndSummary {
    Outcome outcome = Outcome::died;
    std::string cause_table;
    std::string cause_key;
    ARK_FIELDS(EndSummary, outcome, cause_table, cause_key);
};

// What lists show of a run. It names content by key, so it can be read without the run's packs.
struct Summary {
    RunId id{};
    std::string name;
    std::vector<std::string> friends;  // The names of the other heroes.
    std::string class_;
    std::string campaign;
    std::string place;
    std::uint32_t seed = 0;
    int rank = 0;
    std::optional<std::string> twist;
    int depth = 0;
    Turn turn = 0;
    int score = 0;
    Labels labels;
    std::vector<PackName> packs;
    GameVersion version;
    std::optional<Time> time;
    std::optional<EndSummary> end;
    Feats feats;  // Once it has ended.
    ARK_FIELDS(Summary, id, name, friends, class_, campaign, place, seed, rank, twist, depth, turn, score, labels,
               packs, version, time, end, feats);

    bool is_won() const { return end && end->outcome == Outcome::won; }
};

Summary summary_of(const Run& run, RunId id, std::optional<Time> time);

// None if the content has no such definition.
std::optional<Cause> cause_of(const Content& content, const EndSummary& end_summary);

}  // namespace ark::run
