#pragma once

#include <memory>
#include <optional>

#include "script/vm/interpreter.hpp"
#include "script/vm/snapshot.hpp"

// What a host holds to run a program: its globals, its heap, and its paused calls. Nothing here throws.
namespace ark::script {

using TaskId = std::uint32_t;

struct Failure {
    struct Caller {
        std::string function;  // The one called.
        Offset at = 0;
    };

    Mistake mistake;
    std::vector<Caller> callers;  // The innermost first, and only the first few.
    std::size_t more_callers = 0;
};

// The mistake with its line and caret, and then a line for each call that led there.
std::string describe(const Source& source, const Failure& failure);

// The call of a waiting built-in.
struct Wait {
    TaskId task = 0;
    const Builtin* builtin = nullptr;
    std::span<const Value> arguments;
};

// A finished call gives its value, which may be nothing. A failure ends that call alone.
using Outcome = std::variant<Value, Wait, Failure>;

enum class Loaded : std::uint8_t {
    whole,
    // The program has been edited since. Globals are kept by name, and paused calls are dropped.
    without_tasks,
    // No run could have saved that. The machine is as new.
    refused,
};

// Values that the host has made or been given are good until the machine next runs or loads.
class Machine {
public:
    // The program must have been built without mistakes, and it and the host must outlive the machine.
    Machine(const Program& program, Host& host, const Limits& limits = {});

    // All calls draw on this one count, also those that a built-in makes back into the script. There is none at first.
    void set_fuel(std::int64_t steps);
    std::int64_t fuel() const { return std::max<std::int64_t>(runtime_->work.fuel, 0); }

    // Runs the lines outside any function.
    Outcome start() { return call(0, {}); }
    // By `Program::function_named`.
    Outcome call(std::size_t function, std::span<const Value> arguments);
    Outcome resume(TaskId task, const Value& answer);
    // Ends a paused call with a failure at its line.
    Outcome abandon(TaskId task, std::string cause);

    std::vector<Wait> waits() const;
    // Nothing if there is no such global, or it has no value yet.
    Value global(std::string_view name) const;
    // For making values and looking into them, with texts.hpp, maps.hpp and operations.hpp. If that fails, so does
    // the next call.
    Work& work() { return runtime_->work; }

    // From a built-in, it leaves out the calls that are running.
    Snapshot save() const;
    // Not for a built-in to call.
    Loaded load(const Snapshot& snapshot);

private:
    Outcome run(Task& task);
    Wait wait_of(const Task& task) const;
    Failure failure_of(const Task& task);
    std::uint64_t fingerprint() const;

    std::unique_ptr<Runtime> runtime_;
    TaskId last_task_ = 0;
    bool is_new_ = true;  // It has neither run nor loaded.
    mutable std::optional<std::uint64_t> fingerprint_;
};

}  // namespace ark::script
