#include "base/lists.hpp"
#include "text/describe/displaced_ring.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/play/possible.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The choices of a run: which offer to take, which relic or ring to give up, and which way down.
namespace ark::ui {
namespace {

class OfferScreen final : public GameMenu {
public:
    using GameMenu::GameMenu;

    std::string_view name() const override { return "offers"; }

protected:
    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        std::vector<SeenFloorItem> offers = view.offers();
        const auto rank = [&](const SeenFloorItem& one) {
            int nearest = distance(view.at(), one.at);
            for (const SeenFloorItem& other : view.offers())
                if (other.offer == one.offer) nearest = std::min(nearest, distance(view.at(), other.at));
            return std::tuple{nearest, one.offer, one.at};
        };
        std::ranges::sort(offers, {}, rank);
        const bool has_several = !offers.empty() && offers.front().offer != offers.back().offer;

        Page page{session().word("screen.offers.title"),
                  {session().word(offers.empty() ? "screen.offers.none" : "screen.offers.only_one")}};
        for (const SeenFloorItem& offer : offers) {
            const Point first = find_by(offers, &SeenFloorItem::offer, offer.offer)->at;
            const bool is_in_reach = can_walk_to(view, offer.at);
            page.choices.push_back({.label = text::capitalised(text::label(language, offer.item)),
                                    .line = "pickup " + cell_words(offer.at),
                                    .value = is_in_reach ? text::label(language, offer.item.category)
                                                         : session().word("screen.offers.out_of_reach"),
                                    .detail = detail_of(session(), text::describe(language, view, offer.item)),
                                    .enabled = is_in_reach,
                                    .look = look_of(view.content(), offer.item),
                                    .group = has_several ? text::bearing(language, view.at(), first) : ""});
        }
        return page;
    }
};

std::optional<SeenItem> relic_taken_by(const View& view, const Action& taking) {
    if (const auto* equip = std::get_if<action::Equip>(&taking)) {
        const std::optional<SeenPackItem> held = view.pack_item(equip->item);
        return held ? std::optional{held->item} : std::nullopt;
    }
    for (const SeenFloorItem& lying : view.items_at(view.at()))
        if (lying.item.category == Category::relic && (lying.price > 0) == std::holds_alternative<action::Buy>(taking))
            return lying.item;
    return std::nullopt;
}

class RelicExchangeScreen final : public GameMenu {
public:
    RelicExchangeScreen(Session& session, const Action& taking)
        : GameMenu(session),
          taking_(canonical_line(session.content(), taking)),
          relic_(relic_taken_by(game(), taking)) {}

    std::string_view name() const override { return "relics"; }

protected:
    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        Page page{session().word("screen.relics.title"), {session().word("screen.relics.text")}};
        if (relic_) {
            page.add({language.say("screen.relics.taking", {{"item", text::thing_of(language, *relic_)}}),
                      text::Tone::loot});
            for (text::Message& fact : text::describe(language, view, *relic_).facts) page.add(std::move(fact));
        }
        for (const SeenPackItem& held : view.pack())
            if (held.item.category == Category::relic && held.worn)
                page.choices.push_back(
                    {.label = text::capitalised(text::label(language, held.item)),
                     .line = canonical_line(view.content(), action::Drop{held.letter}) + "!; " + taking_,
                     .detail = detail_of(session(), text::describe(language, view, held)),
                     .look = look_of(view.content(), held.item)});
        return page;
    }

private:
    std::string taking_;
    std::optional<SeenItem> relic_;
};

class RingExchangeScreen final : public GameMenu {
public:
    RingExchangeScreen(Session& session, Letter ring) : GameMenu(session), ring_(ring) {}

    std::string_view name() const override { return "rings"; }

protected:
    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        Page page{session().word("screen.rings.title")};
        const std::optional<SeenPackItem> ring = view.pack_item(ring_);
        const std::optional<SeenPackItem> displaced = text::ring_displaced_by(view, ring_);
        if (!ring || !displaced) return page;
        page.add({language.say("screen.rings.text", {{"item", text::thing_of(language, ring->item)}})});
        const std::string equip = canonical_line(view.content(), action::Equip{ring_}) + '!';
        for (const SeenPackItem& held : view.pack()) {
            if (!held.worn || held.item.category != Category::ring) continue;
            const bool is_swapped = held.letter == displaced->letter;
            page.choices.push_back(
                {.label = text::capitalised(text::label(language, held.item)),
                 .line =
                     is_swapped ? equip : canonical_line(view.content(), action::Remove{held.letter}) + "!; " + equip,
                 .value = session().word(is_swapped ? "screen.rings.one_action" : "screen.rings.two_actions"),
                 .detail = detail_of(session(), text::describe(language, view, held)),
                 .look = look_of(view.content(), held.item)});
        }
        return page;
    }

private:
    Letter ring_;
};

class WayScreen final : public GameMenu {
public:
    using GameMenu::GameMenu;

    std::string_view name() const override { return "ways"; }

protected:
    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        Page page{session().word("screen.ways.title")};
        for (const Way& way : view.ways()) {
            const text::Sheet sheet = text::describe(language, way);
            const bool is_branch = view.content()[way.to].depth == view.depth();
            const std::string name =
                is_branch ? language.say("screen.ways.branch", {{"place", sheet.title}}) : sheet.title;
            if (!page.text.empty()) page.add({});
            page.add({name, text::Tone::story});
            for (const text::Message& fact : sheet.facts) page.add(fact);
            page.choices.push_back({.label = sheet.title,
                                    .line = "enter " + cell_words(way.at),
                                    .enabled = contains(view.exits(), way.at) &&
                                               !view.content()[view.remembered()[way.at]].sealed &&
                                               can_walk_to(view, way.at)});
        }
        if (page.choices.empty()) page.add({session().word("screen.ways.none"), text::Tone::quiet});
        if (page.choices.empty() || view.offers().empty()) return page;
        page.add({});
        page.add({session().word("screen.ways.offer_remains"), text::Tone::danger});
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> offer_screen(Session& session) { return std::make_unique<OfferScreen>(session); }
std::unique_ptr<Screen> way_screen(Session& session) { return std::make_unique<WayScreen>(session); }
std::unique_ptr<Screen> relic_exchange_screen(Session& session, const Action& taking) {
    return std::make_unique<RelicExchangeScreen>(session, taking);
}
std::unique_ptr<Screen> ring_exchange_screen(Session& session, Letter ring) {
    return std::make_unique<RingExchangeScreen>(session, ring);
}

}  // namespace ark::ui
