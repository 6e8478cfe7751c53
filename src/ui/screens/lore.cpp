#include <limits>
#include <utility>

#include "base/lists.hpp"
#include "text/unicode.hpp"
#include "ui/screens/parts.hpp"
#include "ui/screens/screens.hpp"

// Screens that are only read: sheets, the history, the bestiary and the known items.
namespace ark::ui {
namespace {

constexpr auto lore_words = std::to_array<text::Word>({{"show", text::Takes::number}});

class SheetScreen final : public Reading {
public:
    SheetScreen(Session& session, std::string_view name, text::Sheet sheet)
        : Reading(session), name_(name), page_(page_of(std::move(sheet))) {}

    std::string_view name() const override { return name_; }

protected:
    Page contents() const override { return page_; }

private:
    std::string_view name_;
    Page page_;
};

class HistoryScreen final : public Reading {
public:
    explicit HistoryScreen(Session& session) : Reading(session), page_{session.word("screen.entry.history")} {
        // Read aloud, the whole log would take minutes.
        constexpr std::size_t most_narrated = 20;
        const auto& rows = session.log.rows();
        const std::size_t skipped = session.can.narration ? rows.size() - std::min(rows.size(), most_narrated) : 0;
        for (std::size_t index = skipped; index < rows.size(); ++index) {
            bool goes_on = rows[index].continues && !page_.text.empty();
            for (const Log::Piece& piece : rows[index].pieces) {
                const text::Message part{piece.message.text + piece.counter(), piece.message.tone};
                if (std::exchange(goes_on, true) && part.tone == page_.tones.back())
                    page_.text.back() += ' ' + part.text;
                else page_.add(part);
            }
        }
        if (page_.text.empty()) page_.add({session.word("screen.history.empty"), text::Tone::quiet});
        scroll_to(std::numeric_limits<int>::max());
    }

    std::string_view name() const override { return "history"; }
    bool see_through() const override { return false; }

protected:
    Page contents() const override { return page_; }
    bool fills_room() const override { return true; }

private:
    Page page_;
};

// The kinds of monster or item that the hero knows.
template <class Def>
class LoreScreen final : public Reading {
public:
    LoreScreen(Session& session, std::string_view name, std::vector<Id<Def>> kinds,
               const std::vector<Counted<Id<Def>>>& statistics)
        : Reading(session), name_(name), kinds_(std::move(kinds)) {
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
    std::span<const text::Word> commands() const override { return lore_words; }

    Reply handle(const text::Request& request) override {
        const auto* word = said(request, "show");
        if (word == nullptr) return Reply::unknown;
        const std::int64_t number = std::get<std::int64_t>(word->argument);
        if (number < 1 || number > count_of(kinds_)) return session().refuse(session().word("screen.no_such_entry"));
        return session().open(sheet_screen(session(), text::describe(session().language(), kinds_[number - 1])));
    }

protected:
    Page contents() const override { return page_; }

private:
    std::string_view name_;
    std::vector<Id<Def>> kinds_;
    Page page_;
};

}  // namespace

std::unique_ptr<Screen> sheet_screen(Session& session, text::Sheet sheet) {
    return std::make_unique<SheetScreen>(session, "details", std::move(sheet));
}

std::unique_ptr<Screen> character_screen(Session& session) {
    const View view = *session.view();
    text::Sheet sheet = text::describe(session.language(), view, view.hero().body);
    if (const std::optional<int> left = view.turns_left(); left && *left > 0)
        sheet.facts.push_back(
            {session.language().say("screen.character.time_left", {{"turns", *left}}), text::Tone::quiet});
    return std::make_unique<SheetScreen>(session, "character", std::move(sheet));
}

std::unique_ptr<Screen> history_screen(Session& session) { return std::make_unique<HistoryScreen>(session); }

std::unique_ptr<Screen> bestiary_screen(Session& session) {
    const View view = *session.view();
    const std::span<const MonsterId> met = view.monsters_met();
    return std::make_unique<LoreScreen<MonsterDef>>(session, "bestiary", std::vector(met.begin(), met.end()),
                                                    view.statistics().kills);
}

std::unique_ptr<Screen> discoveries_screen(Session& session) {
    const View view = *session.view();
    return std::make_unique<LoreScreen<ItemDef>>(session, "discoveries", view.items_known(),
                                                 view.statistics().items_used);
}

}  // namespace ark::ui
