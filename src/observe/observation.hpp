#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "base/json_writer.hpp"
#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/message.hpp"

// What one seat knows after a line, as the JSON object of docs/programs/frames.md. It needs no UI.
namespace ark::observe {

struct ObservedGame {
    View view;
    std::uint64_t hash = 0;
    bool takes_commands = true;             // Or nothing can be aimed.
    bool has_details = false;               // A menu is open.
    std::optional<ActorId> seen_through{};  // The friend whose map a fallen hero is shown.
};

// It borrows everything.
struct Observation {
    std::span<const std::string_view> screens{};  // Bottom first.
    bool ok = true;
    std::span<const text::Message> messages{};
    std::span<const std::string> legal{};
    std::optional<ObservedGame> game{};
    std::span<const Event> events{};  // Of that game.
};

// Writes members of the caller's own, such as a menu's page. They come before those of the game.
using MoreMembers = std::function<void(JsonWriter&)>;

// One object, as the writer's next value.
void write_json(JsonWriter& json, const Observation& observation, const MoreMembers& more = {});

}  // namespace ark::observe
