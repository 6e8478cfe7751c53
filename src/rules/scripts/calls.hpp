#pragma once

#include "content/programs/compiled.hpp"
#include "rules/scripts/running_call.hpp"

// Calling a script. Its machine lasts for one call: it is loaded from the state, run, and saved back. So all that a
// script knows is in the state, and a call that fails leaves its variables as they were.
//
// Only one call runs at a time. Those that it sets off wait in a queue until it has ended or begun to wait.
namespace ark::rules {

struct CallRequest {
    programs::FunctionAddress address;
    CallParties parties;
    // The values of the parameters with these names.
    std::optional<ItemId> item{};
    std::optional<ElementId> element{};
    std::string words{};
    int amount = 0;
};

// What a waiting call is woken with.
struct CallAnswer {
    std::variant<std::monostate, int, std::string> value{};
    Point clicked{};
    bool skips_pauses = false;
};

inline constexpr std::size_t most_waiting_calls = 64;

// False for a hook that is `in` another place.
bool is_for_here(ReadContext context, programs::FunctionAddress address);
// Nothing happens if that hook is for another place, or is still waiting about the same.
void request_call(TurnContext& game, CallRequest request);
// These two take a position among the waiting calls. No script may be running.
void resume_call(TurnContext& game, std::size_t position, const CallAnswer& answer);
void drop_call(State& state, std::size_t position);

// Reads what a call has returned, while its values last. It may fail the work.
using ReadResult = std::function<void(RunningCall&, const script::Value&)>;

// For a hook that has nobody to act on, and dice of its own. False if it failed.
bool call_generator(TurnContext& game, programs::FunctionAddress address, Dice dice, const ReadResult& read);
// For a pure hook. It has fuel of its own, so the screen and the rules get the same answer.
std::optional<script::Failure> ask_script(ReadContext context, const CallRequest& request, const ReadResult& read);
void tell_failure(TurnContext& game, programs::FunctionAddress address, const script::Failure& failure);

// The hero that a call is about when none has set it off.
const Actor& hero_nearest(ReadContext context, Point cell);

}  // namespace ark::rules
