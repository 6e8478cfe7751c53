#include "content/load/lint/playthrough.hpp"

#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"

namespace ark {

Playthrough::Playthrough(const Content& content, CampaignId campaign, std::vector<ClassId> classes)
    : content_(&content), campaign_(&content[campaign]), classes_(std::move(classes)) {}

bool Playthrough::play() {
    // In cells and definitions visited: a few seconds' worth.
    constexpr std::size_t most_work = 10'000'000;
    for (bool has_news = true; has_news;) {
        if (work_ > most_work) return false;
        play_round();
        has_news = found_ != known_;
        for (auto& [place, map] : maps_) has_news = map.take_news() || has_news;
        known_ = found_;
    }
    return true;
}

bool Playthrough::has_met(MonsterId monster) const {
    const auto first = known_.met.lower_bound({monster, {}});
    return first != known_.met.end() && first->first.first == AnyId{monster};
}

std::vector<std::pair<std::string, SpotId>> Playthrough::stray_effects() const {
    std::vector<std::pair<std::string, SpotId>> strays;
    for (const auto& [effect, use] : addressed_)
        if (!use.has_landed) strays.emplace_back(use.owner, use.spot);
    std::ranges::sort(strays);
    return strays;
}

void Playthrough::grant(const UnmetNeed& need) {
    std::visit(Overloaded{[&](FlagId flag) { granted_.flags.insert(flag); },
                          [&](const Carried& carried) { granted_.means.items[carried.item] = unlimited; },
                          [&](UnmetNeed::Gold /*gold*/) { granted_.gold = unlimited; },
                          [&](ElementId element) { granted_.means.elements.insert(element); }},
               need.wanted);
}

void Playthrough::play_round() {
    found_ = granted_;
    unmet_needs_.clear();
    for (const ClassId id : classes_) meet(id, {});
    if (campaign_->allowance) meet(campaign_->allowance->script, {});
    enter(campaign_->start, {}, {});
    while (!to_visit_.empty()) {
        const Meeting meeting = to_visit_.back();
        to_visit_.pop_back();
        std::visit(
            [&]<class Def>(Id<Def> id) {
                owner_ = full_name(Def::table, (*content_)[id].key);
                this->visit(id, meeting.second);
            },
            meeting.first);
    }
    for (const QuestDef& quest : content_->quests.rows) {
        owner_ = full_name(QuestDef::table, quest.key);
        const std::size_t earlier_needs = unmet_needs_.size();
        bool is_begun = false;
        for (const Description& stage : quest.stages) is_begun = holds(stage.when, true) || is_begun;
        // One that never begins belongs to another campaign.
        if (is_begun) holds(quest.done, true);
        else unmet_needs_.resize(earlier_needs);
    }
}

void Playthrough::meet(AnyId id, const Site& site, int times) {
    ++work_;
    const auto [meeting, is_first] = found_.met.try_emplace({id, site}, 0);
    meeting->second = std::min(unlimited, meeting->second + times);
    if (is_first) to_visit_.push_back(meeting->first);
}

void Playthrough::gain(ItemId item, int count) {
    int& total = (*content_)[item].category == Category::gold ? found_.gold : found_.means.items[item];
    total = std::min(unlimited, total + count);
    meet(item, {});
}

void Playthrough::gain_random_loot() {
    for (const ItemId item : content_->items.by_key)
        if ((*content_)[item].frequency > 0) gain(item, unlimited);
}

// It may be any item, but a way that only such a drop opens is no way.
void Playthrough::gain_random_drop() {
    for (const ItemId item : content_->items.by_key) {
        const ItemDef& def = (*content_)[item];
        if (def.frequency == 0) continue;
        if (def.category == Category::gold || !def.passive.triggers.empty()) gain(item, unlimited);
        else found_.means.items[item] = unlimited;
    }
}

void Playthrough::enter(PlaceId place, std::optional<SpotId> spot, const KeysSpent& spent) {
    const Sketch& sketch = (*content_)[place].sketch;
    const bool is_drawn = !sketch.map.rows.empty();
    if (is_drawn) maps_.try_emplace(place, *content_, sketch).first->second.arrive(spot, spent);
    meet(place, {is_drawn ? std::optional{place} : std::nullopt});
}

void Playthrough::take_stairs(PlaceId place, const KeysSpent& spent) {
    found_.left.insert(place);
    for (const WayChoice& choice : (*content_)[place].ways)
        for (const PlaceId way : choice.among) enter(way, {}, spent);
    if (const auto next = (*content_)[place].next) enter(*next, {}, spent);
    else found_.has_won = true;
}

void Playthrough::walk(PlaceId place, MapWalk& map) {
    work_ += map.cells().size();
    map.spread(known_.means);
    for (const MapWalk::Cell& cell : map.cells())
        if (cell.contact != Contact::none) visit_cell(place, map, cell);
}

void Playthrough::visit_cell(PlaceId place, const MapWalk& map, const MapWalk::Cell& cell) {
    const Content& content = *content_;
    for (const TerrainId terrain : cell.terrains) meet(terrain, {place});
    // A place that is not kept is drawn anew at each visit.
    if (cell.legend != nullptr)
        visit_legend(*cell.legend, {place}, cell.contact, campaign_->keeps_places ? 1 : unlimited);
    if (cell.spot()) {
        Contact& best = spot_contacts_[{place, *cell.spot()}];
        best = std::max(best, cell.contact);
    }
    const PlaceDef& def = content[place];
    if (cell.contact >= Contact::touched && def.next && !def.bottomless && map.can_be(cell, Ground::chasm))
        take_stairs(place, {});
    if (cell.contact != Contact::stood_on) return;
    const KeysSpent spent = cell.passed.value_or(KeysSpent{});
    const std::optional<Exit> exit = cell.spot() ? content[*cell.spot()].exit : std::nullopt;
    if (!exit) {
        if (map.can_be(cell, Ground::stairs)) take_stairs(place, spent);
        return;
    }
    owner_ = full_name(SpotDef::table, content[*cell.spot()].key);
    const bool is_sealed = content[cell.terrains.front()].sealed && cell.terrains.size() == 1;
    if (is_sealed || !holds(exit->when)) return;
    found_.left.insert(place);
    enter(exit->to, exit->arrive, spent);
}

void Playthrough::visit_legend(const Legend& legend, const Site& site, Contact contact, int times) {
    if (legend.monster) meet(*legend.monster, site, times);
    for (const Affliction& affliction : legend.effects) meet(affliction.status, {});
    if (legend.spot) meet(*legend.spot, {site.place, legend.spot});
    if (legend.random_monster)
        for (const RegionId region : content_->regions.by_key) meet(region, {});
    if (contact != Contact::stood_on) return;
    if (legend.item) gain(*legend.item, legend.count * times);
    if (legend.deal)
        for (const ItemId item : (*content_)[*legend.deal].items) gain(item, legend.count * times);
    if (!legend.loot.empty()) gain_random_loot();
}

bool Playthrough::holds(const Boxed<Condition>& when, bool only_for_words) {
    if (!when) return true;
    const std::size_t earlier_needs = unmet_needs_.size();
    const auto lack = [&](auto wanted) { unmet_needs_.push_back({owner_, wanted, only_for_words}); };
    if (when->class_ && !contains(classes_, *when->class_)) return false;
    if (when->element && !known_.means.elements.contains(*when->element)) return false;
    for (const FlagId flag : when->has)
        if (!known_.flags.contains(flag)) lack(flag);
    for (const Carried& carried : when->carries)
        if (count(carried.item) < carried.count) lack(carried);
    if (when->using_ && count(*when->using_) == 0) lack(Carried{*when->using_});
    if (when->gold > known_.gold) lack(UnmetNeed::Gold{when->gold});
    return unmet_needs_.size() == earlier_needs;
}

void Playthrough::read(const std::vector<Description>& descriptions) {
    for (const Description& description : descriptions) holds(description.when, true);
}

void Playthrough::run(const Trigger& trigger, const Site& site, int times) {
    if (!holds(trigger.when)) return;
    if (trigger.once) found_.flags.insert(*trigger.once);
    run(trigger.effects, site, times);
}

}  // namespace ark
