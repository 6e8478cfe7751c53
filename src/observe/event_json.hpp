#pragma once

#include <span>

#include "base/json_writer.hpp"
#include "rules/event.hpp"
#include "rules/view/view.hpp"

// Events as JSON, straight from their field lists.
namespace ark::observe {

// A list of those that the view's hero witnessed, less what that hero could not tell.
void write_events(JsonWriter& json, const View& view, std::span<const Event> events);

}  // namespace ark::observe
