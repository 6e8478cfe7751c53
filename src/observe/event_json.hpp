#pragma once

#include <span>

#include "base/json_writer.hpp"
#include "rules/event.hpp"
#include "rules/view/view.hpp"

// Events as JSON, straight from their field lists.
namespace ark::observe {

// A list of those that the view's hero witnessed, less what that hero could not tell.
void write_events(JsonWriter& json, const View& view, std::span<const Event> events);

// The members that an item has wherever it is listed.
void write_item_members(JsonWriter& json, const Content& content, const SeenItem& item);

}  // namespace ark::observe
