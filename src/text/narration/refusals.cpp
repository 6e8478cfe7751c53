#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

std::optional<std::string> explain_step(const Language& language, const View& view, Direction direction,
                                        Refusal refusal) {
    const Point cell = view.at() + direction;
    if (!view.size().contains(cell)) return std::nullopt;
    const auto terrain = view.terrain(cell);
    if (refusal == Refusal::blocked) {
        if (const auto actor = view.actor_at(cell))
            return language.say("refusal.detail.occupied", {{"who", thing_of(language, view, *actor)}});
        if (terrain) return language.say("refusal.detail.blocked", {{"thing", language.thing(*terrain)}});
    }
    if (refusal == Refusal::locked && terrain) {
        if (const auto key = language.content()[*terrain].needs)
            return language.say("refusal.detail.locked", {{"key", language.thing(*key)}});
    }
    return std::nullopt;
}

// With the figures or the thing concerned, where they help.
std::optional<std::string> explain_in_detail(const Language& language, const View& view, const Action& action,
                                             Refusal refusal) {
    if (refusal == Refusal::not_your_turn) return tell_whom_the_world_awaits(language, view);
    if (const Prompt* prompt = view.prompt(); prompt != nullptr && refusal == Refusal::no_such_number)
        return language.say("parse.needs.number", {{"least", prompt->low}, {"most", prompt->high}});
    if (refusal == Refusal::already_worn && std::holds_alternative<action::Pass>(action))
        return language.say("party.take_off_first");
    if (const auto* step = std::get_if<action::Step>(&action))
        return explain_step(language, view, step->direction, refusal);
    const auto* cast = std::get_if<action::Cast>(&action);
    const auto* skill = std::get_if<action::Skill>(&action);
    if (refusal == Refusal::no_mana && (cast != nullptr || skill != nullptr)) {
        const int cost =
            cast != nullptr ? view.mana_cost(cast->form, cast->element) : language.content()[skill->ability].mana.value;
        return language.say("refusal.detail.no_mana", {{"cost", cost}, {"have", view.hero().mana}});
    }
    if (refusal == Refusal::no_resource && skill != nullptr)
        if (const auto& cost = language.content()[skill->ability].spends)
            return language.say("refusal.detail.no_resource",
                                {{"name", language.name(cost->resource)}, {"n", cost->count.value}});
    if (refusal == Refusal::wrong_moment && skill != nullptr) {
        const Boxed<Condition>& when = language.content()[skill->ability].when;
        if (when && when->has.empty() && when->lacks.empty())
            return language.say("refusal.detail.wrong_moment", {{"text", Clauses{language}.conditions(when)}});
    }
    if (refusal == Refusal::not_ready && skill != nullptr) {
        const auto skills = view.skills();
        if (const auto* seen = find_by(skills, &SeenSkill::ability, skill->ability))
            return language.say("refusal.detail.not_ready",
                                {{"skill", language.name(skill->ability)}, {"n", seen->ready_in}});
    }
    if (refusal == Refusal::cannot_afford) {
        for (const SeenFloorItem& item : view.items_at(view.at()))
            if (item.price > 0)
                return language.say("refusal.detail.cannot_afford", {{"cost", item.price}, {"have", view.hero().gold}});
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> tell_whom_the_world_awaits(const Language& language, const View& view) {
    std::vector<std::string> names;
    for (const SeenMember& other : view.friends())
        if (other.is_awaited) names.push_back(shorten(printable(other.name), 16));
    if (names.empty()) return std::nullopt;
    return language.say("party.waiting_for", {{"names", language.all_of(names)}});
}

std::string explain(const Language& language, const View& view, const Action& action, Refusal refusal) {
    return explain_in_detail(language, view, action, refusal).value_or(language.say(key_of("refusal", refusal)));
}

std::string explain_stop(const Language& language, const View& view, std::string_view stop) {
    if (stop == "foe_in_sight") {
        const auto creatures = creatures_by_distance(view);
        if (!creatures.empty() && creatures.front().is_foe())
            return language.say("stop.detail.foe", {{"who", thing_of(language, view, creatures.front())}});
    }
    if (const auto battle = view.battle(); stop == "in_battle" && battle && battle->has_boss)
        return language.say("stop.detail.boss");
    if (stop == "afflicted") {
        std::vector<std::string> names;
        for (const Affliction& affliction : view.hero().body.statuses)
            if (language.content()[affliction.status].harmful) names.push_back(language.name(affliction.status));
        if (!names.empty()) return language.say("stop.detail.afflicted", {{"names", language.all_of(names)}});
    }
    if (std::vector<SeenSpot> spots = view.spots(); stop == "found_fixture" && !spots.empty()) {
        const auto is_nearer = [&](const SeenSpot& one, const SeenSpot& other) {
            return std::tuple{!view.sees(one.at), distance(view.at(), one.at), one.at} <
                   std::tuple{!view.sees(other.at), distance(view.at(), other.at), other.at};
        };
        const SpotId spot = std::ranges::min(spots, is_nearer).spot;
        return join({language.say("stop.detail.fixture", {{"thing", language.name(spot)}}),
                     std::string{language.description(spot)}},
                    " ");
    }
    return language.say(key_of("stop", stop));
}

}  // namespace ark::text
