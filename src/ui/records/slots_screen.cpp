#include <fmt/format.h>

#include "ui/menu.hpp"
#include "ui/records/summary_text.hpp"

namespace ark::ui::records {

namespace {

constexpr text::Word slot_word(std::string_view id) { return {id, text::Takes::number, false, 1, saves::slot_count}; }

bool is_unused(const run::Result<run::Summary>& slot) { return !slot && slot.error().code == run::ErrorCode::missing; }

// One slot, while a run is being played: a key too many is better than a save overwritten by mistake.
class SlotScreen final : public Menu {
public:
    SlotScreen(Session& session, int number)
        : Menu(session), number_(number), slot_(session.saves.store().slot(number)) {}

    std::string_view name() const override { return "slot"; }

    std::span<const text::Word> commands() const override {
        static constexpr std::array own{slot_word("save")};
        return own;
    }

    Reply handle(const text::Request& request) override {
        const std::optional<std::int64_t> number = number_with(request, "save");
        if (!number) return Reply::unknown;
        const Reply reply = session().saves.save_slot(static_cast<int>(*number));
        return reply == Reply::done ? session().close() : reply;
    }

protected:
    Page contents() const override {
        Page page{session().language().say("records.slots.one", {{"n", number_}})};
        if (slot_) {
            page.text = {hero_label(session(), *slot_) + ": " + progress_label(session(), *slot_),
                         run_detail(session(), *slot_)};
        } else if (!is_unused(slot_)) {
            page.text = {error_message(session(), slot_.error())};
        }
        page.choices = {{.label = session().word(is_unused(slot_) ? "records.slots.save" : "records.slots.replace"),
                         .line = fmt::format("save {}", number_)},
                        {.label = session().word("records.slots.load"),
                         .line = fmt::format("load {}", number_),
                         .detail = session().word("records.slots.going_back"),
                         .enabled = static_cast<bool>(slot_)}};
        return page;
    }

private:
    int number_;
    run::Result<run::Summary> slot_;
};

class SlotsScreen final : public Menu {
public:
    explicit SlotsScreen(Session& session) : Menu(session) { read_slots(); }

    std::string_view name() const override { return "slots"; }

    std::span<const text::Word> commands() const override {
        static constexpr std::array own{slot_word("slot")};
        return own;
    }

    Reply handle(const text::Request& request) override {
        const std::optional<std::int64_t> number = number_with(request, "slot");
        if (!number) return Reply::unknown;
        const int slot = static_cast<int>(*number);
        return is_playing() ? session().open<SlotScreen>(slot) : session().saves.load_slot(slot);
    }

    void update() override { read_slots(); }

protected:
    Page contents() const override {
        Page page{session().word("records.slots.title")};
        if (session().saves.store().in_memory()) page.text.push_back(session().word("records.slots.in_memory"));
        for (int number = 1; number <= saves::slot_count; ++number) page.choices.push_back(choice_for(number));
        return page;
    }

private:
    bool is_playing() const { return session().saves.run() != nullptr && !session().saves.run()->has_ended(); }

    void read_slots() {
        slots_.clear();
        for (int number = 1; number <= saves::slot_count; ++number)
            slots_.push_back(session().saves.store().slot(number));
    }

    Choice choice_for(int number) const {
        const run::Result<run::Summary>& slot = slots_[static_cast<std::size_t>(number - 1)];
        Choice choice{.label = session().word(is_unused(slot) ? "records.slots.unused" : "records.unusable"),
                      .line = fmt::format("slot {}", number),
                      .key = static_cast<char>('0' + number),
                      .enabled = slot || is_playing()};
        if (slot) {
            choice.label = hero_label(session(), *slot);
            choice.value = progress_label(session(), *slot);
            choice.detail = run_detail(session(), *slot);
        } else if (!is_unused(slot)) {
            choice.detail = error_message(session(), slot.error());
        }
        return choice;
    }

    std::vector<run::Result<run::Summary>> slots_;
};

}  // namespace

Reply open_slots(Session& session) { return session.open<SlotsScreen>(); }

}  // namespace ark::ui::records
