#include "ui/ladder/run_story.hpp"

#include "content/campaign_bosses.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/ladder/next_steps.hpp"

namespace ark::ui {
namespace {

using Names = std::vector<std::string>;
using text::Language;

constexpr int story_indent = 2;

std::string headed(const Language& language, std::string_view key, const std::string& text) {
    return text.empty() ? "" : language.say(key, {{"text", text}});
}

std::string fate(const Language& language, const View& view) {
    return language.say("ladder.story.fate", {{"fate", text::capitalised(text::label(language, *view.ending()))},
                                              {"depth", view.depth()},
                                              {"turn", view.turn()},
                                              {"seed", view.seed()}});
}

std::string build(const Language& language, const View& view, bool is_brief) {
    Names gear;
    for (const SeenPackItem& held : view.pack())
        if (held.worn && (!is_brief || held.item.category == Category::weapon || held.item.category == Category::relic))
            gear.push_back(text::label(language, held.item));
    Names talents;
    for (const TalentId talent : view.chosen_talents()) talents.push_back(language.name(talent));
    Names runes;
    if (const SeenHero hero = view.hero(); !is_brief && view.statistics().spells_cast > 0) {
        for (const FormId form : hero.forms) runes.push_back(language.name(form));
        for (const ElementId element : hero.elements) runes.push_back(language.name(element));
    }
    return headed(language, "ladder.story.build",
                  text::join({text::join(gear, ", "), text::join(talents, ", "), text::join(runes, ", ")}, "; "));
}

// In brief, only the bosses and the branches, and where it ended.
std::string route(const Language& language, const View& view, bool is_brief) {
    if (view.route().size() < 2) return {};
    Names stops;
    for (const PlaceId place : view.route()) {
        if (const auto boss = boss_of(view.content(), place))
            stops.push_back(is_brief ? language.name(*boss) : language.name(place) + " (" + language.name(*boss) + ')');
        else if (!is_brief || place == view.place() || contains(view.content()[view.campaign()].branches, place))
            stops.push_back(language.name(place));
    }
    return headed(language, "ladder.story.route", text::join(stops, " > "));
}

std::string closest_call(const Language& language, const View& view, bool is_brief) {
    const std::optional<CloseCall>& call = view.statistics().closest_call;
    if (!call) return {};
    const Overloaded name_of_cause{
        [&](Mishap mishap) { return language.say(text::key_of("ladder.story.mishap", mishap)); },
        [&](auto id) { return language.name(id); }};
    const PlaceDef& place = view.content()[call->place];
    const std::string where =
        is_brief ? language.say("ladder.story.depth", {{"depth", place.depth.value}}) : language.name(call->place);
    return language.say("ladder.story.closest_call", {{"health", call->health},
                                                      {"full", call->full_health},
                                                      {"cause", std::visit(name_of_cause, call->cause)},
                                                      {"where", where}});
}

std::string score(const Language& language, const View& view) {
    const Score earned = view.score();
    Names terms;
    for_each_field(earned, [&](std::string_view part, int points) {
        if (points > 0) terms.push_back(language.say(text::key_of("ladder.score", part), {{"points", points}}));
    });
    return language.say("ladder.story.score",
                        {{"score", earned.total()}, {"count", terms.size()}, {"terms", text::join(terms, ", ")}});
}

std::string conducts(const Language& language, const View& view) {
    Names kept;
    for (const SeenConduct& seen : view.conducts())
        if (seen.is_kept && view.has_won()) kept.push_back(language.name(seen.conduct));
    return headed(language, "ladder.story.conducts", text::join(kept, ", "));
}

// As a menu sets them, or a row more.
int rows_of(const std::string& paragraph, int width) {
    return text::width(paragraph) <= width ? 1 : count_of(text::wrap(paragraph, width - story_indent));
}

}  // namespace

RunStory::RunStory(const Language& language, const View& view, const run::Records& records, run::Labels labels) {
    using text::Tone;
    const Names next =
        view.has_won() ? goals_after_win(language, view, records, labels) : advice_after_death(language, view);
    parts_ = {
        {{fate(language, view), view.has_won() ? Tone::good : Tone::bad}, {}, view.has_won() ? 1 : 7},
        {{build(language, view, false)}, build(language, view, true), 4},
        {{route(language, view, false)}, route(language, view, true), 2},
        {{closest_call(language, view, false)}, closest_call(language, view, true), 3},
        {{conducts(language, view)}, {}, 0},
        {{score(language, view), Tone::loot}, {}, 6},
        {{text::join(next, " "), Tone::story}, next.empty() ? "" : next.front(), 5},
    };
    std::erase_if(parts_, [](const Part& part) { return part.full.text.empty(); });
}

text::Messages RunStory::whole() const {
    text::Messages story;
    for (const Part& part : parts_) story.push_back(part.full);
    return story;
}

// Every part that fits is told in brief, and then those that still fit in full.
text::Messages RunStory::within(int width, int rows) const {
    std::vector<std::size_t> order(parts_.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-parts_[i].importance, i); });

    text::Messages story(parts_.size());
    for (const bool in_full : {false, true}) {
        for (const std::size_t i : order) {
            const Part& part = parts_[i];
            const std::string& wording = in_full || part.brief.empty() ? part.full.text : part.brief;
            const int more = rows_of(wording, width) - (story[i].text.empty() ? 0 : rows_of(story[i].text, width));
            if (more > rows) continue;
            rows -= more;
            story[i] = {wording, part.full.tone};
        }
    }
    std::erase_if(story, [](const text::Message& paragraph) { return paragraph.text.empty(); });
    return story;
}

}  // namespace ark::ui
