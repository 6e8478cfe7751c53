#include "rules/scripts/calls.hpp"

#include <deque>

#include "rules/scripts/harm.hpp"
#include "rules/scripts/loaded_program.hpp"
#include "rules/scripts/saved_size.hpp"
#include "script/vm/texts.hpp"

namespace ark::rules {

// What the scripts share during one command.
struct ScriptTurn {
    std::vector<std::int64_t> fuel;  // By program.
    std::deque<CallRequest> queue;
    bool is_running = false;
    programs::FunctionAddress running;  // The latest call, and its `me`.
    ActorId running_for{};
    std::vector<std::pair<std::uint32_t, script::Offset>> failures_told;
};

namespace {

constexpr std::uint64_t cost_of_a_call = 1000;
// So that hooks which set each other off soon run out of fuel.
constexpr std::uint64_t cost_of_a_chained_call = 20'000;

ScriptTurn& script_turn(TurnContext& game) {
    if (!game.scripts) {
        game.scripts = std::make_shared<ScriptTurn>();
        game.scripts->fuel.assign(game.content.programs.files.size(), programs::fuel_of_a_command);
    }
    return *game.scripts;
}

ProgramState& state_of(State& state, const ProgramDef& def) {
    if (ProgramState* known = find_by(state.scripts.programs, &ProgramState::file, def.file)) return *known;
    const CompiledProgram& code = programs::compiled(def);
    return state.scripts.programs.emplace_back(ProgramState{def.file, code.first_memory, code.first_values});
}

void forget_tasks_not_waited_for(State& state, const std::string& file) {
    ProgramState* program = find_by(state.scripts.programs, &ProgramState::file, file);
    if (program == nullptr) return;
    std::erase_if(program->memory.tasks, [&](const script::SavedTask& task) {
        return std::ranges::none_of(state.scripts.waiting,
                                    [&](const WaitingCall& call) { return call.task == task.id && call.file == file; });
    });
}

// A call that may change the game, from loading to saving.
class ActingCall {
public:
    ActingCall(TurnContext& game, programs::FunctionAddress address, const CallParties& parties, std::uint64_t cost)
        : game_(game),
          fuel_(script_turn(game).fuel[address.program]),
          parties_(parties),
          loaded_(game, address, parties, fuel_) {
        RunningCall& host = loaded_.host;
        game.scripts->running = address;
        game.scripts->running_for = parties.me;
        host.game = &game;
        host.dice = &game.state.dice;
        loaded_.machine.work().pay(cost + loaded_.cost_of_loading());
        const auto changes_damage = [&](const Hook& hook) {
            return hook.kind == HookKind::damage && hook.program == address.program;
        };
        if (std::ranges::any_of(game.content.programs.hooks, changes_damage))
            host.before_deed = [this] { show_variables(); };
        game.script_harm_left = most_harm_of_call(game, address, parties);
    }
    ActingCall(const ActingCall&) = delete;
    ActingCall& operator=(const ActingCall&) = delete;
    ~ActingCall() { game_.script_harm_left.reset(); }

    LoadedProgram& loaded() { return loaded_; }

    void trace(std::string_view note) const {
        if (game_.trace == nullptr) return;
        const script::Program& program = loaded_.code.program;
        const int line = script::position_of(program.source, program.functions[loaded_.address.function].at).line;
        game_.note(TraceKind::hook, loaded_.def.file + ':' + std::to_string(line),
                   loaded_.code.facts[loaded_.address.function].heading + std::string{note});
    }

    // False if it has failed.
    bool finish(script::Outcome outcome, bool skips_pauses = false) {
        outcome = with_wait_prepared(std::move(outcome), skips_pauses);
        fuel_ = loaded_.machine.fuel();
        if (!std::holds_alternative<script::Failure>(outcome) && !keep(std::get_if<script::Wait>(&outcome)))
            outcome = loaded_.failure_at_start("out of memory: all scripts together may keep about " +
                                               script::counted(most_saved_script_bytes, "byte") + " in a save");
        const auto* failure = std::get_if<script::Failure>(&outcome);
        if (failure != nullptr && before_) state_of(game_.state, loaded_.def).memory = std::move(*before_);
        forget_tasks_not_waited_for(game_.state, loaded_.def.file);
        if (failure != nullptr) tell_failure(game_, loaded_.address, *failure);
        return failure == nullptr;
    }

private:
    void save() {
        script::Snapshot earlier = std::exchange(state_of(game_.state, loaded_.def).memory, loaded_.machine.save());
        if (!before_) before_ = std::move(earlier);
    }

