#include "ui/play/tips.hpp"

#include "autoplay/wounds.hpp"
#include "base/lists.hpp"
#include "text/language/message_key.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/low_health.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui {
namespace {

struct Tip {
    std::string_view id;
    std::string_view line;  // Whose key it names.
    bool (*fits)(const View&);
};

template <class List, class Test>
bool any_in(const List& list, Test test) {
    return std::any_of(list.begin(), list.end(), test);
}

constexpr auto tips = std::to_array<Tip>({
    {"threat", "examine", [](const View& view) { return !view.threats().empty(); }},
    {"low_health", "inventory", [](const View& view) { return has_low_health(view.hero().body); }},
    {"moving", "explore", [](const View& /*view*/) { return true; }},
    {"battle", "fight", [](const View& view) { return view.battle().has_value(); }},
    {"boss", "examine", [](const View& view) { return view.battle() && view.battle()->has_boss; }},
    {"sleeper", "examine",
     [](const View& view) {
         return any_in(view.actors(), [](const SeenActor& one) { return one.is_foe() && one.mood == Mood::asleep; });
     }},
    {"foe", "examine",
     [](const View& view) { return any_in(view.actors(), [](const SeenActor& one) { return one.is_foe(); }); }},
    {"spell", "cast", [](const View& view) { return !view.hero().forms.empty() && !view.hero().elements.empty(); }},
    {"skill", "skill", [](const View& view) { return view.battle() && !view.skills().empty(); }},
    {"rest", "rest",
     [](const View& view) {
         return !view.battle() && autoplay::wounds_to_come(view) == 0 &&
                3 * view.health() < 2 * view.hero().body.stats.health;
     }},
    {"unknown", "inventory",
     [](const View& view) { return any_in(view.pack(), [](const SeenPackItem& one) { return !one.item.kind(); }); }},
    {"wear", "rest", [](const View& view) { return view.wear() && 2 * view.wear()->now >= view.wear()->limit; }},
    {"resource", "character", [](const View& view) { return !view.hero().body.resources.empty(); }},
    {"ware", "buy", [](const View& view) { return view.knows_wares(); }},
    {"enchant", "enchant", [](const View& view) { return view.hero().enchantments > 0; }},
    {"stairs", "descend",
     [](const View& view) { return any_in(view.exits(), [&](Point exit) { return view.sees(exit); }); }},
    {"dark", "inventory", [](const View& view) { return view.is_dark(view.at()); }},
});

}  // namespace

void offer_tip(Session& session, const View& view) {
    if (!session.can.guidance || !session.preferences.settings().hints || view.ending() || view.health() == 0) return;
    if (view.content()[view.campaign()].tutorial) return;  // It has lessons of its own.
    for (const Tip& tip : tips) {
        if (contains(session.preferences.settings().hints_seen, tip.id) || !tip.fits(view)) continue;
        session.say(session.language().say(worded(session, text::key_of("tip", tip.id)),
                                           {{"key", '[' + key_or_command(session, tip.line) + ']'}}),
                    text::Tone::loot);
        session.preferences.note_hint_seen(tip.id);
        return;
    }
}

}  // namespace ark::ui
