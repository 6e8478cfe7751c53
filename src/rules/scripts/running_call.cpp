#include "rules/scripts/running_call.hpp"

#include "base/utf8.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "script/vm/operations.hpp"
#include "script/vm/texts.hpp"

namespace ark::rules {
namespace {

// It keeps a loop from burying the log.
constexpr std::uint64_t message_cost = 20'000;
constexpr std::size_t most_message_arguments = 16;
constexpr int farthest_coordinate = 9999;

// In the order of the library.
std::vector<GameFunction> bodies_by_index() {
    const script::Library& library = programs::game_library();
    std::vector<GameFunction> bodies(library.size());
    for (const std::span<const GameFunction> some : {talking_bodies(), reading_bodies(), acting_bodies()})
        for (const GameFunction& function : some)
            if (const auto index = library.index_of(function.name)) bodies[*index] = function;
    return bodies;
}

std::string printed(script::Work& work, const script::Value& value) {
    std::string text;
    script::write_value(work, value, text);
    return shown_text(std::string_view{text}.substr(0, longest_script_text + 1));
}

}  // namespace

std::string shown_text(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        append_character(shown, code == U'\n' || !upsets_terminals(code) ? code : U' ');
    }
    return shown;
}

bool RunningCall::print(std::string_view line) {
    if (line.size() > longest_script_text)
        work->fail("a message may have " + script::counted(longest_script_text, "byte"));
    say({shown_text(line)});
    return true;
}

void RunningCall::say(ScriptText words) const {
    if (work->failed() || !work->pay(message_cost)) return;
    game->tell(parties.is_for_all ? Witnesses::all() : Witnesses::only(asked), event::ScriptSaid{std::move(words)});
}

script::Value RunningCall::perform(const script::Call& call) {
    constexpr std::uint64_t call_cost = 20;
    static const std::vector<GameFunction> bodies = bodies_by_index();
    const GameFunction& function = bodies[static_cast<std::size_t>(&call.builtin - &programs::game_library()[0])];
    if (function.body == nullptr) return call.work.fail(in_quotes(call.builtin.name) + " does not work in a game");
    return call.work.pay(call_cost) ? function.body({call, *this}) : script::Value{};
}

Actor* RunningCall::hero() const {
    Actor* body = actor_with_id(game->here(), asked);
    return body != nullptr && body->is_alive() ? body : nullptr;
}

EffectSource RunningCall::source_at(Point cell) const {
    Actor* me = actor_with_id(game->here(), parties.me);
    if (me != nullptr && me->is_hero()) me = nullptr;
    return {.actor = me != nullptr && me->is_alive() ? me : nullptr,
            .hero = hero(),
            .centre = cell,
            .cause = me != nullptr ? cause_of(*me) : Mishap::fate,
            .place_trigger = parties.is_for_all ? PlaceTrigger::whole : PlaceTrigger::no};
}

int ScriptArguments::number(std::size_t index, int low, int high, int otherwise) const {
    if (!has(index)) return otherwise;
    const std::int64_t given = call[index].number();
    if (given >= low && given <= high) return static_cast<int>(given);
    fail(std::to_string(given) + " is out of range: " + in_quotes(call.builtin.parameter(index).name) + " of " +
         in_quotes(call.builtin.name) + " goes from " + std::to_string(low) + " to " + std::to_string(high));
    return low;
}

std::string ScriptArguments::key_in(const script::Value& text, std::string_view table) const {
    std::string key = ascii_lower(text.text().substr(0, max_identifier_length + 1));
    // A built-in definition may have given up its key to a pack's, or been renamed by one.
    if (host.is_builtin)
        for (const FormerKey& former : context.content.former_keys)
            if (former.now && former.table == table && former.key == key) return *former.now;
    return key;
}

const Actor* ScriptArguments::first_of_kind(MonsterId kind) const {
    work.pay(context.here().actors.size());
    for (const Actor& actor : context.here().actors)
        if (actor.kind == kind && actor.is_alive()) return &actor;
    return nullptr;
}

const Actor* ScriptArguments::actor_in(const script::Value& value) const {
    if (!value.is_text())
        return std::in_range<std::uint32_t>(value.number())
                   ? actor_with_id(context.here(), static_cast<ActorId>(value.number()))
                   : nullptr;
    if (const auto kind = find<MonsterDef>(value)) return first_of_kind(*kind);
    fail(programs::unknown_name(MonsterDef::table, value.text(), programs::keys_in<MonsterDef>(context.content)));
    return nullptr;
}

const Actor* ScriptArguments::creature(std::size_t index) const {
    const Actor* actor = actor_in(call[index]);
    return actor != nullptr && actor->is_alive() ? actor : nullptr;
}

