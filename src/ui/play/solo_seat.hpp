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

    void submit(const Action& action) override {
        const Command command{hero, action};
        if (const std::optional<Refusal> refusal = run_->play(command).refusal) listener_->on_refused(action, *refusal);
        else listener_->on_applied(command, run_->events());
    }

private:
    static constexpr ActorId hero = hero_actor(0);

    run::Run* run_;
    SeatListener* listener_ = nullptr;
};

}  // namespace ark::ui
