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
        select(chosen > 0 ? chosen - 1 : highest());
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

protected:
    // Rank 0 comes last, so that each of the others has its own number.
    Page contents() const override {
        Page page{session().word("ladder.rank.title"), {session().word("ladder.rank.about")}};
        for (int rank = 1; rank <= highest(); ++rank) page.choices.push_back(choice_for(rank));
        page.choices.push_back(choice_for(0));
        if (session().can.keys) page.choices.back().key = '0';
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
        Choice choice{rank_label(language, campaign(), rank), "rank " + std::to_string(rank), language.say(standing)};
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
