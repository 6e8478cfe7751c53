#include "ui/ladder/next_steps.hpp"

#include "text/language/message_key.hpp"
#include "text/names.hpp"

namespace ark::ui {
namespace {

using Sentences = std::vector<std::string>;

constexpr std::size_t most_goals = 3;
constexpr int crowd = 2;

bool announces_abilities(const Content& content, const Passive& passive) {
    return passive.traits.has(Trait::ponderous) ||
           std::ranges::any_of(passive.abilities, [&](AbilityId ability) { return content[ability].announced; });
}

// The first thing about the killer that calls for another way of fighting.
std::string_view lesson_of(const View& view, MonsterId killer) {
    const Body& body = view.content()[killer].body;
    const auto is_beside = [&](const SeenActor& other) { return other.is_foe() && distance(other.at, view.at()) == 1; };
    if (body.passive.traits.has(Trait::boss)) return "boss";
    if (std::ranges::count_if(view.actors(), is_beside) >= crowd) return "crowd";
    if (body.passive.stats.reach > 1) return "shooter";
    if (body.passive.traits.has(Trait::shielded)) return "shield";
    if (body.passive.traits.has_any({Trait::lurks, Trait::aquatic})) return "lurker";
    if (body.speed > 100) return "swift";
    if (announces_abilities(view.content(), body.passive)) return "announced";
    return body.speed < 100 || body.passive.traits.has(Trait::rooted) ? "slow" : "monster";
}

bool heals(const Content& content, const SeenItem& item) {
    const std::optional<ItemId> kind = item.kind();
    if (!kind || !content[*kind].use || (item.category != Category::potion && item.category != Category::scroll))
        return false;
    return std::ranges::any_of(content[*kind].use->effects,
                               [](const Effect& effect) { return std::holds_alternative<effect::Heal>(effect.do_); });
}

std::optional<std::string> unused_help(const text::Language& language, const View& view) {
    int unknown = 0;
    for (const SeenPackItem& held : view.pack()) {
        if (heals(view.content(), held.item))
            return language.say("ladder.unused.healing", {{"item", text::label(language, held.item)}});
        unknown += held.item.kind() ? 0 : held.item.count;
    }
    if (view.hero().enchantments > 0) return language.say("ladder.unused.enchantment");
    if (!view.talent_choices().empty()) return language.say("ladder.unused.talent");
    if (unknown > 1) return language.say("ladder.unused.unknown", {{"count", unknown}});
    return std::nullopt;
}

// The seed picks among the untried, so that two wins seldom end on the same suggestion.
void add_untried(Sentences& goals, const text::Language& language, const View& view, std::string_view kind,
                 std::string_view table, const std::vector<std::string>& keys) {
    if (keys.empty()) return;
    goals.push_back(language.say(text::key_of("ladder.next", kind),
                                 {{"name", language.name(table, keys[view.seed() % keys.size()])}}));
}

}  // namespace

Sentences goals_after_win(const text::Language& language, const View& view, const run::Records& records,
                          run::Labels labels) {
    const Content& content = view.content();
    const CampaignDef& campaign = content[view.campaign()];
    if (campaign.ranks.empty()) return {};
    Sentences goals;
    if (!run::counts_for_records(labels)) goals.push_back(language.say("ladder.next.uncounted"));
    else if (const int open = records.open_rank(); open <= count_of(campaign.ranks) && open > 0)
        goals.push_back(
            language.say("ladder.next.rank", {{"rank", open}, {"name", language.name(campaign.ranks[open - 1])}}));

    std::vector<std::string> classes;
    for (const ClassId one : campaign.classes)
        if (one != view.hero().class_ && records.of_class(content[one].key).wins == 0)
            classes.push_back(content[one].key);
    add_untried(goals, language, view, "class", ClassDef::table, classes);

    run::Feats untried = run::feats_in(content, view.campaign());
    const run::Feats own = run::feats_of(view);
    using enum run::FeatKind;
    for (const run::FeatKind kind : {branches, bosses, conducts, relics}) {
        std::erase_if(untried[kind], [&](const std::string& key) {
            return contains(records.feats[kind], key) || contains(own[kind], key);
        });
        add_untried(goals, language, view, name_of(kind), run::table_of(kind), untried[kind]);
    }
    goals.resize(std::min(goals.size(), most_goals));
    return goals;
}

Sentences advice_after_death(const text::Language& language, const View& view) {
    const Overloaded lesson{[](Mishap mishap) { return name_of(mishap); },
                            [&](MonsterId killer) { return lesson_of(view, killer); },
                            []<class Def>(Id<Def>) { return Def::table; }};
    Sentences advice{language.say(text::key_of("ladder.lesson", std::visit(lesson, view.ending()->cause)))};
    if (auto unused = unused_help(language, view)) advice.push_back(std::move(*unused));
    return advice;
}

}  // namespace ark::ui
