#include <utility>

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The bestiary and the discoveries: the kinds of monster or item that the hero knows.
namespace ark::ui {
namespace {

constexpr auto known_kinds_commands = std::to_array<text::Word>({{"show", text::Takes::number}});

template <class Def>
class KnownKindsScreen final : public ReadOnlyMenu {
public:
    KnownKindsScreen(Session& session, std::string_view name, std::vector<Id<Def>> kinds,
                     const std::vector<Counted<Id<Def>>>& statistics)
        : ReadOnlyMenu(session), name_(name), kinds_(std::move(kinds)) {
        const text::Language& language = session.language();
        const std::string prefix = "screen." + std::string{name};
        const auto order = [&](Id<Def> kind) { return std::pair{text::fold(language.name(kind)), kind}; };
        std::sort(kinds_.begin(), kinds_.end(), [&](Id<Def> a, Id<Def> b) { return order(a) < order(b); });

        page_.title = session.word("screen.entry." + std::string{name});
        if (kinds_.empty()) page_.add({session.word(prefix + ".empty"), text::Tone::quiet});
        for (const Id<Def> kind : kinds_) {
            const auto* counted = find_by(statistics, &Counted<Id<Def>>::kind, kind);
            page_.choices.push_back(
                {.label = language.name(kind),
                 .line = "show " + std::to_string(page_.choices.size() + 1),
                 .value = counted != nullptr ? language.say(prefix + ".count", {{"count", counted->count}}) : "",
                 .detail = session.can.selection ? detail_of(session, text::describe(language, kind)) : "",
                 .look = session.content()[kind].look});
        }
    }

    std::string_view name() const override { return name_; }
    std::span<const text::Word> commands() const override { return known_kinds_commands; }

    Reply handle(const text::Request& request) override {
        const auto* word = said(request, "show");
        if (word == nullptr) return Reply::unknown;
        const std::int64_t number = std::get<std::int64_t>(word->argument);
        if (number < 1 || number > count_of(kinds_)) return session().refuse(session().word("screen.no_such_entry"));
        return session().open(sheet_screen(
            session(), text::describe(session().language(), kinds_[static_cast<std::size_t>(number - 1)])));
    }

protected:
    Page contents() const override { return page_; }

private:
    std::string_view name_;
    std::vector<Id<Def>> kinds_;
    Page page_;
};

}  // namespace

std::unique_ptr<Screen> bestiary_screen(Session& session) {
    const View view = *session.view();
    const std::span<const MonsterId> met = view.monsters_met();
    return std::make_unique<KnownKindsScreen<MonsterDef>>(session, "bestiary", std::vector(met.begin(), met.end()),
                                                          view.statistics().kills);
}

std::unique_ptr<Screen> discoveries_screen(Session& session) {
    const View view = *session.view();
    return std::make_unique<KnownKindsScreen<ItemDef>>(session, "discoveries", view.items_known(),
                                                       view.statistics().items_used);
}

}  // namespace ark::ui
