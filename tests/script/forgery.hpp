#pragma once

#include "script/trial.hpp"

// Saved states that have been tampered with.
namespace ark::script::trial {

// It waits three calls deep, inside typed loops, holding every kind of value.
inline const Program& waiting_program() {
    static const Built built = compiled(R"(
        shared = [1, "a constant text", true]
        push(shared, shared)
        table = {"short": shared, "a longer key": "ключове" & 12345}
        for i = 1 to 12
          table[i] = i
        next
        remove(table, 3)
        fun inner(words, depth)
          if depth > 0 then return inner(words & "é", depth - 1) & depth
          for item in shared
            for i = 0 to 1
              words = words & ask("Which of them?") & words[i] & len(table)
              table[words] = item
            next
          next
          return words
        endfun
        for round = 1 to 2
          print inner("a growing text", 2), round * 2, shared, table, table[7], keys(table)
        next)");
    return built.program;
}

inline Snapshot honest_snapshot() {
    Printer printer;
    Machine machine(waiting_program(), printer);
    machine.set_fuel(10'000);
    machine.start();
    return machine.save();
}

// Changes one number, or the length of one list or text, wherever the field lists lead.
class Forger {
public:
    Forger(std::size_t place, std::uint8_t how, std::uint8_t byte) : place_(place), how_(how), byte_(byte) {}

    template <class T>
    void visit(T& part) {
        if constexpr (HasFields<T>) {
            for_each_field(part, [this](std::string_view, auto& field) { this->visit(field); });
        } else if constexpr (requires { part.size(); }) {
            if (place_-- == 0) part.resize(how_ % 2 == 0 ? part.size() + 1 : byte_ % (part.size() + 1));
            for (auto& element : part) visit(element);
        } else if (place_-- == 0) {
            const auto old =
                static_cast<std::uint64_t>(std::conditional_t<std::is_same_v<T, char>, std::uint8_t, T>(part));
            const std::array<std::uint64_t, 4> choices{byte_ % 8U, old + byte_ % 5U - 2U, byte_,
                                                       std::uint64_t{byte_} << (how_ / 4)};
            part = static_cast<T>(choices[how_ % 4]);
        }
    }

private:
    std::size_t place_;
    std::uint8_t how_;
    std::uint8_t byte_;
};

// Loads a forgery made by four bytes for each change, and runs it on if it is taken. What is saved after that must
// load.
inline std::optional<Loaded> try_forgery(std::span<const std::uint8_t> changes) {
    static const Snapshot honest = honest_snapshot();
    constexpr std::size_t places = 512;
    Snapshot snapshot = honest;
    for (; changes.size() >= 4; changes = changes.subspan(4))
        Forger((changes[0] * 256U + changes[1]) % places, changes[2], changes[3]).visit(snapshot);

    Printer printer;
    Machine machine(waiting_program(), printer, {.memory = 1 << 20, .stack = 1000});
    const Loaded loaded = machine.load(snapshot);
    machine.set_fuel(50'000);
    for (int round = 0; round < 20 && !machine.waits().empty(); ++round)
        machine.resume(machine.waits()[0].task, short_text("x"));
    machine.start();
    return machine.load(machine.save()) == Loaded::whole ? std::optional{loaded} : std::nullopt;
}

}  // namespace ark::script::trial
