#include "base/lists.hpp"
#include "text/describe/displaced_ring.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/play/possible.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The pack, one item of it, and the list of items that a verb fits.
namespace ark::ui {
namespace {

struct ItemVerb {
    std::string_view word;
    char key;
    Action (*action)(Letter);
};

constexpr auto item_verbs = std::to_array<ItemVerb>({
    {"use", 'u', [](Letter item) -> Action { return action::Use{item}; }},
    {"equip", 'e', [](Letter item) -> Action { return action::Equip{item}; }},
    {"remove", 'r', [](Letter item) -> Action { return action::Remove{item}; }},
    {"throw", 't', [](Letter item) -> Action { return action::Throw{item, {-1, -1}}; }},
    {"enchant", 'n', [](Letter item) -> Action { return action::Enchant{item}; }},
    {"drop", 'd', [](Letter item) -> Action { return action::Drop{item}; }},
});

std::string item_line(std::string_view word, Letter item) { return std::string{word} + ' ' + letter_char(item); }

bool is_about_items(const text::Request& request) {
    const auto* act = std::get_if<text::request::Act>(&request);
    if (act == nullptr)
        return std::holds_alternative<text::request::Aim>(request) ||
               std::holds_alternative<text::request::Pick>(request) ||
               std::holds_alternative<text::request::Which>(request) ||
               std::holds_alternative<text::request::Examine>(request);
    return std::visit([](const auto& one) { return requires { one.item; }; }, act->action);
}

class PackMenu : public GameMenu {
public:
    using GameMenu::GameMenu;

    Reply handle(const text::Request& request) override {
        return is_about_items(request) ? GameMenu::handle(request) : Reply::unknown;
    }

protected:
    // The items that the verb fits, or with none all of them, by kind.
    std::vector<Choice> item_choices(const ItemVerb* verb) const {
        const View view = game();
        const text::Language& language = session().language();
        std::vector<Choice> choices;
        for (const SeenPackItem& item : text::pack_by_kind(view)) {
            if (verb != nullptr && !can_begin(view, verb->action(item.letter))) continue;
            choices.push_back(
                {.label = text::label(language, item.item),
                 .line = item_line(verb != nullptr ? verb->word : "item", item.letter),
                 .value = note_on(item, verb),
                 .detail = session().can.selection ? detail_of(session(), text::describe(language, view, item)) : "",
                 .key = letter_char(item.letter),
                 .look = look_of(view.content(), item.item),
                 .thing = item.letter});
        }
        return choices;
    }

private:
    // Where an enchantment is to be spent, each item shows how many it can take.
    std::string note_on(const SeenPackItem& held, const ItemVerb* verb) const {
        if (const auto ring =
                verb != nullptr && verb->word == "equip" ? text::ring_displaced_by(game(), held.letter) : std::nullopt)
            return session().language().say("screen.pack.replaces",
                                            {{"name", text::label(session().language(), ring->item)}});
        std::string note = held.worn ? session().word("screen.pack.worn") : "";
        const std::optional<ItemId> kind = held.item.kind();
        if (verb == nullptr || verb->word != "enchant" || !kind) return note;
        const int most = session().content().most_enchant(session().content()[*kind]);
        return std::to_string(held.item.enchant) + '/' + std::to_string(most) + (note.empty() ? "" : ", " + note);
    }
};

class InventoryScreen final : public PackMenu {
public:
    using PackMenu::PackMenu;

    std::string_view name() const override { return "inventory"; }

protected:
    Page contents() const override {
        Page page;
        page.choices = item_choices(nullptr);
        page.title = session().language().say(
            "screen.pack.title",
            {{"count", page.choices.size()}, {"most", session().content().tuning.pack_slots.value}});
        if (page.choices.empty()) page.add({session().word("screen.pack.empty"), text::Tone::quiet});
        return page;
    }
};

class ItemPicker final : public PackMenu {
public:
    ItemPicker(Session& session, const ItemVerb& verb, std::string question)
        : PackMenu(session), verb_(&verb), question_(std::move(question)) {}

    std::string_view name() const override { return verb_->word; }
    // Any line goes through, as on the other lists that a verb opens.
    Reply handle(const text::Request& request) override { return pass_to_game(request); }

protected:
    Page contents() const override { return {question_, {}, item_choices(verb_)}; }

private:
    const ItemVerb* verb_;
    std::string question_;
};

class ItemScreen final : public PackMenu {
public:
    ItemScreen(Session& session, Letter letter) : PackMenu(session), letter_(letter) {}

    std::string_view name() const override { return "item"; }

    // In a shared game the item can go while its screen is open.
    void update() override {
        if (!game().pack_item(letter_)) session().close();
    }

protected:
    Page contents() const override {
        const View view = game();
        if (!view.pack_item(letter_)) return {};
        Page page = page_of(text::describe(session().language(), view, *view.pack_item(letter_)));
        for (const ItemVerb& verb : item_verbs) {
            if (!can_begin(view, verb.action(letter_))) continue;
            Choice choice = entry(session(), verb.word);
            choice.line = item_line(verb.word, letter_);
            choice.key = session().can.keys ? verb.key : '\0';
            page.choices.push_back(std::move(choice));
        }
        for (const SeenMember& other : view.friends())
            if (const action::Pass pass{letter_, other.at}; view.check(pass).accepted())
                page.choices.push_back(
                    {session().language().say("party.hand_to",
                                              {{"name", text::shorten(text::printable(other.name), 20)}}),
                     canonical_line(view.content(), pass)});
        return page;
    }

private:
    Letter letter_;
};

}  // namespace

std::unique_ptr<Screen> inventory_screen(Session& session) { return std::make_unique<InventoryScreen>(session); }
std::unique_ptr<Screen> item_screen(Session& session, Letter letter) {
    return std::make_unique<ItemScreen>(session, letter);
}

Reply open_item_picker(Session& session, const text::request::Pick& pick) {
    const ItemVerb* verb = find_by(item_verbs, &ItemVerb::word, pick.verb);
    if (verb == nullptr) return session.refuse(pick.question);
    const View view = *session.view();
    for (const SeenPackItem& item : view.pack())
        if (can_begin(view, verb->action(item.letter))) return session.open<ItemPicker>(*verb, pick.question);
    const bool no_charge = pick.verb == "enchant" && view.hero().enchantments == 0;
    return session.refuse(session.word(no_charge ? "screen.pack.no_enchantment" : "screen.pack.nothing_fits"));
}

}  // namespace ark::ui
