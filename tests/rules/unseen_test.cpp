#include "support/arena.hpp"
#include "support/meddling.hpp"
#include "support/sample_size.hpp"

namespace ark::test {
namespace {

TEST_CASE("a shot at a foe behind something invisible is offered, and hits what is in the way") {
    const Content content = content_with_secrets();
    const std::string legend = "[legend.h]\nmonster = 'wolf'";
    const Arena clear{Arena::corridor("@....z."), legend, {.content = &content}};
    Arena hidden{Arena::corridor("@..h.z."), legend, {.content = &content}};
    CHECK(contains(clear.view().legal(), Action{action::Attack{{6, 1}}}));
    CHECK((clear.view().legal() == hidden.view().legal()));
    hidden.play("attack 6 1");
    const Who struck = hidden.told<event::Attacked>().at(0).target;
    CHECK((struck.at == Point{4, 1}));
    CHECK_FALSE(struck.seen_by.any());
}

TEST_CASE("a hidden spot is not listed, and still works") {
    Content content = core();
    SpotDef& spot = content.spots.rows[id_of<SpotDef>("great_bell").index];
    spot.hidden = true;
    spot.triggers = {{.on = TriggerEvent::use, .effects = {{effect::Gold{5}}}}};
    Arena secret{Arena::corridor("@S"), "[legend.S]\nterrain = 'wall'\nspot = 'great_bell'", {.content = &content}};
    CHECK((secret.view().legal() == Arena{Arena::corridor("@#")}.view().legal()));
    secret.play("east");
    CHECK(secret.view().hero().gold == 5);
}

// All that the hero is told about one action.
struct Foresight {
    std::optional<Refusal> refusal;
    Tick cost = 0;
    std::vector<Point> preview;
    std::vector<std::pair<ActorId, int>> harm;
    bool operator==(const Foresight&) const = default;
};

Foresight foresight_of(const View& view, const Action& action) {
    const Verdict verdict = view.check(action);
    Foresight told{verdict.refusal, verdict.cost, view.preview(action), {}};
    for (const Impact& one : view.forecast(action).impacts)
        if (const auto* harm = std::get_if<impact::Harm>(&one.what)) told.harm.emplace_back(one.who, harm->most);
    return told;
}

std::vector<Action> actions_at(const View& view, Point cell) {
    std::vector<Action> actions{action::Attack{cell}, action::Close{cell}, action::Talk{cell}, action::Operate{cell},
                                action::Inspect{cell}};
    for (const SeenPackItem& held : view.pack()) {
        actions.emplace_back(action::Throw{held.letter, cell});
        actions.emplace_back(action::Use{held.letter, cell});
    }
    for (const FormId form : view.hero().forms)
        for (const ElementId element : view.hero().elements) actions.emplace_back(action::Cast{form, element, cell});
    for (const SeenSkill& skill : view.skills()) actions.emplace_back(action::Skill{skill.ability, cell});
    return actions;
}

TEST_CASE("nothing that the hero cannot perceive changes what is legal, a verdict or a preview") {
    const Content content = content_with_secrets();
    int changes = 0;
    int previews = 0;
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 30); ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const auto any_cell = [&] { return Point{dice.below(random_size.width), dice.below(random_size.height)}; };
        Arena arena = random_arena(content, seed, dice);
        const View view = arena.view();
        const State other = changed_unseen(arena, dice, changes);
        const View twin{content, other, view.hero_id()};
        std::vector<Action> actions = view.legal();
        REQUIRE((actions == twin.legal()));
        for (int i = 0; i < 3; ++i) {
            State played = other;
            REQUIRE(rules::play(content, played, {view.hero_id(), dice.pick(actions)}, arena.events).accepted());
        }
        REQUIRE(std::ranges::all_of(actions, [&](const Action& action) { return twin.check(action).accepted(); }));
        for (int i = 0; i < 6; ++i) std::ranges::copy(actions_at(view, any_cell()), std::back_inserter(actions));
        for (const Action& action : actions) {
            INFO(canonical_line(content, action));
            const Foresight told = foresight_of(view, action);
            REQUIRE((told == foresight_of(twin, action)));
            previews += told.preview.empty() ? 0 : 1;
        }
    }
    CHECK(changes > 600);
    CHECK(previews > 1000);
}

}  // namespace
}  // namespace ark::test
