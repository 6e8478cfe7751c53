#include "bots/leisure/bargains.hpp"

#include "bots/leisure/item_appeal.hpp"

namespace ark::bots {
namespace {

constexpr int longest_chain = 5;
constexpr Appeal ruin = -1000;
constexpr Appeal appeal_of_opening = 30;
constexpr Appeal appeal_of_talent_choice = 80;
constexpr Appeal taste_in_drawbacks = 120;
constexpr Appeal appeal_of_full_health = 3;  // For each percent.
constexpr int comfortable_gold = 150;

bool holds(const View& view, const Condition& condition) {
    const Description test{condition, {}};
    return view.describe({&test, 1}).has_value();
}

// Follows effects through scripts and talks, and remembers the flags that they may set on the way.
class Weigher {
public:
    Weigher(const View& view, const Judge& judge) : view_(view), judge_(judge), hero_(view.hero()) {}

    Appeal of(const Effects& effects, int chance = 100) {
        if (nesting_ >= longest_chain) return 0;
        ++nesting_;
        int hundredths = 0;
        for (const Effect& effect : effects) {
            const int own_chance = effect.chance * likelihood(effect.when) / 100;
            if (own_chance == 0) continue;
            if (const auto* set = std::get_if<effect::Set>(&effect.do_))
                note_flag(set->flag, chance * own_chance / 100);
            else if (const auto* clear = std::get_if<effect::Clear>(&effect.do_)) note_cleared(clear->flag, own_chance);
            else hundredths += of(effect, chance * own_chance / 100) * own_chance;
        }
        --nesting_;
        return hundredths / 100;
    }

    Appeal of(const std::vector<Trigger>& triggers, TriggerEvent moment) {
        Appeal total = 0;
        for (const Trigger& trigger : triggers) {
            const bool is_armed = trigger.on == moment && (!trigger.when || holds(view_, *trigger.when)) &&
                                  !(trigger.once && holds(view_, {.has = {*trigger.once}}));
            if (is_armed) total += of(trigger.effects, trigger.chance) * trigger.chance / 100;
        }
        return total;
    }

    Appeal of(const Answer& answer) const {
        Weigher branch = *this;
        const Appeal own = branch.of(answer.effects);
        return own + (answer.next ? branch.of(*answer.next) : 0);
    }

    Appeal of(DialogueId dialogue) {
        if (!add_once(visited_, dialogue)) return 0;
        const DialogueDef& node = view_.content()[dialogue];
        const Appeal own = of(node.effects);
        Appeal best = 0;
        for (const Answer& answer : node.answers)
            if (likelihood(answer.when) >= 50) best = std::max(best, of(answer));
        return own + best;
    }

    void begin_at(DialogueId dialogue) { visited_.push_back(dialogue); }
    // A flag that it sets may be a step of a riddle.
    bool makes_progress() const { return makes_progress_; }

private:
    int chance_of(FlagId flag) const {
        if (const auto* changed = find_by(flags_, &Counted<FlagId>::kind, flag)) return changed->count;
        return holds(view_, {.has = {flag}}) ? 100 : 0;
    }
    void set_chance(FlagId flag, int chance) {
        std::erase_if(flags_, [&](const Counted<FlagId>& known) { return known.kind == flag; });
        flags_.push_back({flag, chance});
    }
    void note_flag(FlagId flag, int chance) {
        const int before = chance_of(flag);
        makes_progress_ = makes_progress_ || before == 0;
        set_chance(flag, before + (100 - before) * chance / 100);
    }
    void note_cleared(FlagId flag, int chance) { set_chance(flag, chance_of(flag) * (100 - chance) / 100); }

    int likelihood(const Boxed<Condition>& condition) const {
        if (!condition) return 100;
        int chance = 100;
        Condition rest = *condition;
        for (const FlagId flag : std::exchange(rest.has, {})) chance = chance * chance_of(flag) / 100;
        for (const FlagId flag : std::exchange(rest.lacks, {})) chance = chance * (100 - chance_of(flag)) / 100;
        return holds(view_, rest) ? chance : 0;
    }

