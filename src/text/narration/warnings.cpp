#include "text/narration/warnings.hpp"

#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"

namespace ark::text {
namespace {

Thing thing_of_hazard(const Language& language, Hazard hazard) {
    return std::visit([&](auto id) { return language.thing(id); }, hazard);
}

// The hazard, if it is on the very cell that the hero means to step on.
std::optional<Hazard> stepped_into(const View& view, const Action& action, const Warning& warning) {
    const auto* step = std::get_if<action::Step>(&action);
    if (step == nullptr) return std::nullopt;
    const Point cell = view.at() + step->direction;
    const auto cloud = view.cloud(cell);
    const bool is_there =
        warning.hazard == Hazard{view.remembered()[cell]} || (cloud && warning.hazard == Hazard{*cloud});
    return is_there ? warning.hazard : std::nullopt;
}

std::string ask_about_step(const Language& language, Hazard hazard) {
    const auto* terrain = std::get_if<TerrainId>(&hazard);
    std::string_view kind = "into";
    if (terrain != nullptr && language.content()[*terrain].is.has(Ground::trap)) kind = "onto";
    if (terrain != nullptr && language.content()[*terrain].is.has(Ground::chasm)) kind = "jump";
    return language.say(key_of("refusal.hazard", kind), {{"thing", thing_of_hazard(language, hazard)}});
}

std::vector<std::string> sentences_of(const Language& language, const View& view, const Action& action,
                                      const Warning& warning) {
    std::vector<std::string> sentences;
    if (warning.hazard) {
        const bool stumbles =
            std::holds_alternative<action::Step>(action) && view.hero().body.traits.has(Trait::confused);
        sentences.push_back(language.say(stumbles ? "warning.stumble" : "warning.hazard",
                                         {{"thing", thing_of_hazard(language, *warning.hazard)}}));
    }
    if (warning.hurts_hero)
        sentences.push_back(language.say(view.aim_of(action) ? "screen.target.hits_you" : "warning.hurts_you"));
    if (warning.enters_marked_cell) sentences.push_back(language.say("warning.marked"));
    if (warning.is_slow) sentences.push_back(language.say("warning.slow"));
    const std::vector<SeenActor> others = view.actors();
    if (const SeenActor* first =
            warning.friends.empty() ? nullptr : find_by(others, &SeenActor::id, warning.friends[0]))
        sentences.push_back(language.say(
            "warning.friend", {{"who", thing_of(language, view, *first)}, {"n", count_of(warning.friends) - 1}}));
    return sentences;
}

}  // namespace

std::string describe_warning(const Language& language, const View& view, const Action& action, const Warning& warning) {
    return join(sentences_of(language, view, action, warning), " ");
}

std::string ask_about(const Language& language, const View& view, const Action& action, const Warning& warning) {
    const std::optional<Hazard> ahead = stepped_into(view, action, warning);
    Warning rest = warning;
    if (ahead) rest.hazard.reset();
    std::vector<std::string> sentences = sentences_of(language, view, action, rest);
    const int risk = view.risk(action);
    if (const auto death = warn_of_death(language, view, risk)) sentences.push_back(*death);
    else if (risk > std::max(view.risk(), view.hero().body.stats.health / 3))
        sentences.push_back(language.say("warning.costs", {{"damage", risk}}));

    if (sentences.size() == 1 && sentences[0] == language.say("screen.target.hits_you") && !ahead)
        return language.say("screen.target.hit_yourself");
    sentences.push_back(ahead ? ask_about_step(language, *ahead) : language.say("warning.go_ahead"));
    return join(sentences, " ");
}

std::optional<std::string> warn_of_death(const Language& language, const View& view, int risk) {
    if (risk == 0 || risk < view.health()) return std::nullopt;
    return language.say("screen.fight.lethal", {{"damage", risk}});
}

Message tell_risk(const Language& language, const View& view, int risk) {
    if (const auto death = warn_of_death(language, view, risk))
        return {language.say("narrate.deadly") + ' ' + *death, Tone::danger};
    return {language.say("narrate.risk", {{"n", risk}}), risk > 0 ? Tone::bad : Tone::plain};
}

}  // namespace ark::text
