#pragma once

#include <vector>

#include "script/code/program.hpp"
#include "script/vm/work.hpp"

// Runs instructions. The loop in interpreter.cpp does the common case of each, and hands all others, and every
// failure, to `Runtime::take_general_step`.
namespace ark::script {

// An instruction as the loop wants it. All functions lie end to end.
struct Step {
    std::uint16_t handler = 0;
    // Registers, as distances in bytes from the frame's start.
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
    std::int32_t k = 0;     // For a call, the bytes of both frames together.
    std::int32_t jump = 0;  // In bytes from this step.
};

// One call from the host, running or paused. The frame of each call within it follows a link to the step that called.
struct Task {
    std::uint32_t id = 0;
    std::vector<Value> stack;
    std::size_t base = 1;  // Of the innermost frame.
    const Step* step = nullptr;
};

enum class Flow : std::uint8_t { goes_on, finished, waits, failed };

struct Limits {
    std::uint64_t memory = std::uint64_t{256} << 20;  // Logical bytes.
    std::uint32_t stack = 1'000'000;                  // Values in the frames of one task, a link counting as one.
    std::uint32_t nesting = 32;                       // Calls from a built-in back into the script.
};

// A program made ready to run, and all that its tasks share.
struct Runtime {
    Runtime(const Program& code, Host& owner, const Limits& bounds);

    // Until the task finishes, waits or fails.
    Flow run(Task& task);
    Flow take_general_step(Task& task);

    // The function that a step is in.
    std::size_t function_at(const Step* step) const;
    const Instruction& instruction_at(const Step* step) const { return *instructions[step - steps.data()]; }
    const Step* start_of(std::size_t function) const { return &steps[starts[function]]; }
    // Of the innermost frame.
    std::size_t end_of_frame(const Task& task) const;
    // An outer frame may end further up than the innermost.
    std::size_t reach_of_frames(const Task& task) const;
    bool reserve_stack(Task& task, std::size_t size);
    void collect();

    const Program& program;
    Host& host;
    Limits limits;
    Work work;
    std::vector<Value> constants;
    std::vector<Value> globals;
    std::vector<Step> steps;                       // The first two stand for the host's call, and its end.
    std::vector<const Instruction*> instructions;  // Of each step.
    std::vector<std::size_t> starts;               // Of each function.
    std::vector<Task*> running;                    // More than one when a built-in has called back.
    std::map<std::uint32_t, Task> paused;
};

// The handler that does these instructions' first, and perhaps goes straight on to the second.
std::uint16_t handler_for(const Instruction& instruction, const Instruction* next);
// The one that ends a task.
std::uint16_t final_handler();

}  // namespace ark::script