    int percent_of_health(int health) const { return health * 100 / hero_.body.stats.health; }

    template <class Count>
    int sum_over_pack(const Count& count) const {
        int total = 0;
        for (const SeenPackItem& held : view_.pack()) total += count(held.item);
        return total;
    }

    // A drawback that puts off most runs does not put off all.
    Appeal of_talent(TalentId talent) const {
        const Appeal gain = judge_.gain_from(talent);
        return gain > 0 ? gain : gain + std::max(0, judge_.taste(view_.content()[talent].key, taste_in_drawbacks));
    }

    Appeal of_item(ItemId kind, int count) const {
        return appeal_of(view_, judge_, SeenItem{kind, view_.content()[kind].category, count});
    }

    // What it does to the hero's own body.
    Appeal on_hero(const EffectKind& kind) const {
        const SeenActor& body = hero_.body;
        return std::visit(
            Overloaded{[&](const effect::Damage& damage) {
                           if (damage.amount.high * 3 >= body.health * 2) return ruin;
                           return -1 - percent_of_health(damage.amount.low + damage.amount.high) / 8;
                       },
                       [&](const effect::Heal& heal) {
                           const int healed = heal.amount.low + body.stats.health * heal.percent / 100;
                           return percent_of_health(std::min(healed, body.stats.health - body.health)) / 8;
                       },
                       [&](const effect::Afflict& afflict) {
                           const StatusDef& def = view_.content()[afflict.status];
                           if (def.damage * afflict.turns * 3 >= body.health * 2) return ruin;
                           const Appeal size = 1 + std::min(afflict.turns / 15, 40);
                           return def.harmful ? -size - percent_of_health(def.damage * afflict.turns) / 4 : size;
                       },
                       [&](const effect::Resource& change) {
                           const Stock* held = find_by(body.resources, &Stock::resource, change.resource);
                           const int points = std::max<int>(change.amount, held != nullptr ? -held->count : 0);
                           return percent_of_health(points * view_.content()[change.resource].per_point.health *
                                                    appeal_of_full_health);
                       },
                       [](const effect::Perish& /*perish*/) { return ruin; }, [](const auto& /*other*/) { return 0; }},
            kind);
    }

    Appeal on_belongings(const EffectKind& kind) const {
        const Content& content = view_.content();
        return std::visit(
            Overloaded{
                [&](const effect::Give& gift) { return std::max(0, of_item(gift.item, gift.count)); },
                [&](const effect::Take& fee) { return -std::max(0, of_item(fee.item, fee.count)); },
                [&](const effect::Gold& gold) {
                    const bool is_spare = gold.amount < 0 && hero_.gold + gold.amount >= comfortable_gold;
                    return std::max<int>(gold.amount, -hero_.gold) / gold_per_appeal / (is_spare ? 3 : 1);
                },
                [&](const effect::Talent& gift) {
                    return gift.talent ? of_talent(*gift.talent) : appeal_of_talent_choice;
                },
                [&](const effect::Learn& lesson) { return judge_.gain_from(lesson); },
                [&](const effect::Enchant& /*enchant*/) { return hero_.enchantments > 0 ? 0 : appeal_of_enchantment; },
                [&](const effect::Identify& /*identify*/) {
                    return sum_over_pack([](const SeenItem& item) { return item.kind() ? 0 : 5; });
                },
                [&](const effect::Recharge& /*recharge*/) {
                    return sum_over_pack([&](const SeenItem& item) {
                        const int charges = item.kind() ? content[*item.kind()].charges.value : 0;
                        return charges > 0 ? 5 * (charges + item.enchant - item.charges) : 0;
                    });
                },
                [](const auto& /*other*/) { return 0; }},
            kind);
    }

