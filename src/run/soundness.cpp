#include "run/soundness.hpp"

#include <set>

#include "base/lists.hpp"
#include "rules/rules.hpp"
#include "run/opening.hpp"

namespace ark::run {

namespace {

class Inspector {
public:
    Inspector(const Content& content, const State& state) : content_(&content), state_(&state) {}

    const Failure& failure() const { return failure_; }

    void inspect_saved() {
        const State& state = *state_;
        if (!require(!state.heroes.empty() && count_of(state.heroes) <= max_heroes, "heroes")) return;
        require(state.turn >= 0 && state.now >= 0, "turn");
        inspect(state.here);
        for (const Place& place : state.elsewhere) inspect(place);
    }

private:
    bool require(bool holds, std::string_view what) {
        if (!holds && !failure_) failure_ = Fault{Trouble::impossible, std::string(what)};
        return holds;
    }

    void inspect(const Place& place) {
        require(place.size().contains(place.start), "start");
        for (const Actor& actor : place.actors) require(place.size().contains(actor.at), "actors.at");
    }

    const Content* content_;
    const State* state_;
    Failure failure_;
};

}  // namespace

Failure check_and_restore(const Content& content, State& state) {
    Inspector inspector(content, state);
    inspector.inspect_saved();
    if (!inspector.failure()) rules::restore(content, state);
    return inspector.failure();
}

}  // namespace ark::run
