#include "base/dice.hpp"
#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"
#include "packs.hpp"
#include "rules/rules.hpp"
#include "rules/view/view.hpp"
#include "support/next_to_act.hpp"

namespace ark::test {
namespace {

constexpr int favourites = 3;

// Changes fields at random, to values that the reader would accept. It favours the ends of ranges, and a few
// rows of each table so that the changes meet.
class Scrambler {
public:
    Scrambler(const Content& content, std::uint32_t seed) : content_(&content), seed_(seed), dice_{seed} {}

    template <class Def>
    Id<Def> favourite(int which) const {
        Dice dice = Dice::stream(seed_, Def::table, std::to_string(which));
        const Id<Def> id = dice.pick(content_->table<Def>().by_key);
        return (*content_)[id].key == "scenario" ? favourite<Def>(which + favourites) : id;
    }

    template <class T>
    void change_some(T& value) {
        for_each_field(value, [&]<class Field>(std::string_view name, Field& field) {
            if constexpr (requires { Field::inlined; }) this->change_some(field);
            else if (name != "key" && dice_.chance(15)) this->change(field);
        });
    }

private:
    // Required fields must get a value, so a new one is given all of them.
    template <class T>
    void change(T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            value = dice_.chance(50);
        } else if constexpr (NamedEnum<T>) {
            value = dice_.pick(values_of<T>);
        } else if constexpr (requires { value.value < T::low; }) {
            value = dice_.chance(15)
                        ? T::high
                        : dice_.between(std::max(T::low, -3), std::min(T::high, T::low + T::high > 0 ? T::low + 9 : 3));
        } else if constexpr (Optional<T>) {
            value.reset();
            if (dice_.chance(std::is_same_v<T, Boxed<Condition>> ? 10 : 40))
                change(value.emplace(typename T::value_type{}));
        } else if constexpr (is_a<T, std::vector>) {
            value.resize(dice_.below(4));
            for (auto& element : value) change(element);
        } else if constexpr (is_a<T, LazyList>) {
            change(value.edit());
        } else if constexpr (HasFields<T>) {
            for_each_field(value, [&](std::string_view, auto& field) { this->change(field); });
        }
    }

    template <class Def>
    void change(Id<Def>& id) {
        id = favourite<Def>(dice_.below(favourites));
    }

    template <class E>
    void change(EnumSet<E>& set) {
        set = {dice_.pick(values_of<E>), dice_.pick(values_of<E>)};
    }

    template <class... Kinds>
    void change(std::variant<Kinds...>& effect_kind) {
        const std::array blanks{std::variant<Kinds...>{Kinds{}}...};
        effect_kind = dice_.pick(blanks);
        std::visit([&](auto& held) { this->change(held); }, effect_kind);
    }

    void change(Range& range) {
        change(range.low);
        change(range.high);
        if (range.low > range.high) std::swap(range.low, range.high);
    }

    void change(Effect& effect) {
        effect = {};
        change(effect.do_);
        change_some(effect);
    }

    void change(std::vector<Legend>& legend) {
        for (Legend& entry : legend) change_some(entry);
    }
    void change(Drawing& /*drawing*/) {}
    void change(std::vector<std::string>& /*loot*/) {}

    const Content* content_;
    std::uint32_t seed_;
    Dice dice_;
};

// A hero, a first place and its inhabitants made of the favourite rows.
void stage(Content& content, const Scrambler& scrambler) {
    CampaignDef& campaign = content.campaigns.rows[content.tuning.campaign.index];
    campaign.start = scrambler.favourite<PlaceDef>(0);
    campaign.classes = {scrambler.favourite<ClassDef>(0)};
    ClassDef& hero = content.classes.rows[campaign.classes.front().index];
    Sketch& sketch = content.places.rows[campaign.start.index].sketch;
    sketch.map.rows = {"0.3.>1", ".@4..5", "2.3450"};
    hero.body.health = 500;
    hero.mana = 500;
    for (int which = 0; which < favourites; ++which) {
        hero.kit.push_back({scrambler.favourite<ItemDef>(which)});
        add_once(hero.forms, scrambler.favourite<FormDef>(which));
        add_once(hero.elements, scrambler.favourite<ElementDef>(which));
        add_once(hero.body.passive.abilities, scrambler.favourite<AbilityDef>(which));
        sketch.legend.edit().push_back({.glyph = {U'0' + which}, .monster = scrambler.favourite<MonsterDef>(which)});
        sketch.legend.edit().push_back({.glyph = {U'3' + which},
                                        .terrain = scrambler.favourite<TerrainDef>(which),
                                        .spot = scrambler.favourite<SpotDef>(which)});
    }
}

// The built-in content, with every random change that validation lets through.
Content scrambled_content(std::uint32_t seed) {
    Draft draft;
    Content& content = draft.library.content = builtin_library().content;
    Scrambler scrambler{content, seed};
    stage(content, scrambler);
    const auto change_rows = [&]<class Def>(std::string_view, Table<Def>& table) {
        const Table<Def> before = table;
        for (int which = 0; which < favourites; ++which)
            scrambler.change_some(table.rows[scrambler.favourite<Def>(which).index]);
        draft.findings = {};
        validate(draft);
        if (!draft.findings.problems.empty()) table = before;
    };
    for_each_field(content, Overloaded{change_rows, [](std::string_view, const auto&) {}});
    return content;
}

// Returns how many commands the run lasted.
int play_at_random(const Content& content, std::uint32_t seed) {
    const CampaignId campaign = content.tuning.campaign;
    Events events;
    State state = rules::start(content, {campaign, seed, {{"Hero", content[campaign].classes.front()}}}, events);
    Dice dice{seed};
    int commands = 0;
    for (auto hero = test::next_to_act(state); hero && commands < 60; hero = test::next_to_act(state), ++commands) {
        const std::vector<Action> legal = View{content, state, *hero}.legal();
        REQUIRE(!legal.empty());
        REQUIRE(rules::play(content, state, {*hero, dice.pick(legal)}, events).accepted());
    }
    return commands;
}

TEST_CASE("whatever passes validation can be played") {
    int commands = 0;
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        INFO("seed " << seed);
        const Content content = scrambled_content(seed);
        commands += play_at_random(content, seed);
    }
    CHECK(commands > 500);
}

}  // namespace
}  // namespace ark::test
