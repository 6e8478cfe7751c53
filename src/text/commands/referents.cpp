#include "text/commands/referents.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "content/library.hpp"
#include "text/narration/surroundings.hpp"

namespace ark::text {
namespace {

using referent::Creature;
using referent::Item;

constexpr std::size_t most_referents = 32;

bool is_of_sort(const Referent& referent, Wanted wanted) {
    const bool is_power = std::holds_alternative<Spell>(referent) || std::holds_alternative<AbilityId>(referent);
    switch (wanted) {
        case Wanted::anything: return true;
        case Wanted::carried:
        case Wanted::lying: return std::holds_alternative<Item>(referent);
        case Wanted::creature: return std::holds_alternative<Creature>(referent);
        case Wanted::fixture: return std::holds_alternative<Point>(referent);
        case Wanted::cell: return !is_power;
        case Wanted::power: return is_power;
    }
    return false;
}

std::optional<Meaning> cell_of_creature(const View& view, const Creature& creature) {
    for (const SeenActor& actor : view.actors())
        if (actor.id == creature.id) return actor.at;
    for (const Resident& person : view.people())
        if (person.kind == creature.kind && (!creature.id || !view.sees(person.at))) return person.at;
    return std::nullopt;
}

std::optional<Meaning> letter_of_item(const View& view, const Item& item) {
    std::optional<Meaning> found;
    for (const SeenPackItem& held : view.pack())
        if (held.item.appearance == item.appearance && (!found || held.letter == item.letter)) found = held.letter;
    return found;
}

std::optional<Meaning> cell_of_item(const View& view, const Item& item) {
    std::optional<Point> nearest;
    for (const SeenFloorItem& lying : view.items())
        if (lying.item.appearance == item.appearance && (!nearest || is_nearer(view.at(), lying.at, *nearest)))
            nearest = lying.at;
    return nearest ? std::optional<Meaning>{*nearest} : std::nullopt;
}

std::optional<Meaning> place_of_item(const View& view, const Item& item, Wanted wanted) {
    const std::optional<Meaning> held = letter_of_item(view, item);
    if (wanted == Wanted::carried || (wanted == Wanted::anything && held && item.letter)) return held;
    if (wanted == Wanted::cell && held && item.letter) return std::nullopt;
    const std::optional<Meaning> lying = cell_of_item(view, item);
    return lying || wanted != Wanted::anything ? lying : held;
}

Thing noun_of(const Language& language, const View& view, const Referent& referent) {
    return std::visit(
        Overloaded{
            [&](const Creature& one) { return one.kind ? language.thing(*one.kind) : Thing{}; },
            [&](const Item& one) { return std::visit([&](auto id) { return language.thing(id); }, one.appearance); },
            [&](Point cell) {
                const std::vector<SeenSpot> spots = view.spots();
                if (const SeenSpot* spot = find_by(spots, &SeenSpot::at, cell)) return language.thing(spot->spot);
                const auto terrain = view.size().contains(cell) ? view.terrain(cell) : std::nullopt;
                return terrain ? language.thing(*terrain) : Thing{};
            },
            [&](Spell spell) { return language.thing(spell.form); },
            [&](AbilityId ability) { return language.thing(ability); }},
        referent);
}

std::optional<Gender> gender_of_referent(const Language& language, const View& view, const Referent& referent) {
    return enum_named<Gender>(inflect(noun_of(language, view, referent), Form::gender));
}

// Where nouns have genders, "him" serves for the neuter too, as "ihm" and "го" do. English keeps "him" and "her"
// for creatures, few of whose names have a gender.
bool agrees(const Language& language, const View& view, const Vocabulary& vocabulary, const Token& pronoun,
            const Referent& referent) {
    if (vocabulary.is(Particle::it, pronoun)) return true;
    const std::optional<Gender> gender = gender_of_referent(language, view, referent);
    const bool is_item = std::holds_alternative<Item>(referent);
    const bool him = vocabulary.is(Particle::him, pronoun);
    const bool her = vocabulary.is(Particle::her, pronoun);
    if (vocabulary.is(Particle::them, pronoun) && (gender == Gender::pl || (is_item && !her))) return true;
    if (base_language(language.code()) == core_language)
        return std::holds_alternative<Creature>(referent) &&
               ((him && gender != Gender::f) || (her && gender != Gender::m));
    return gender == Gender::f ? her : him;
}

}  // namespace

std::optional<Referent> referent_of(const View& view, const Meaning& meaning) {
    if (const auto* spell = std::get_if<Spell>(&meaning)) return *spell;
    if (const auto* ability = std::get_if<AbilityId>(&meaning)) return *ability;
    if (const auto* letter = std::get_if<Letter>(&meaning)) {
        const std::optional<SeenPackItem> held = view.pack_item(*letter);
        return held ? std::optional<Referent>{Item{held->item.appearance, *letter}} : std::nullopt;
    }
    const auto* cell = std::get_if<Point>(&meaning);
    if (cell == nullptr || !view.size().contains(*cell) || *cell == view.at()) return std::nullopt;
    if (const std::optional<SeenActor> actor = view.actor_at(*cell)) return Creature{actor->id, actor->kind};
    for (const Resident& person : view.people())
        if (person.at == *cell) return Creature{std::nullopt, person.kind};
    const std::vector<SeenFloorItem> items = view.items_at(*cell);
    return items.empty() ? Referent{*cell} : Item{items.back().item.appearance};
}

std::optional<Meaning> whereabouts(const View& view, const Referent& referent, Wanted wanted) {
    if (!is_of_sort(referent, wanted)) return std::nullopt;
    return std::visit(
        Overloaded{[&](const Creature& one) { return cell_of_creature(view, one); },
                   [&](const Item& one) { return place_of_item(view, one, wanted); },
                   [&](Point cell) { return view.size().contains(cell) ? std::optional<Meaning>{cell} : std::nullopt; },
                   [](const auto& power) { return std::optional<Meaning>{power}; }},
        referent);
}

std::string reference_to(const Content& content, const Meaning& meaning) {
    return std::visit(
        Overloaded{[](Point cell) { return std::to_string(cell.x) + " " + std::to_string(cell.y); },
                   [](Letter letter) { return std::string(1, letter_char(letter)); },
                   [&](Spell spell) { return content[spell.form].key + " " + content[spell.element].key; },
                   [&](auto id) { return std::string{content[id].key}; }},
        meaning);
}

void Referents::note(const Referent& referent, std::size_t position) {
    const auto known = std::find(latest_.begin(), latest_.end(), referent);
    if (known != latest_.end() && known - latest_.begin() < static_cast<std::ptrdiff_t>(position)) return;
    if (known != latest_.end()) latest_.erase(known);
    latest_.insert(latest_.begin() + static_cast<std::ptrdiff_t>(std::min(position, latest_.size())), referent);
    if (latest_.size() > most_referents) latest_.pop_back();

    if (!std::holds_alternative<Item>(referent)) return;
    if (std::exchange(is_group_closed_, false)) group_.clear();
    if (group_.size() < most_referents) add_once(group_, referent);
}

void Referents::note_named(std::span<const Referent> named) {
    std::vector<Referent> distinct;
    for (const Referent& one : named) {
        add_once(distinct, one);
        note(one, 0);
    }
    just_named_ = distinct.size();
}

void Referents::note_told(const View& view, std::span<const Event> events) {
    const auto meet = [&](const Who& who) {
        if (who.id != view.hero_id() && who.seen_by.has(view.hero_id())) note(Creature{who.id, who.kind}, just_named_);
    };
    const auto identify = [](std::vector<Referent>& referents, const event::Identified& found) {
        for (Referent& one : referents)
            if (auto* item = std::get_if<Item>(&one); item != nullptr && item->appearance == Appearance{found.disguise})
                item->appearance = found.item;
    };
    for (const Event& event : events) {
        if (!event.seen_by.has(view.hero_id())) continue;
        std::visit(Overloaded{[&](const event::Attacked& blow) {
                                  meet(blow.target);
                                  meet(blow.attacker);
                              },
                              [&](const event::Announced& threat) { meet(threat.who); },
                              [&](const event::PowerUsed& power) { meet(power.who); },
                              [&](const event::Changed& change) { meet(change.who); },
                              [&](const event::Stole& theft) { meet(theft.thief); },
                              [&](const event::ItemHandled& handled) {
                                  if (handled.who.id == view.hero_id() && handled.letter)
                                      note(Item{handled.item.appearance, handled.letter}, just_named_);
                              },
                              [&](const event::DoorMoved& door) { note(door.at, just_named_); },
                              [&](const event::BattleEnded& battle) {
                                  for (const SeenItem& drop : battle.drops) note(Item{drop.appearance}, 0);
                              },
                              [&](const event::Identified& found) {
                                  identify(latest_, found);
                                  identify(group_, found);
                              },
                              [](const auto&) {}},
                   event.what);
    }
}

void Referents::note_sights(const View& view) {
    if (std::exchange(place_, view.place()) != view.place()) {
        std::erase_if(latest_, [](const Referent& one) {
            return std::holds_alternative<Point>(one) || std::holds_alternative<Creature>(one);
        });
        in_sight_.clear();
    }
    if (std::exchange(hero_at_, view.at()) != view.at())
        for (const SeenFloorItem& lying : view.items_at(view.at())) note(Item{lying.item.appearance}, just_named_);

    const std::vector<ActorId> before = std::exchange(in_sight_, {});
    std::vector<SeenActor> actors = creatures_by_distance(view);
    std::ranges::reverse(actors);
    for (const SeenActor& actor : actors) {
        in_sight_.push_back(actor.id);
        if (!contains(before, actor.id)) note(Creature{actor.id, actor.kind}, 0);
    }
}

std::span<const Referent> Referents::group(const Language& language, const View& view, const Vocabulary& vocabulary,
                                           const Token& pronoun) const {
    const auto last =
        std::ranges::find_if(latest_, [](const Referent& one) { return std::holds_alternative<Item>(one); });
    if (last != latest_.end() && vocabulary.is(Particle::her, pronoun) &&
        gender_of_referent(language, view, *last) == Gender::f)
        return {};
    return group_;
}

// A thing that has gone is not replaced by an earlier one, which the player may have forgotten. Only an item that
// is no target, being carried or used up, lets the pronoun reach past it to something of another sort.
std::optional<Meaning> Referents::recall(const Language& language, const View& view, const Vocabulary& vocabulary,
                                         const Token& pronoun, Wanted wanted) const {
    for (const bool must_agree : {true, false}) {
        bool passes_items = false;
        for (const Referent& one : latest_) {
            const bool is_item = std::holds_alternative<Item>(one);
            if (!is_of_sort(one, wanted) || (is_item && passes_items)) continue;
            if (must_agree && !agrees(language, view, vocabulary, pronoun, one)) continue;
            const std::optional<Meaning> meaning = whereabouts(view, one, wanted);
            if (meaning || !is_item || wanted != Wanted::cell) return meaning;
            passes_items = true;
        }
    }
    return std::nullopt;
}

}  // namespace ark::text
