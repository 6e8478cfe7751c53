#include <fmt/format.h>

#include "base/strings.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/online/online.hpp"
#include "ui/records/summary_text.hpp"
#include "ui/sharing/shareable.hpp"

namespace ark::ui::records {

namespace {

// Of the parts that empty lines divide a morgue file into, the one that cannot be read aloud.
constexpr int morgue_map_block = 1;

Reply watch_finished(Session& session, run::RunId id) {
    run::Result<run::Replay> replay = session.saves.store().replay(id);
    if (!replay) return session.refuse(error_message(session, replay.error()));
    replay->seek(replay->first());
    return session.open(replay_screen(session, std::move(*replay)));
}

class MorgueScreen final : public Menu {
public:
    MorgueScreen(Session& session, const run::Summary& summary)
        : Menu(session), summary_(summary), page_{hero_label(session, summary)} {
        if (const run::Result<std::string> morgue = session.saves.store().morgue(summary.id)) {
            int block = 0;
            for (Lines lines(*morgue); lines.advance();) {
                block += lines.raw().empty() ? 1 : 0;
                std::string_view line = lines.raw();
                // Without its margin, the map fits the narrowest window.
                if (block == morgue_map_block && session.viewport.is_stacked() && line.starts_with("  "))
                    line.remove_prefix(2);
                if (block != morgue_map_block || !session.can.narration) page_.text.push_back(text::printable(line));
            }
        } else {
            page_.text.push_back(error_message(session, morgue.error()));
        }
        if (const std::string folder = session.saves.store().hall_location(summary.id); !folder.empty()) {
            page_.text.emplace_back();
            page_.text.push_back(session.language().say("records.hall.files", {{"folder", text::printable(folder)}}));
        }
        page_.choices = {{.label = session.word("records.hall.watch"), .line = "watch"}};
    }

    std::string_view name() const override { return "morgue"; }

    std::span<const text::Word> commands() const override {
        static const std::vector<text::Word> own = [] {
            std::vector<text::Word> words{{"watch"}, online::send_word};
            words.insert(words.end(), sharing_words.begin(), sharing_words.end());
            return words;
        }();
        return own;
    }

    Reply handle(const text::Request& request) override {
        if (asks_to_share(request)) return handle_sharing(session(), request, finished_run(session(), summary_.id));
        if (const auto* word = said(request, "send"))
            return online::offer_to_send(session(), *word, summary_, session().saves.store().recording(summary_.id));
        return said(request, "watch") != nullptr ? watch_finished(session(), summary_.id) : Reply::unknown;
    }

protected:
    Page contents() const override {
        Page page = page_;
        if (online::can_be_sent(session(), summary_)) page.choices.push_back(online::send_entry(session()));
        if (session().can.guidance) page.choices.push_back({session().word("screen.entry.share"), "share"});
        return page;
    }

    bool fills_bounds() const override { return true; }

private:
    run::Summary summary_;
    Page page_;
};

class HallScreen final : public Menu {
public:
    HallScreen(Session& session, saves::Hall hall)
        : Menu(session), entries_(std::move(hall.entries)), page_{session.word("records.hall.title")} {
        for (const run::Error& error : hall.damaged)
            page_.text.push_back(session.language().say(
                "records.hall.damaged",
                {{"file", text::printable(error.file)}, {"cause", error_message(session, error)}}));
        if (!entries_.empty() || hall.damaged.empty())
            page_.text.push_back(session.word(entries_.empty() ? "records.hall.empty" : "records.hall.columns"));
        for (const saves::HallEntry& entry : entries_) page_.choices.push_back(choice_for(entry));
        // Digits would be mistaken for positions.
        const std::string_view letters = menu_keys.substr(menu_keys.find('a'));
        for (std::size_t index = 0; session.can.keys && index < std::min(letters.size(), entries_.size()); ++index)
            page_.choices[index].key = letters[index];
    }

    std::string_view name() const override { return "hall"; }

    std::span<const text::Word> commands() const override {
        static constexpr std::array own{text::Word{"morgue", text::Takes::number}};
        return own;
    }

    Reply handle(const text::Request& request) override {
        const std::optional<std::int64_t> number = number_with(request, "morgue");
        if (!number) return Reply::unknown;
        for (const saves::HallEntry& entry : entries_)
            if (entry.summary.id == static_cast<run::RunId>(*number))
                return session().open<MorgueScreen>(entry.summary);
        return session().refuse(session().language().say("records.no_such_run", {{"id", *number}}));
    }

protected:
    Page contents() const override { return page_; }

private:
    Choice choice_for(const saves::HallEntry& entry) const {
        const run::Summary& summary = entry.summary;
        const std::string position = entry.position ? fmt::format("#{}", *entry.position) : "-";
        return {.label = fmt::format("{:>3} {:>6}  {}", position, summary.score, hero_label(session(), summary)),
                .line = fmt::format("morgue {}", static_cast<std::uint32_t>(summary.id)),
                .value = end_label(session(), summary),
                .detail = fmt::format("{}. {}", text::capitalised(progress_label(session(), summary)),
                                      run_detail(session(), summary)),
                .group = session().word(text::key_of("records.hall.list", entry.list))};
    }

    std::vector<saves::HallEntry> entries_;
    Page page_;
};

}  // namespace

Reply open_hall(Session& session) { return session.open<HallScreen>(session.saves.store().hall()); }

}  // namespace ark::ui::records
