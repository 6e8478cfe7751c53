#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>

#include "rules/command.hpp"
#include "run/disk.hpp"

namespace ark::run {

// The state's hash after so many commands.
struct Checkpoint {
    int commands = 0;
    Turn turn = 0;
    std::uint64_t hash = 0;
    ARK_FIELDS(Checkpoint, commands, turn, hash);
};

// Actions and checkpoints, a step or a wait in one byte. It holds ids, so it never outlives the process.
// All but the last stretch of a very long one is put away in a scratch file.
class CommandLog {
public:
    using Entry = std::variant<Action, Checkpoint>;
    using Offset = std::size_t;
    static constexpr std::size_t stretch = std::size_t{64} << 10U;

    void add(const Action& action);
    void add(const Checkpoint& checkpoint);

    Offset end() const { return put_away_ + bytes_.size(); }
    // From an earlier end() to the present one.
    void read(Offset from, const std::function<void(const Entry&)>& take) const;

private:
    void put_away();

    disk::Descriptor file_;
    Offset put_away_ = 0;
    std::string bytes_;
};

}  // namespace ark::run
