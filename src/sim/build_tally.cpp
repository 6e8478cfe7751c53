#include "sim/build_tally.hpp"

#include <fmt/format.h>

#include <set>

namespace ark::sim {
namespace {

enum Part : std::uint8_t { weapon, talents, relics };
constexpr std::array<std::string_view, BuildTally::parts> part_names{"weapons", "talents", "relics"};
constexpr std::size_t most_names = 12;

int median(const std::map<int, std::int64_t>& histogram, std::int64_t total) {
    std::int64_t passed = 0;
    for (const auto& [value, count] : histogram) {
        passed += count;
        if (passed * 2 > total) return value;
    }
    return 0;
}

std::string commonest(const Counts& counts, std::int64_t wins) {
    const auto rows = ranked(counts);
    if (rows.empty() || rows.front().second == 0) return "-";
    return fmt::format("{} {:.0f}%", rows.front().first, percent(rows.front().second, wins));
}

void add_all_on_offer(std::array<Counts, BuildTally::parts>& counts, const Content& content,
                      std::string_view class_key) {
    for (const ItemDef& item : content.items.rows) {
        if (item.category == Category::relic) counts[relics].try_emplace(item.key);
        if (item.category == Category::weapon && item.frequency > 0) counts[weapon].try_emplace(item.key);
    }
    for (const ClassDef& def : content.classes.rows)
        if (def.key == class_key || class_key.empty())
            for (const TalentId talent : def.talent_pool) counts[talents].try_emplace(content[talent].key);
}

}  // namespace

void BuildTally::add(const RunResult& result) {
    const int won = result.outcome == RunOutcome::won ? 1 : 0;
    if (!result.weapon.empty()) wins_with_[weapon][result.weapon] += won;
    for (const std::string& key : std::set(result.talents.begin(), result.talents.end()))
        wins_with_[talents][key] += won;
    for (const std::string& key : std::set(result.relics.begin(), result.relics.end())) wins_with_[relics][key] += won;
    if (won == 0) return;
    ++wins_;
    ++runes_[count_of(result.runes)];
    ++gold_left_[static_cast<int>(std::min(100.0, percent(result.gold_left, result.gold_found)))];
}

// Over every pair of wins. What `count` wins hold is in count * (count - 1) of the ordered pairs.
double BuildTally::shared_percent() const {
    std::int64_t shared = 0;
    std::int64_t held = 0;
    for (const Part part : {talents, relics})
        for (const auto& [key, count] : wins_with_[part]) {
            shared += count * (count - 1);
            held += count * (wins_ - 1);
        }
    return percent(shared, held);
}

std::string BuildTally::heading() {
    return fmt::format("  {:<12}{:>7}{:>7}{:>11}  {:<22} {:<22} {}\n", "class", "shared", "runes", "gold left",
                       "top weapon", "top talent", "top relic");
}

std::string BuildTally::row(std::string_view name) const {
    return fmt::format("  {:<12}{:>6.1f}%{:>7}{:>10}%  {:<22} {:<22} {}\n", name, shared_percent(),
                       median(runes_, wins_), median(gold_left_, wins_), commonest(wins_with_[weapon], wins_),
                       commonest(wins_with_[talents], wins_), commonest(wins_with_[relics], wins_));
}

std::string BuildTally::never_winning(const Content& content, std::string_view class_key) const {
    std::array<Counts, parts> counts = wins_with_;
    add_all_on_offer(counts, content, class_key);
    std::string text;
    for (const Part part : {weapon, talents, relics}) {
        std::string names;
        std::size_t missing = 0;
        for (const auto& [key, wins] : counts[part])
            if (wins == 0 && ++missing <= most_names) names += " " + key;
        if (missing > 0)
            text += fmt::format("  {:<12}{} of {} {}:{}{}\n", class_key.empty() ? "all" : class_key, missing,
                                counts[part].size(), part_names[part], names, missing > most_names ? " ..." : "");
    }
    return text;
}

}  // namespace ark::sim
