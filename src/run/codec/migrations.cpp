#include "run/codec/migrations.hpp"

#include <array>
#include <span>

#include "run/codec/envelope.hpp"

namespace ark::run {
namespace {

using Json = nlohmann::json;

// Null if there is no such object.
Json* member_in(Json* object, const char* name) {
    return object != nullptr && object->contains(name) ? &(*object)[name] : nullptr;
}

template <class Change>
void for_each_in(Json* list, const Change& change) {
    if (list == nullptr || !list->is_array()) return;
    for (Json& element : *list) change(&element);
}

void move_member(Json* from, const char* was, Json* to, const char* now) {
    Json* value = member_in(from, was);
    if (value == nullptr || to == nullptr || !to->is_object()) return;
    (*to)[now] = std::move(*value);
    from->erase(was);
}

void rename_member(Json* object, const char* was, const char* now) { move_member(object, was, object, now); }

void from_format_1(Json& save) {
    Json* summary = member_in(&save, "summary");
    Json* progress = member_in(&save, "progress");
    move_member(progress, "edition", summary, "version");
    if (member_in(progress, "replays") != nullptr) progress->erase("replays");
    if (Json* labels = member_in(summary, "labels"); labels != nullptr && labels->is_object()) {
        Json names = Json::array();
        for (const auto& label : labels->items())
            if (label.value() == true) names.push_back(label.key());
        *labels = std::move(names);
    }

    Json* state = member_in(&save, "state");
    const auto change_place = [](Json* place) {
        rename_member(place, "agenda", "schedule");
        rename_member(place, "marks", "spots");
        for_each_in(member_in(place, "actors"), [](Json* actor) { rename_member(actor, "errand", "heard_noise"); });
    };
    change_place(member_in(state, "here"));
    for_each_in(member_in(state, "elsewhere"), change_place);
    for_each_in(member_in(state, "heroes"), [state](Json* hero) {
        rename_member(hero, "tally", "statistics");
        move_member(hero, "gold", state, "gold");
        move_member(state, "battle", hero, "battle");
    });
}

// The step at index N turns a save of format N + 1 into one of the next.
constexpr std::array migrations{from_format_1};
static_assert(migrations.size() == save_format - 1, "each new format needs its step");

}  // namespace

void migrate(Json& save, int from_format) {
    for (const auto step : std::span(migrations).subspan(static_cast<std::size_t>(from_format - 1))) step(save);
}

}  // namespace ark::run
