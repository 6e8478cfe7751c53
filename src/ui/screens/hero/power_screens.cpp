#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "text/unicode.hpp"
#include "ui/play/controller.hpp"
#include "ui/play/possible.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The lists of spells, skills and talents.
namespace ark::ui {
namespace {

template <class Def>
std::vector<Id<Def>> in_order(std::span<const Id<Def>> runes) {
    std::vector<Id<Def>> sorted(runes.begin(), runes.end());
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

// A spell's key depends on nothing that the hero finds, so a habit never casts the wrong one.
char key_of(const Content& content, Spell spell) {
    const auto& elements = content.elements.rows;
    const auto is_rune = [](const ElementDef& element) { return !element.effects.empty(); };
    const auto earlier =
        static_cast<std::size_t>(std::count_if(elements.begin(), elements.begin() + spell.element.index, is_rune));
    const std::size_t index = earlier * content.forms.rows.size() + spell.form.index;
    return index < menu_keys.size() ? menu_keys[index] : '\0';
}

class SpellScreen final : public Panel {
public:
    explicit SpellScreen(Session& session) : Panel(session) {
        // The last spell is the likeliest next one.
        const std::vector<Choice> choices = SpellScreen::contents().choices;
        for (std::size_t index = 0; index < choices.size(); ++index)
            if (choices[index].line == session.controller->last_spell()) select(static_cast<int>(index));
    }

    std::string_view name() const override { return "spells"; }

    // The key that opened the list takes the selected spell, as it goes on to confirm the aim.
    MappedLine press(Key key) override {
        const MappedLine mapped = Panel::press(key);
        return mapped.line.empty() && session().preferences.keymap().line_of(key) == "cast"
                   ? Panel::press({0, Special::enter})
                   : mapped;
    }

protected:
    Page contents() const override {
        const View view = game();
        const SeenHero hero = view.hero();
        const text::Language& language = session().language();
        Page page{language.say("screen.spells.title", {{"mana", hero.mana}})};
        for (const ElementId element : in_order(hero.elements)) {
            for (const FormId form : in_order(hero.forms)) {
                const Action cast = action::Cast{form, element};
                const Spell spell{form, element};
                page.choices.push_back(
                    {.label = text::label(language, spell),
                     .line = canonical_line(view.content(), cast),
                     .value = language.say("screen.spells.cost", {{"mana", view.mana_cost(form, element)}}),
                     .detail = session().can.selection
                                   ? detail_of(session(), facts_first(text::describe(language, view, spell)))
                                   : "",
                     .key = session().can.keys ? key_of(view.content(), spell) : '\0',
                     .enabled = can_begin(view, cast),
                     .look = Look{{U'*'}, {}, view.content()[element].colour},
                     .thing = spell});
            }
        }
        return page;
    }
};

class SkillScreen final : public Panel {
public:
    using Panel::Panel;

    std::string_view name() const override { return "skills"; }

protected:
    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        Page page{session().word("screen.entry.skill")};
        for (const SeenSkill& skill : view.skills()) {
            const Action use = action::Skill{skill.ability};
            const int mana = view.content()[skill.ability].mana;
            std::string state =
                mana > 0 ? language.say("screen.spells.cost", {{"mana", mana}}) : session().word("screen.skills.ready");
            if (const auto& spent = view.content()[skill.ability].spends) {
                if (mana > 0) state += ", ";
                else state.clear();
                state.append(std::to_string(spent->count)).append(" ").append(language.name(spent->resource));
            }
            if (skill.ready_in > 0) state = language.say("screen.skills.ready_in", {{"turns", skill.ready_in}});
            page.choices.push_back({.label = language.name(skill.ability),
                                    .line = canonical_line(view.content(), use),
                                    .value = std::move(state),
                                    .detail = detail_of(session(), text::describe(language, skill.ability)),
                                    .enabled = can_begin(view, use),
                                    .thing = skill.ability});
        }
        return page;
    }
};

class TalentScreen final : public GameMenu {
public:
    using GameMenu::GameMenu;

    std::string_view name() const override { return "talents"; }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        Page page{session().word("screen.talents.title"), {session().word("screen.talents.can_wait")}};
        for (const TalentId talent : game().talent_choices()) {
            page.choices.push_back(
                {.label = text::capitalised(language.name(talent)),
                 .line = canonical_line(session().content(), action::Choose{talent}),
                 .value = session().content()[talent].rare ? session().word("screen.talents.rare") : "",
                 .detail = detail_of(session(), text::describe(language, talent))});
        }
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> talent_screen(Session& session) { return std::make_unique<TalentScreen>(session); }

Reply open_picker(Session& session, const text::request::Pick& pick) {
    const View view = *session.view();
    if (pick.verb == "travel") return session.open(travel_screen(session));
    if (pick.verb == "cast") {
        const bool knows_one = !view.hero().forms.empty() && !view.hero().elements.empty();
        return knows_one ? session.open<SpellScreen>() : session.refuse(session.word("screen.spells.none"));
    }
    if (pick.verb == "skill")
        return view.skills().empty() ? session.refuse(session.word("screen.skills.none")) : session.open<SkillScreen>();
    if (pick.verb == "talent")
        return view.talent_choices().empty() ? session.refuse(session.word("screen.talents.none"))
                                             : session.open<TalentScreen>();
    return open_item_picker(session, pick);
}

}  // namespace ark::ui
