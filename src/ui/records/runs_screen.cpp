#include <fmt/format.h>

#include "base/lists.hpp"
#include "ui/menu.hpp"
#include "ui/records/summary_text.hpp"
#include "ui/touch/buttons.hpp"
#include "ui/touch/wording.hpp"

namespace ark::ui::records {

namespace {

// Its button's: a finger selects no run for the Delete key to act on.
constexpr Key abandon_switch{0, Special::delete_, true};

class RunsScreen final : public Menu {
public:
    explicit RunsScreen(Session& session) : Menu(session), entries_(session.saves.store().runs()) {}

    std::string_view name() const override { return "runs"; }

    std::span<const text::Word> commands() const override {
        static constexpr std::array<text::Word, 2> own{
            {{"resume", text::Takes::number}, {"abandon", text::Takes::number}}};
        return own;
    }

    TouchButtons buttons() const override {
        TouchButtons all = Menu::buttons();
        if (!entries_.empty())
            all.insert(all.end() - 1, button(session(), abandons_ ? "button.cancel" : "button.delete", abandon_switch));
        return all;
    }

    MappedLine press(Key key) override {
        if (key == abandon_switch) {
            abandons_ = !abandons_;
            return {};
        }
        if (key.special != Special::delete_ || selected() >= count_of(entries_)) return Menu::press(key);
        return {line_for("abandon", entries_[static_cast<std::size_t>(selected())])};
    }

    Reply handle(const text::Request& request) override {
        const std::optional<std::int64_t> to_resume = number_with(request, "resume");
        const std::optional<std::int64_t> number = to_resume ? to_resume : number_with(request, "abandon");
        if (!number) return Reply::unknown;
        const saves::RunEntry* entry = find_by(entries_, &saves::RunEntry::id, static_cast<run::RunId>(*number));
        if (entry == nullptr)
            return session().refuse(session().language().say("records.no_such_run", {{"id", *number}}));
        return to_resume ? session().saves.resume(entry->id) : ask_to_abandon(*entry);
    }

protected:
    Page contents() const override {
        Page page{session().word("records.runs.title")};
        if (entries_.empty()) page.text.push_back(session().word("records.trouble.no_run"));
        else if (abandons_) page.add({session().word("records.runs.which"), text::Tone::danger});
        else
            page.text.push_back(
                session().word(worded(session(), session().can.keys ? "records.runs.keys" : "records.runs.lines")));
        for (const saves::RunEntry& entry : entries_) page.choices.push_back(choice_for(entry));
        return page;
    }

private:
    static std::string line_for(std::string_view word, const saves::RunEntry& entry) {
        return fmt::format("{} {}", word, static_cast<std::uint32_t>(entry.id));
    }

    std::string label_for(const saves::RunEntry& entry) const {
        const std::string hero = entry.summary ? hero_label(session(), *entry.summary) : "?";
        // Its number is for typing; beside a key it would be one number too many.
        return session().can.keys ? hero : fmt::format("#{} {}", static_cast<std::uint32_t>(entry.id), hero);
    }

    Choice choice_for(const saves::RunEntry& entry) const {
        Choice choice{label_for(entry), line_for(abandons_ ? "abandon" : "resume", entry)};
        choice.enabled = (entry.summary || abandons_) && !entry.in_use;
        if (entry.in_use) {
            choice.value = session().word("records.runs.in_use");
            choice.detail = session().word("records.trouble.in_use");
        } else if (entry.summary) {
            choice.value = progress_label(session(), *entry.summary);
            choice.detail = run_detail(session(), *entry.summary);
        } else {
            choice.value = session().word("records.unusable");
            choice.detail = error_message(session(), entry.summary.error());
        }
        return choice;
    }

    Reply ask_to_abandon(const saves::RunEntry& entry) {
        const std::string question = session().language().say("records.runs.ask", {{"run", label_for(entry)}});
        return session().open(confirmation(session(), question, [this, id = entry.id](bool yes) {
            if (yes) abandon(id);
        }));
    }

    void abandon(run::RunId id) {
        if (const run::MaybeError failure = session().saves.store().abandon(id))
            session().refuse(error_message(session(), *failure));
        else session().say(session().word("records.runs.abandoned"));
        entries_ = session().saves.store().runs();
        abandons_ = false;
        select(0);
    }

    std::vector<saves::RunEntry> entries_;
    bool abandons_ = false;  // What choosing a run does.
};

}  // namespace

Reply open_runs(Session& session) { return session.open<RunsScreen>(); }

}  // namespace ark::ui::records
