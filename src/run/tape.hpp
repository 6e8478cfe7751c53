#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "rules/command.hpp"

namespace ark::run {

// The state's hash after so many commands.
struct Checkpoint {
    int commands = 0;
    Turn turn = 0;
    std::uint64_t hash = 0;
    ARK_FIELDS(Checkpoint, commands, turn, hash);
};

// Actions and checkpoints in memory, a step or a wait in one byte. It holds ids, so it never goes to a file.
class Tape {
public:
    using Entry = std::variant<Action, Checkpoint>;
    using Offset = std::size_t;

    void add(const Action& action);
    void add(const Checkpoint& checkpoint);

    Offset end() const { return bytes_.size(); }
    // The entry at an offset before end(); moves the offset past it.
    Entry read(Offset& offset) const;

private:
    std::string bytes_;
};

}  // namespace ark::run
