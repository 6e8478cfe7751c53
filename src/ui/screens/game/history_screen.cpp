#include <limits>
#include <utility>
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/screens.hpp"

// The log, as a page to scroll.
namespace ark::ui {
namespace {

class HistoryScreen final : public ReadOnlyMenu {
public:
    explicit HistoryScreen(Session& session) : ReadOnlyMenu(session), page_{session.word("screen.entry.history")} {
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
        page_.starts_at_end = true;
        scroll_to(std::numeric_limits<int>::max());
    }

    std::string_view name() const override { return "history"; }
    bool see_through() const override { return false; }

protected:
    Page contents() const override { return page_; }
    bool fills_bounds() const override { return true; }

private:
    Page page_;
};

}  // namespace

std::unique_ptr<Screen> history_screen(Session& session) { return std::make_unique<HistoryScreen>(session); }

}  // namespace ark::ui
