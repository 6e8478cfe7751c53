#include "sim/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ark::sim {
namespace {

constexpr std::size_t most_rows = 12;
constexpr std::int64_t bar_width = 40;

double percent(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}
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
std::string ranking(std::string_view title, const std::map<std::string, std::int64_t>& counts, Row&& row) {
    if (counts.empty()) return {};
    std::vector<std::pair<std::int64_t, std::string>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [key, count] : counts) ranked.emplace_back(-count, key);
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), most_rows));
    std::string text = fmt::format("\n{}\n", title);
    for (const auto& [count, key] : ranked) text += fmt::format("  {:<24}{:>8}{}\n", key, -count, row(-count));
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
    }
    if (!result.bot.empty()) ++bots_[result.bot];
    if (result.outcome != RunOutcome::won) ++depths_[result.depth];
    if (result.outcome == RunOutcome::died && !result.region.empty()) ++regions_[result.region];
    if (result.outcome == RunOutcome::died && !result.killer.empty()) ++killers_[result.killer];
    for (const auto& [item, count] : result.items_used) items_[item] += count;
}

std::string Report::text() const {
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
    const auto share = [&](std::int64_t count) { return fmt::format("{:>7.1f}%", percent(count, deaths)); };
    text += ranking("Deaths by region", regions_, share);
    text += ranking("Top killers", killers_, share);
    return text + ranking("Items used", items_,
                          [&](std::int64_t count) { return fmt::format("{:>8.2f} a run", mean(count, all_.runs)); });
}

}  // namespace ark::sim