    // A deed may ask this program's `damage` hooks, which read its variables from the state.
    void show_variables() {
        if (!loaded_.machine.work().pay(loaded_.cost_of_saving)) return;
        save();
        loaded_.cost_of_saving = cost_of_copying(state_of(game_.state, loaded_.def).memory);
    }

    script::Outcome with_wait_prepared(script::Outcome outcome, bool skips_pauses) {
        RunningCall& host = loaded_.host;
        script::Work& work = loaded_.machine.work();
        while (const auto* wait = std::get_if<script::Wait>(&outcome)) {
            host.perform({work, wait->arguments, host, *wait->builtin});
            const bool skips = skips_pauses && !host.wakes && host.prompt.kind == PromptKind::pause;
            if (skips && !host.prompt.question.text.empty()) host.say(std::exchange(host.prompt.question, {}));
            if (game_.state.scripts.waiting.size() >= most_waiting_calls)
                work.fail("no more than " + script::counted(most_waiting_calls, "call") + " may wait at once");
            if (work.failed()) return loaded_.machine.abandon(wait->task, work.take_failure());
            if (!skips) break;
            outcome = loaded_.machine.resume(wait->task, {});
        }
        return outcome;
    }

    // False if a save would have no room for it.
    bool keep(const script::Wait* wait) {
        RunningCall& host = loaded_.host;
        std::vector<WaitingCall>& waiting = game_.state.scripts.waiting;
        const std::size_t earlier = waiting.size();
        save();
        if (wait != nullptr) {
            const Actor* me = actor_with_id(game_.here(), parties_.me);
            host.prompt.speaker = me != nullptr ? me->kind : std::nullopt;
            waiting.push_back({loaded_.def.file, loaded_.def.functions[loaded_.address.function].name, wait->task,
                               host.parties, host.asked, host.wakes, std::move(host.prompt)});
        }
        if (saved_size(game_.state.scripts) <= most_saved_script_bytes) return true;
        waiting.resize(earlier);
        return false;
    }

    TurnContext& game_;
    std::int64_t& fuel_;
    CallParties parties_;
    LoadedProgram loaded_;
    std::optional<script::Snapshot> before_;
};

bool is_still_waiting(ReadContext context, const CallRequest& request) {
    const ProgramDef& def = context.content.programs.files[request.address.program];
    const CallParties& now = request.parties;
    return std::ranges::any_of(context.state.scripts.waiting, [&](const WaitingCall& call) {
        if (call.file != def.file || call.function != def.functions[request.address.function].name) return false;
        // Whoever has a hook for each turn may have walked on since.
        const bool is_each_turn = programs::compiled(def).facts[request.address.function].event == "turn";
        return call.parties.me == now.me &&
               (is_each_turn || (call.parties.hero == now.hero && call.parties.cell == now.cell));
    });
}

// As with triggers, a creature's answer to a blow does not answer itself.
bool is_own_echo(TurnContext& game, const CallRequest& request) {
    const ScriptTurn& turn = script_turn(game);
    if (turn.running != request.address || turn.running_for != request.parties.me) return false;
    const CompiledProgram& code = programs::compiled(game.content.programs.files[request.address.program]);
    const std::optional<TriggerEvent> event = enum_named<TriggerEvent>(code.facts[request.address.function].event);
    return event && is_reaction(*event) && event != TriggerEvent::step;
}

void start_call(TurnContext& game, const CallRequest& request, std::uint64_t cost) {
    // A script that has run out of fuel has said so once, and sits out the rest of the command.
    if (game.state.ending || script_turn(game).fuel[request.address.program] == 0 || is_still_waiting(game, request))
        return;
    ActingCall call{game, request.address, request.parties, cost};
    call.trace("");
    call.finish(call.loaded().call(request));
}

template <class First>
void run_with_queue(TurnContext& game, const First& first) {
    ScriptTurn& turn = script_turn(game);
    turn.is_running = true;
    first();
    for (; !turn.queue.empty(); turn.queue.pop_front()) start_call(game, turn.queue.front(), cost_of_a_chained_call);
    turn.is_running = false;
}

}  // namespace

bool is_for_here(ReadContext context, programs::FunctionAddress address) {
    const std::optional<PlaceId> place =
        context.content.programs.files[address.program].functions[address.function].place;
    return !place || place == context.here().id;
}

void request_call(TurnContext& game, CallRequest request) {
    constexpr std::size_t longest_queue = 4096;
    if (!is_for_here(game, request.address)) return;
    ScriptTurn& turn = script_turn(game);
    if (!turn.is_running) run_with_queue(game, [&] { start_call(game, request, cost_of_a_call); });
    else if (turn.queue.size() < longest_queue && !is_own_echo(game, request)) turn.queue.push_back(std::move(request));
}

void resume_call(TurnContext& game, std::size_t position, const CallAnswer& answer) {
    std::vector<WaitingCall>& all = game.state.scripts.waiting;
    const auto address = programs::find_function(game.content, all[position].file, all[position].function);
    if (!address) return drop_call(game.state, position);
    if (all[position].wakes && script_turn(game).fuel[address->program] == 0) {
        all[position].wakes = game.state.turn + 1;
        return;
    }
    WaitingCall waiting = std::move(all[position]);
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(position));
    run_with_queue(game, [&] {
        ActingCall call{game, *address, waiting.parties, cost_of_a_call};
        RunningCall& host = call.loaded().host;
        host.asked = waiting.asked;
        host.clicked = answer.clicked;
        if (std::optional<Canvas>& canvas = waiting.prompt.canvas)
            host.prompt.canvas = Canvas{std::move(canvas->title), canvas->size, std::move(canvas->cells)};
        const Overloaded value_of{
            [](std::monostate) { return script::Value{}; },
            [](int number) { return script::Value::from_number(number); },
            [&](const std::string& text) { return script::new_text_from_outside(*host.work, text); }};
        call.trace(" ...");
        call.finish(call.loaded().machine.resume(waiting.task, std::visit(value_of, answer.value)),
                    answer.skips_pauses);
    });
}

