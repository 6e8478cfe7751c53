#include "text/names.hpp"

#include <utility>

#include "content/assets.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"

namespace ark::text {

Thing thing_of(const Language& language, const SeenItem& item) {
    Thing thing = std::visit([&](auto id) { return language.thing(id, item.count); }, item.appearance);
    if (item.enchant != 0) thing.label = signed_number(item.enchant);
    return thing;
}

Thing thing_of(const Language& language, const View& view, const SeenActor& actor) {
    return actor.kind ? language.thing(*actor.kind) : Thing{.label = printable(view.name_of_hero(actor.id))};
}

Thing thing_of(const Language& language, const View& view, const Who& who) {
    // Heroes always know where their friends are.
    const bool is_hero = !who.kind && std::cmp_less(seat_of(who.id), view.seats());
    if (!is_hero && !who.seen_by.has(view.hero_id())) return {&language.noun("grammar", "something")};
    return who.kind ? language.thing(*who.kind) : Thing{.label = printable(view.name_of_hero(who.id))};
}

std::string label(const Language& language, const SeenItem& item) {
    if (item.category == Category::gold) return language.say("label.gold", {{"n", item.count}});
    std::string name = inflect(thing_of(language, item));
    const auto kind = item.kind();
    if (!kind || language.content()[*kind].charges == 0) return name;
    return language.say("label.charged", {{"item", name}, {"n", item.charges}});
}

std::string label(const Language& language, const SeenFloorItem& item) {
    std::string name = label(language, item.item);
    return item.price > 0 ? language.say("label.ware", {{"item", name}, {"price", item.price}}) : name;
}

std::string label(const Language& language, const View& view, const SeenActor& actor) {
    return actor.kind ? language.name(*actor.kind) : printable(view.name_of_hero(actor.id));
}

const std::string& prospect(const Language& language, PlaceId place, std::string_view which) {
    return language.say(key_of(PlaceDef::table, language.content()[place].key, which));
}

std::string label(const Language& language, const Way& way) {
    return language.say("label.way", {{"place", language.name(way.to)},
                                      {"danger", prospect(language, way.to, "danger")},
                                      {"reward", prospect(language, way.to, "reward")}});
}

std::string label(const Language& language, Spell spell) {
    const std::string own = key_of(ElementDef::table, language.content()[spell.element].key, "spell");
    return language.say(language.has(own) ? std::string_view{own} : "label.spell",
                        {{"form", language.thing(spell.form)}, {"element", language.thing(spell.element)}});
}

std::string label(const Language& language, const Intent& intent) {
    if (!intent.names_ability()) return language.say(key_of("label.plot", intent.kind));
    return language.say(key_of("label.plot_with", intent.kind), {{"ability", language.name(intent.ability.value())}});
}

const std::string& label(const Language& language, Direction direction) {
    return language.say(key_of("label.direction", direction));
}

const std::string& label(const Language& language, Mood mood) { return language.say(key_of("label.mood", mood)); }

const std::string& label(const Language& language, Category category) {
    return language.say(key_of("label.category", category));
}

std::string label(const Language& language, const Cause& cause) {
    return std::visit(Overloaded{[&](Mishap mishap) { return language.say(key_of("label.death", mishap)); },
                                 [&]<class Def>(Id<Def> id) {
                                     return language.say(key_of("label.death", Def::table),
                                                         {{"cause", language.thing(id)}});
                                 }},
                      cause);
}

std::string label(const Language& language, const Ending& ending) {
    return ending.outcome == Outcome::won ? language.say("label.victory") : label(language, ending.cause);
}

std::string bearing(const Language& language, Point from, Point to) {
    const Point way = to - from;
    if (way == Point{}) return language.say("label.here");
    std::string text;
    const auto add = [&](int cells, Direction ahead, Direction behind) {
        if (cells == 0) return;
        if (!text.empty()) text += ' ';
        language.append(text, "label.leg",
                        {{"n", magnitude(cells)}, {"direction", label(language, cells > 0 ? ahead : behind)}});
    };
    add(way.x, Direction::east, Direction::west);
    add(way.y, Direction::south, Direction::north);
    return text;
}

std::string span_of(int least, int most) {
    return least >= most ? std::to_string(least) : std::to_string(least) + "–" + std::to_string(most);
}

std::string signed_number(int number) { return (number < 0 ? "" : "+") + std::to_string(number); }

std::string story(const Language& language, const View& view, const TextKey& text) {
    return language.say(text.key, {{"hero", Thing{.label = printable(view.name_of_hero(view.hero_id()))}}});
}

std::string caption_of(const Language& language, std::string_view asset) {
    const std::string key = caption_key(asset);
    return language.has(key) ? language.say(key) : printable(asset);
}

std::optional<ActorId> hero_named(const View& view, std::string_view typed) {
    const std::string wanted = fold(typed);
    std::vector<ActorId> beginning_so;
    for (int seat = 0; seat < view.seats(); ++seat) {
        const ActorId hero = hero_actor(static_cast<std::size_t>(seat));
        const std::string name = fold(view.name_of_hero(hero));
        if (wanted == std::to_string(seat + 1) || wanted == name) return hero;
        if (!wanted.empty() && name.starts_with(wanted)) beginning_so.push_back(hero);
    }
    return beginning_so.size() == 1 ? std::optional{beginning_so.front()} : std::nullopt;
}

}  // namespace ark::text
