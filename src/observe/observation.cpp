#include "observe/observation.hpp"

#include "base/hash.hpp"
#include "observe/event_json.hpp"
#include "observe/game_json.hpp"

namespace ark::observe {
namespace {

void write_run(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const View& view = out.view;
    json.key("seed").number(view.seed());
    json.key("turn").number(view.turn());
    json.key("depth").number(view.depth());
    out.named("place", view.place());
    out.named("campaign", view.campaign());
    json.key("score").number(view.score().total());
    json.key("rank").number(view.rank());
    out.named("twist", view.twist());
    out.names("complications", view.complications());
    json.key("conducts").list(view.conducts(), [&](const SeenConduct& seen) {
        if (seen.is_kept) out.name(seen.conduct);
    });
    if (const std::optional<int> left = view.turns_left()) json.key("turns_left").number(*left);
    if (const auto wear = view.wear())
        json.key("wear").object([&] {
            json.key("now").number(wear->now);
            json.key("limit").number(wear->limit);
        });
}

void write_dialogue(const ValueWriter& out, const SeenDialogue& dialogue) {
    JsonWriter& json = out.json;
    json.key("dialogue").object([&] {
        out.named("speaker", dialogue.speaker);
        json.key("text").text(dialogue.text.key);
        json.key("answers").list(dialogue.answers, [&](const TextKey& answer) { json.text(answer.key); });
        if (dialogue.portrait) json.key("portrait").text(dialogue.portrait->name);
    });
}

void write_game(JsonWriter& json, const ObservedGame& game) {
    const View& view = game.view;
    const ValueWriter out{json, view};
    write_run(out);
    json.key("hash").word(hash_text(game.hash));
    write_hero(out);
    json.key("inventory").objects(view.pack(), [&](const SeenPackItem& held) {
        *json.key("letter").blank_text(1) = letter_char(held.letter);
        out.item(held.item);
        json.key("worn").flag(held.worn);
    });
    json.key("aims");
    if (game.takes_commands) write_aims(out);
    else json.list([] {});
    if (const auto dialogue = view.dialogue()) write_dialogue(out, *dialogue);
    write_scripts(out);
    if (view.is_party()) write_party(out);

    const View scene = view.through(game.seen_through.value_or(view.hero_id()));
    const ValueWriter around{json, scene};
    out.named("seen_through", game.seen_through);
    write_map(around);
    write_actors(around);
    write_things(around);
    if (game.has_details) json.key("details").object([&] { write_details(out); });
}

}  // namespace

void write_json(JsonWriter& json, const Observation& observation, const MoreMembers& more) {
    const std::optional<ObservedGame>& game = observation.game;
    json.object([&] {
        json.key("screens").texts(observation.screens);
        json.key("ok").flag(observation.ok);
        json.key("messages").list(observation.messages, [&](const text::Message& one) { json.text(one.text); });
        json.key("legal").texts(observation.legal);
        if (game && game->view.ending()) json.key("outcome").word(name_of(game->view.ending()->outcome));
        else json.key("outcome").null();
        if (game) write_events(json.key("events"), game->view, observation.events);
        else json.key("events").list([] {});
        if (more) more(json);
        if (game) write_game(json, *game);
    });
}

}  // namespace ark::observe