Point ScriptArguments::cell_named(const script::Value& text) const {
    const std::optional<SpotId> spot = find<SpotDef>(text);
    const std::optional<MonsterId> kind = find<MonsterDef>(text);
    work.pay(context.here().spots.size());
    if (const PlacedSpot* placed = spot ? find_by(context.here().spots, &PlacedSpot::spot, *spot) : nullptr)
        return placed->at;
    if (const Actor* actor = kind ? first_of_kind(*kind) : nullptr) return actor->at;
    fail(spot || kind ? "there is no " + in_quotes(text.text()) + " in this place"
                      : programs::unknown_whereabouts(context.content, text.text()));
    return {};
}

Point ScriptArguments::cell_in(const script::Value& value) const {
    if (value.is_text()) return cell_named(value);
    if (value.is(script::Kind::number)) {
        if (const Actor* actor = actor_in(value)) return actor->at;
        fail(value.number() == 0 ? "this is 0, which is nobody and so is nowhere"
                                 : "that creature is no longer here; ask \"is_alive\" first");
        return {};
    }
    const script::Value x = programs::field_of(work, value, "x");
    const script::Value y = programs::field_of(work, value, "y");
    if (!x.is(script::Kind::number) || !y.is(script::Kind::number)) {
        fail(in_quotes(call.builtin.name) + " needs a cell such as xy(3, 4), a creature, or the id of a spot, not " +
             script::describe_types(value.type()));
        return {};
    }
    const auto near = [](const script::Value& number) {
        return static_cast<int>(std::clamp<std::int64_t>(number.number(), -farthest_coordinate, farthest_coordinate));
    };
    return {near(x), near(y)};
}

Point ScriptArguments::cell_on_map(std::size_t index) const {
    const Point found = cell(index);
    if (context.here().size().contains(found)) return found;
    fail("the cell " + std::to_string(found.x) + ", " + std::to_string(found.y) + " is outside the map");
    return {};
}

std::vector<Point> ScriptArguments::cells(std::size_t index) const {
    constexpr std::uint64_t cell_cost = 10;
    const Place& place = context.here();
    std::vector<Point> found;
    BitGrid taken{place.size()};
    const auto add = [&](Point one) {
        if (!place.size().contains(one) || taken[one]) return;
        taken.set(one);
        found.push_back(one);
    };
    const bool is_list = call[index].is(script::Kind::list);
    for (const script::Value& value : is_list ? call[index].list().all() : call.arguments.subspan(index, 1)) {
        if (failed() || !work.pay(cell_cost)) break;
        add(cell_in(value));
        if (const std::optional<SpotId> spot = value.is_text() ? find<SpotDef>(value) : std::nullopt)
            for (const PlacedSpot& placed : place.spots)
                if (placed.spot == *spot) add(placed.at);
    }
    return found;
}

void ScriptArguments::add_arguments(ScriptText& words, const script::Value& map) const {
    constexpr int largest_number = 99'999'999;
    for (const script::Entry& entry : map.map().all()) {
        if (entry.key.is(script::Kind::nothing) || failed()) continue;
        if (!entry.key.is_text() || words.arguments.size() == most_message_arguments)
            fail("a message may have " + script::counted(most_message_arguments, "argument") +
                 ", each named by a text");
        ScriptArgument argument{printed(work, entry.key), ""};
        const script::Value inner = programs::field_of(work, entry.value, "message");
        const std::int64_t number = entry.value.number();
        if (entry.value.is(script::Kind::number) && number >= -largest_number && number <= largest_number)
            argument.number = static_cast<int>(number);
        else argument.text = printed(work, inner.is_text() ? inner : entry.value);
        words.arguments.push_back(std::move(argument));
    }
    std::size_t bytes = words.text.size();
    for (const ScriptArgument& argument : words.arguments) bytes += argument.name.size() + argument.text.size();
    if (bytes > longest_script_text) fail("a message may have " + script::counted(longest_script_text, "byte"));
}

ScriptText ScriptArguments::words(const script::Value& value) const {
    const script::Value key = programs::field_of(work, value, "message");
    ScriptText made{printed(work, key.is_text() ? key : value)};
    if (made.text.size() > longest_script_text)
        fail("a message may have " + script::counted(longest_script_text, "byte"));
    if (const script::Value values = programs::field_of(work, value, "values");
        key.is_text() && values.is(script::Kind::map))
        add_arguments(made, values);
    return made;
}

ScriptText ScriptArguments::words_with_arguments(std::size_t index) const {
    ScriptText made = words(call[index]);
    if (has(index + 1)) add_arguments(made, call[index + 1]);
    return made;
}

}  // namespace ark::rules
