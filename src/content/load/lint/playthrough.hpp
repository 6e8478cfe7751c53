#pragma once

#include <variant>

#include "content/load/lint/map_walk.hpp"

// All that could ever happen in a campaign, for a hero who wins every fight, has all but the rarest luck and never
// loses anything but keys. What does not happen even then cannot happen in play.
namespace ark {

// Something that a definition asks for and the hero cannot have.
struct UnmetNeed {
    struct Gold {
        int amount = 0;
    };
    std::string owner;  // As in "dialogue.miller".
    std::variant<FlagId, Carried, Gold, ElementId> wanted;
    bool only_for_words = false;  // It chooses a text, and bars nothing.
};

class Playthrough {
public:
    // The hero has what any of these classes has.
    Playthrough(const Content& content, CampaignId campaign, std::vector<ClassId> classes);

    // Goes on until nothing new happens. False if the content is too large to follow to the end.
    bool play();

    bool has_won() const { return known_.has_won; }
    int count(ItemId item) const { return known_.means.count(item); }
    int gold() const { return known_.gold; }
    bool has_met(MonsterId monster) const;
    bool can_leave(PlaceId place) const { return known_.left.contains(place) || known_.left.contains(std::nullopt); }
    // Of the drawn places that were entered.
    const std::map<PlaceId, MapWalk>& maps() const { return maps_; }
    const std::vector<UnmetNeed>& unmet_needs() const { return unmet_needs_; }
    // Owners and spots of the effects that only ever happen in places without the spot that they are `at`.
    std::vector<std::pair<std::string, SpotId>> stray_effects() const;

    // These two take an obstacle away, so that play can go on to the next.
    void grant(const UnmetNeed& need);
    void force(PlaceId place, Point cell) { maps_.at(place).force(cell); }

private:
    static constexpr int unlimited = 1'000'000;

    // With no place, anywhere: what the hero carries, and all that is in generated places.
    struct Site {
        std::optional<PlaceId> place;
        std::optional<SpotId> spot;
        auto operator<=>(const Site&) const = default;
    };
    using AnyId = std::variant<AbilityId, ClassId, CloudId, DialogueId, ElementId, ItemId, MonsterId, PlaceId, RegionId,
                               ScriptId, SpotId, StatusId, TalentId, TerrainId, VaultId>;
    using Meeting = std::pair<AnyId, Site>;

    struct Progress {
        std::map<Meeting, int> met;  // How many times.
        Means means;
        std::set<FlagId> flags;
        std::set<std::optional<PlaceId>> left;
        int gold = 0;
        bool has_won = false;
        bool chooses_talents = false;
        bool splits_monsters = false;
        bool kills_anything = false;
        bool operator==(const Progress&) const = default;
    };

    struct AddressedEffect {
        std::string owner;
        SpotId spot;
        bool has_landed = false;
    };

    struct EffectOutcome;

    void play_round();
    void meet(AnyId id, const Site& site, int times = unlimited);
    void gain(ItemId item, int count);
    void gain_random_loot();
    void gain_random_drop();
    void enter(PlaceId place, std::optional<SpotId> spot, const KeysSpent& spent);
    void take_stairs(PlaceId place, const KeysSpent& spent);
    void walk(PlaceId place, MapWalk& map);
    void visit_cell(PlaceId place, const MapWalk& map, const MapWalk::Cell& cell);
    void visit_legend(const Legend& legend, const Site& site, Contact contact, int times);

    bool holds(const Boxed<Condition>& when, bool only_for_words = false);
    void read(const std::vector<Description>& descriptions);
    void run(const Effects& effects, const Site& site, int times = unlimited);
    void run(const Trigger& trigger, const Site& site, int times = unlimited);
    void visit_parts(const Passive& passive, const Site& site);
    void bear(const Passive& passive);
    void meet_patch(const Patch& patch, const Site& site);
    void react(const std::vector<Reaction>& reactions, const Site& site);

    void visit(AbilityId id, const Site& site);
    void visit(ClassId id, const Site& site);
    void visit(CloudId id, const Site& site);
    void visit(DialogueId id, const Site& site);
    void visit(ElementId id, const Site& site);
    void visit(ItemId id, const Site& site);
    void visit(MonsterId id, const Site& site);
    void visit(PlaceId id, const Site& site);
    void visit(RegionId id, const Site& site);
    void visit(ScriptId id, const Site& site);
    void visit(SpotId id, const Site& site);
    void visit(StatusId id, const Site& site);
    void visit(TalentId id, const Site& site);
    void visit(TerrainId id, const Site& site);
    void visit(VaultId id, const Site& site);

    const Content* content_;
    const CampaignDef* campaign_;
    std::vector<ClassId> classes_;
    std::map<PlaceId, MapWalk> maps_;
    Progress granted_;
    Progress known_;  // At the end of the last round. Conditions are judged by this.
    Progress found_;  // In this round, which counts everything anew.
    std::vector<Meeting> to_visit_;
    std::map<std::pair<PlaceId, SpotId>, Contact> spot_contacts_;
    std::string owner_;
    std::vector<UnmetNeed> unmet_needs_;
    std::map<const Effect*, AddressedEffect> addressed_;
    std::size_t work_ = 0;
};

}  // namespace ark
