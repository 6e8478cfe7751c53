#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/play/possible.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The choices that lie on the map: which offer to take, which relic to give up for it, and which way down.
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

class RelicExchangeScreen final : public GameMenu {
public:
    RelicExchangeScreen(Session& session, const Action& taking)
        : GameMenu(session), taking_(canonical_line(session.content(), taking)) {}

    std::string_view name() const override { return "relics"; }

protected:
    Page contents() const override {
        const View view = game();
        const text::Language& language = session().language();
        Page page{session().word("screen.relics.title"), {session().word("screen.relics.text")}};
        for (const SeenPackItem& held : view.pack())
            if (held.item.category == Category::relic)
                page.choices.push_back(
                    {.label = text::capitalised(text::label(language, held.item)),
                     .line = canonical_line(view.content(), action::Drop{held.letter}) + "!; " + taking_,
                     .detail = detail_of(session(), text::describe(language, view, held)),
                     .look = look_of(view.content(), held.item)});
        return page;
    }

private:
    std::string taking_;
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

}  // namespace ark::ui
