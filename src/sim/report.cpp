#include "sim/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace ark::sim {
namespace {

constexpr std::size_t most_rows = 12;
constexpr std::int64_t bar_width = 40;

double mean(std::int64_t sum, std::int64_t count) { return percent(sum, count) / 100; }

// Wilson's score interval at 95%, which stays sensible near 0 and 100.
std::string interval(std::int64_t won, std::int64_t runs) {
    constexpr double z = 1.96;
    const auto n = static_cast<double>(runs);
    const double p = static_cast<double>(won) / n;
    const double centre = p + z * z / (2 * n);
    const double spread = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    const double scale = 100 / (1 + z * z / n);
    return fmt::format("{:.1f}-{:.1f}%", won == 0 ? 0 : (centre - spread) * scale, (centre + spread) * scale);
}

template <class Row>
std::string ranking(std::string_view title, const Counts& counts, Row&& row, std::size_t most = most_rows) {
    if (counts.empty()) return {};
    auto rows = ranked(counts);
    rows.resize(std::min(rows.size(), most));
    std::string text = fmt::format("\n{}\n", title);
    for (const auto& [key, count] : rows) text += fmt::format("  {:<24}{:>8}{}\n", key, count, row(key, count));
    return text;
}

}  // namespace

void Report::add(const RunResult& result) {
    for (Group* group : {&all_, &classes_[result.class_key]}) {
        ++group->runs;
        group->won += result.outcome == RunOutcome::won ? 1 : 0;
        group->stalled += result.outcome == RunOutcome::stalled ? 1 : 0;
        group->turns += result.turns;
        group->depths += result.depth;
        if (!result.route.empty()) group->builds.add(result);
    }
    if (!result.bot.empty()) ++bots_[result.bot];
    if (result.outcome != RunOutcome::won) ++depths_[result.depth];
    if (result.outcome == RunOutcome::died && !result.region.empty()) ++regions_[result.region];
    if (result.outcome == RunOutcome::died && !result.killer.empty()) ++killers_[result.killer];
    for (const auto& [item, count] : result.items_used) items_[item] += count;
    for (const std::string& place : std::set(result.route.begin(), result.route.end())) ++places_entered_[place];
    if (result.outcome == RunOutcome::died && !result.route.empty()) ++places_[result.route.back()];
    for (const std::string& boss : result.bosses) {
        ++bosses_met_[boss];
        bosses_[boss] += contains(result.lost_to, boss) ? 1 : 0;
        if (!result.understudy_lost_to) continue;
        ++understudy_met_[boss];
        understudy_lost_[boss] += contains(*result.understudy_lost_to, boss) ? 1 : 0;
    }
}

std::string Report::builds_text(const Content& content) const {
    if (!all_.builds.has_wins()) return {};
    std::string rows;
    std::string absent;
    for (const auto& [name, group] : classes_) {
        if (!group.builds.has_wins()) continue;
        rows += group.builds.row(name);
        absent += group.builds.never_winning(content, name);
    }
    if (classes_.size() > 1) {
        rows += all_.builds.row("all");
        absent += all_.builds.never_winning(content, "");
    }
    return "\nAmong wins\n" + BuildTally::heading() + rows + (absent.empty() ? "" : "\nIn no win\n") + absent;
}

std::string Report::text(const Content& content) const {
    if (empty()) return "No runs.\n";
    std::string text = fmt::format("Runs: {}", all_.runs);
    for (const auto& [bot, runs] : bots_)
        text += bots_.size() == 1 ? fmt::format(", by {}", bot) : fmt::format(", {} by {}", runs, bot);
    text += fmt::format("\n\n  {:<12}{:>8}{:>8}{:>10}{:>15}{:>9}{:>7}{:>7}\n", "class", "runs", "won", "win rate",
                        "95% interval", "stalled", "depth", "turns");
    const auto add_group = [&](std::string_view name, const Group& group) {
        text += fmt::format("  {:<12}{:>8}{:>8}{:>9.1f}%{:>15}{:>9}{:>7.1f}{:>7.0f}\n", name, group.runs, group.won,
                            percent(group.won, group.runs), interval(group.won, group.runs), group.stalled,
                            mean(group.depths, group.runs), mean(group.turns, group.runs));
    };
    for (const auto& [name, group] : classes_) add_group(name, group);
    if (classes_.size() > 1) add_group("all", all_);
    text += builds_text(content);

    std::int64_t tallest = all_.won;
    for (const auto& [depth, runs] : depths_) tallest = std::max(tallest, runs);
    const auto add_bar = [&](const std::string& label, std::int64_t runs) {
        const auto length = static_cast<std::size_t>((runs * bar_width + tallest - 1) / tallest);
        text += fmt::format("  {:>3}{:>8}{}{}\n", label, runs, length > 0 ? " " : "", std::string(length, '#'));
    };
    text += "\nDepth reached\n";
    for (int depth = 1; !depths_.empty() && depth <= depths_.rbegin()->first; ++depth)
        add_bar(std::to_string(depth), depths_.contains(depth) ? depths_.at(depth) : 0);
    add_bar("won", all_.won);

    const std::int64_t deaths = all_.runs - all_.won - all_.stalled;
    const auto share = [&](const std::string& /*key*/, std::int64_t count) {
        return fmt::format("{:>7.1f}%", percent(count, deaths));
    };
    const auto out_of = [](const Counts& chances) {
        return [&chances](const std::string& key, std::int64_t count) {
            return fmt::format("{:>7.1f}% of {}", percent(count, chances.at(key)), chances.at(key));
        };
    };
    text += ranking("Fights lost to bosses", bosses_, out_of(bosses_met_), bosses_.size());
    text += ranking("Fights lost by the understudy", understudy_lost_, out_of(understudy_met_), bosses_.size());
    text += ranking("Deaths by region", regions_, share);
    text += ranking("Deaths by place, of the runs that entered it", places_, out_of(places_entered_), places_.size());
    text += ranking("Top killers", killers_, share);
    return text + ranking("Items used", items_, [&](const std::string& /*key*/, std::int64_t count) {
               return fmt::format("{:>8.2f} a run", mean(count, all_.runs));
           });
}

}  // namespace ark::sim
