#pragma once

#include "run/run.hpp"
#include "ui/play/seat.hpp"

// The seat of a solo run, which answers at once.
namespace ark::ui {

class SoloSeat final : public Seat {
public:
    // The run must outlive it.
    explicit SoloSeat(run::Run& run) : run_(&run) {}

    View view() const override { return run_->view(hero); }
    std::uint64_t hash() const override { return run_->hash(); }
    void listen(SeatListener& listener) override { listener_ = &listener; }

    void submit(const Command& command) override {
        const std::optional<Refusal> refusal = run_->play(command).refusal;
        if (!refusal) listener_->on_applied(command, run_->events());
        listener_->on_answer({refusal});
    }

private:
    static constexpr ActorId hero = hero_actor(0);

    run::Run* run_;
    SeatListener* listener_ = nullptr;
};

}  // namespace ark::ui