    Appeal on_place(const EffectKind& kind) const {
        const Content& content = view_.content();
        // A fight is less of a risk in good health.
        const int caution = hero_.body.health * 4 >= hero_.body.stats.health * 3 ? 1 : 4;
        return std::visit(
            Overloaded{[&](const effect::Spawn& spawn) {
                           const int size = percent_of_health(content[spawn.monster].body.health * spawn.count);
                           return spawn.side == Side::foe ? -caution * size / 5 : std::min(size / 3, 25);
                       },
                       [&](const effect::Patrol& /*patrol*/) { return -15 * caution; },
                       [&](const effect::Convert& turn) { return turn.side == Side::foe ? -25 * caution : 15; },
                       [&](const effect::Cloud& cloud) { return content[cloud.cloud].hazard ? -6 * caution : 0; },
                       [](const effect::Open& /*open*/) { return appeal_of_opening; },
                       [](const effect::Reveal& /*reveal*/) { return 3; },
                       [](const effect::Travel& /*travel*/) { return ruin; }, [](const auto& /*other*/) { return 0; }},
            kind);
    }

    Appeal of(const Effect& effect, int chance) {
        if (const auto* run = std::get_if<effect::RunScript>(&effect.do_)) {
            const ScriptDef& script = view_.content()[run->script];
            const int runs = likelihood(script.when);
            const bool was_elsewhere = std::exchange(is_elsewhere_, effect.at.has_value() || run->after > 0);
            const Appeal appeal = runs == 0 ? 0 : of(script.effects, chance * runs / 100) * runs / 100;
            is_elsewhere_ = was_elsewhere;
            return appeal;
        }
        if (const auto* talk = std::get_if<effect::Talk>(&effect.do_)) return of(talk->dialogue);
        const bool is_on_hero = !effect.at && effect.whom.empty() && effect.spares != Spares::self &&
                                effect.spares != Spares::friends && (effect.on == Whom::self || !is_elsewhere_);
        return (is_on_hero ? on_hero(effect.do_) : 0) + on_belongings(effect.do_) + on_place(effect.do_);
    }

    const View& view_;
    const Judge& judge_;
    SeenHero hero_;
    std::vector<Counted<FlagId>> flags_;  // The chance that each is set by now.
    std::vector<DialogueId> visited_;
    int nesting_ = 0;
    bool is_elsewhere_ = false;
    bool makes_progress_ = false;
};

std::vector<const Answer*> answers_on_offer(const View& view, const DialogueDef& node) {
    std::vector<const Answer*> answers;
    for (const Answer& answer : node.answers)
        if (!answer.when || holds(view, *answer.when)) answers.push_back(&answer);
    return answers;
}

}  // namespace

Appeal appeal_of(const View& view, const Judge& judge, const Effects& effects) {
    return Weigher{view, judge}.of(effects);
}

Appeal appeal_of(const View& view, const Judge& judge, const std::vector<Trigger>& triggers, TriggerEvent moment) {
    if (find_by(triggers, &Trigger::on, moment) == nullptr) return 0;
    Weigher weigher{view, judge};
    const Appeal appeal = weigher.of(triggers, moment);
    return appeal == 0 && weigher.makes_progress() ? 1 : appeal;
}

Appeal appeal_of(const View& view, const Judge& judge, DialogueId dialogue) {
    return Weigher{view, judge}.of(dialogue);
}

Action best_answer(const View& view, const Judge& judge, const SeenDialogue& talk) {
    Action best = action::Farewell{};
    Appeal most = 0;
    for (const DialogueId dialogue : view.content().dialogues.by_key) {
        const DialogueDef& node = view.content()[dialogue];
        if (node.text != talk.text && find_by(node.descriptions, &Description::text, talk.text) == nullptr) continue;
        const std::vector<const Answer*> answers = answers_on_offer(view, node);
        if (!std::ranges::equal(answers, talk.answers, {}, &Answer::text)) continue;
        Weigher weigher{view, judge};
        weigher.begin_at(dialogue);
        for (int number = 1; const Answer* answer : answers) {
            if (const Appeal appeal = weigher.of(*answer); appeal > most) {
                most = appeal;
                best = action::Answer{number};
            }
            ++number;
        }
    }
    return best;
}

}  // namespace ark::bots
