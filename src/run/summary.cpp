#include "run/summary.hpp"

#include <fmt/format.h>

#include <chrono>

#include "run/codec/json_shapes.hpp"

namespace ark::run {

namespace {

struct CivilTime {
    int year;
    unsigned month;
    unsigned day;
    std::int64_t minutes;  // Since midnight.
};

CivilTime civil_time(std::int64_t seconds) {
    const std::chrono::sys_seconds moment{std::chrono::seconds{seconds}};
    const auto midnight = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date{midnight};
    return {int{date.year()}, unsigned{date.month()}, unsigned{date.day()}, (moment - midnight).count() / 60};
}

EndSummary end_summary_of(const Content& content, const Ending& ending) {
    const auto key_of = Overloaded{[](Mishap mishap) { return std::string(name_of(mishap)); },
                                   [&](auto id) { return content[id].key; }};
    return std::visit(
        [&]<class T>(T cause) { return EndSummary{ending.outcome, std::string(tag_of<T>()), key_of(cause)}; },
        ending.cause);
}

}  // namespace

std::string date_text(const Time& time) {
    const CivilTime local = civil_time(time.seconds + time.utc_offset);
    return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}", local.year, local.month, local.day, local.minutes / 60,
                       local.minutes % 60);
}

std::uint32_t daily_seed(const Time& time) {
    const CivilTime utc = civil_time(time.seconds);
    return static_cast<std::uint32_t>(utc.year) * 10'000 + utc.month * 100 + utc.day;
}

std::optional<ComplicationId> daily_twist(const CampaignDef& campaign, const Time& time) {
    if (campaign.twists.empty()) return std::nullopt;
    const auto day = std::chrono::floor<std::chrono::days>(std::chrono::seconds{time.seconds}).count();
    return campaign.twists[static_cast<std::size_t>(day) % campaign.twists.size()];
}

Summary summary_of(const Run& run, RunId id, std::optional<Time> time) {
    const Content& content = run.content();
    const View view = run.view();
    const SeenHero hero = view.hero();
    const std::optional<Ending>& ending = view.ending();
    std::vector<std::string> friends;
    for (const SeenMember& other : view.friends()) friends.emplace_back(other.name);
    return {.id = id,
            .name = std::string(hero.name),
            .friends = std::move(friends),
            .class_ = content[hero.class_].key,
            .campaign = content[view.campaign()].key,
            .place = content[view.place()].key,
            .seed = view.seed(),
            .rank = view.rank(),
            .twist = view.twist() ? std::optional{content[*view.twist()].key} : std::nullopt,
            .depth = view.depth(),
            .turn = view.turn(),
            .score = view.score().total(),
            .labels = run.labels(),
            .packs = run.packs(),
            .version = version_of(content),
            .time = time,
            .end = ending ? std::optional{end_summary_of(content, *ending)} : std::nullopt,
            .feats = ending ? feats_of(view) : Feats{}};
}

std::optional<Cause> cause_of(const Content& content, const EndSummary& end_summary) {
    Cause cause;
    const auto find = Overloaded{
        [&](Mishap) -> std::optional<Cause> { return enum_named<Mishap>(end_summary.cause_key); },
        [&]<class Def>(Id<Def>) -> std::optional<Cause> { return content.find<Def>(end_summary.cause_key); }};
    return emplace_tagged(cause, end_summary.cause_table) ? std::visit(find, cause) : std::nullopt;
}

}  // namespace ark::run