void drop_call(State& state, std::size_t position) {
    std::vector<WaitingCall>& waiting = state.scripts.waiting;
    const std::string file = std::move(waiting[position].file);
    waiting.erase(waiting.begin() + static_cast<std::ptrdiff_t>(position));
    forget_tasks_not_waited_for(state, file);
}

bool call_generator(TurnContext& game, programs::FunctionAddress address, Dice dice, const ReadResult& read) {
    ActingCall call{game, address, {.hero = hero_actor(0), .is_for_all = true}, cost_of_a_call};
    LoadedProgram& loaded = call.loaded();
    loaded.host.dice = &dice;
    call.trace("");
    return call.finish(loaded.with_result_read(loaded.call({}), read));
}

std::optional<script::Failure> ask_script(ReadContext context, const CallRequest& request, const ReadResult& read) {
    LoadedProgram loaded{context, request.address, request.parties, programs::fuel_of_a_question};
    script::Outcome outcome = loaded.with_result_read(loaded.call(request), read);
    auto* failure = std::get_if<script::Failure>(&outcome);
    return failure != nullptr ? std::optional{std::move(*failure)} : std::nullopt;
}

void tell_failure(TurnContext& game, programs::FunctionAddress address, const script::Failure& failure) {
    constexpr Turn quiet_turns = 4;
    constexpr std::size_t longest_cause = 400;
    const ProgramDef& def = game.content.programs.files[address.program];
    const CompiledProgram& code = programs::compiled(def);
    if (!add_once(script_turn(game).failures_told, std::pair{address.program, failure.mistake.at})) return;
    if (const std::string& event = code.facts[address.function].event; event == "turn" || event == "mind") {
        const std::optional<Turn> last = std::exchange(state_of(game.state, def).failed_at, game.state.turn);
        if (last && game.state.turn - *last <= quiet_turns) return;
    }
    const script::Source& source = code.program.source;
    event::ScriptFailed fact{def.file, script::position_of(source, failure.mistake.at).line,
                             shown_text(std::string_view{failure.mistake.cause}.substr(0, longest_cause))};
    for (const script::Failure::Caller& caller : failure.callers)
        fact.calls.push_back("in " + caller.function + ", called at " + script::describe(source, caller.at));
    game.tell(Witnesses::all(), std::move(fact));
}

const Actor& hero_nearest(ReadContext context, Point cell) {
    const Actor* nearest = &context.body(0);
    context.for_each_living_hero([&](const Actor& hero) {
        if (!nearest->is_alive() || distance(hero.at, cell) < distance(nearest->at, cell)) nearest = &hero;
    });
    return *nearest;
}

}  // namespace ark::rules
