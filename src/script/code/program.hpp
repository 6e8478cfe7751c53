#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "script/code/instructions.hpp"
#include "script/library/library.hpp"

// A compiled script. It never changes, and any number of machines can run it.
namespace ark::script {

using Constant = std::variant<std::int64_t, std::string>;

struct Function {
    std::string name;
    int parameters = 0;
    int registers = 0;
    std::vector<std::string> variables;  // The names of the first registers, the parameters first.
    std::vector<Instruction> code;
    Offset at = 0;
};

struct Program {
    Source source;
    const Library* library = nullptr;
    std::vector<Function> functions;  // The first has no name, and holds the lines outside any function.
    std::vector<std::string> globals;
    std::vector<Constant> constants;
    // A host that makes many machines of one program sets it to `fingerprint_of`, which they would each work out.
    std::uint64_t fingerprint = 0;

    std::optional<std::size_t> function_named(std::string_view name) const {
        for (std::size_t i = 1; i < functions.size(); ++i)
            if (functions[i].name == name) return i;
        return std::nullopt;
    }
};

// A program can be run only if there are no mistakes.
struct Built {
    Program program;
    Mistakes mistakes;
};

// Adds each constant to a program once.
class ConstantPool {
public:
    explicit ConstantPool(Program& program) : constants_(program.constants) {}

    std::int32_t index_of(const Constant& constant) {
        const auto [entry, is_new] = known_.try_emplace(constant, static_cast<std::int32_t>(constants_.size()));
        if (is_new) constants_.push_back(constant);
        return entry->second;
    }

private:
    std::vector<Constant>& constants_;
    std::map<Constant, std::int32_t> known_;
};

}  // namespace ark::script
