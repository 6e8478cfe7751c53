#include "base/strings.hpp"
#include "ui/ladder/ladder_screens.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/menu.hpp"
#include "ui/session/session.hpp"

// The list that a new run's rank is chosen from.
namespace ark::ui {
namespace {

class RanksScreen final : public Menu {
public:
    RanksScreen(Session& session, CampaignId campaign, run::Records records, int chosen, ReplyTo<int> reply_to)
        : Menu(session), campaign_(campaign), records_(std::move(records)), reply_to_(std::move(reply_to)) {
        commands_.front().most = highest();
        select(chosen);
    }

    std::string_view name() const override { return "ranks"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return commands_; }

    Reply handle(const text::Request& request) override {
        const auto* word = said(request, "rank");
        if (word == nullptr) return Reply::unknown;
        session().stack.pop(reply_to_, static_cast<int>(std::get<std::int64_t>(word->argument)));
        return Reply::done;
    }

    // Drawn entries have letters, so that a number is always the rank of that number.
    std::optional<std::string> expand(std::string_view line) const override {
        return session().can.cells && number_in<int>(line) ? "rank " + std::string{line} : Menu::expand(line);
    }

    MappedLine press(Key key) override {
        const bool is_digit = key.character >= U'0' && key.character <= U'9';
        return is_digit ? MappedLine{"rank " + std::to_string(key.character - U'0')} : Menu::press(key);
    }

protected:
    Page contents() const override {
        Page page{session().word("ladder.rank.title"), {session().word("ladder.rank.about")}};
        if (!session().can.cells) {
            // Entries that are not drawn go by their positions, so each has its rank's, and rank 0 comes last.
            for (int rank = 1; rank <= highest(); ++rank)
                page.choices.emplace_back(choice_for(rank)).label =
                    session().language().name(campaign().ranks[rank - 1]);
            page.choices.push_back(choice_for(0));
            return page;
        }
        std::string_view letters = menu_keys.substr(menu_keys.find('a'));
        for (int rank = 0; rank <= highest(); ++rank) {
            page.choices.push_back(choice_for(rank));
            // Beyond the letters, a mark keeps the entry from being dealt a digit or shown with its position.
            page.choices.back().key = letters.empty() ? '#' : letters.front();
            if (!letters.empty()) letters.remove_prefix(1);
        }
        return page;
    }

private:
    const CampaignDef& campaign() const { return session().content()[campaign_]; }
    int highest() const { return count_of(campaign().ranks); }

    Choice choice_for(int rank) const {
        const text::Language& language = session().language();
        const int open = records_.open_rank();
        const std::string_view standing = rank < open    ? "ladder.rank.won"
                                          : rank == open ? "ladder.rank.open"
                                                         : "ladder.rank.closed";
        Choice choice{session().word("ladder.rank.entry") + ' ' + rank_label(language, campaign(), rank),
                      "rank " + std::to_string(rank), language.say(standing)};
        if (rank == 0) return choice;
        choice.detail = language.description(campaign().ranks[rank - 1]);
        return choice;
    }

    CampaignId campaign_;
    run::Records records_;
    ReplyTo<int> reply_to_;
    std::array<text::Word, 1> commands_{{{"rank", text::Takes::number}}};
};

}  // namespace

std::unique_ptr<Screen> ranks_screen(Session& session, CampaignId campaign, run::Records records, int chosen,
                                     ReplyTo<int> reply_to) {
    return std::make_unique<RanksScreen>(session, campaign, std::move(records), chosen, std::move(reply_to));
}

}  // namespace ark::ui
