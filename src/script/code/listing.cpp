#include "script/code/listing.hpp"

#include "base/hash.hpp"
#include "script/code/flow.hpp"
#include "script/compiler/lexer.hpp"

namespace ark::script {
namespace {

class FunctionLister {
public:
    FunctionLister(const Program& program, const Function& function, std::string& out)
        : program_(program), function_(function), out_(out), labels_(function.code.size()) {
        const std::vector<bool> targets = jump_targets(function);
        int count = 0;
        for (std::size_t index = 0; index < targets.size(); ++index)
            if (targets[index]) labels_[index] = ++count;
    }

    void write() {
        write_heading();
        for (std::size_t index = 0; index < function_.code.size(); ++index) {
            if (labels_[index] != 0) out_ += label(index) + ":\n";
            write(function_.code[index]);
        }
    }

private:
    std::string label(std::size_t index) const { return 'L' + std::to_string(labels_[index]); }

    std::string register_name(std::size_t index) const {
        return index < function_.variables.size() ? function_.variables[index] : '%' + std::to_string(index);
    }

    void write_heading() {
        out_ += function_.name.empty() ? "top" : "fun " + function_.name + '(';
        for (int i = 0; i < function_.parameters; ++i) out_ += (i == 0 ? "" : ", ") + register_name(i);
        out_ += (function_.name.empty() ? " registers " : ") registers ") + std::to_string(function_.registers) + '\n';
        for (std::size_t i = function_.parameters; i < function_.variables.size(); ++i)
            out_ += "  local " + function_.variables[i] + '\n';
    }

    std::string operand(const Instruction& in, char letter, std::size_t& slot) const {
        switch (letter) {
            case 'i': return std::to_string(in.k);
            case 'g': return program_.globals[in.k];
            case 'f': return program_.functions[in.k].name;
            case 'b': return std::string((*program_.library)[in.k].name);
            case 'j': return label(in.target);
            case 'c': return std::to_string(in.slot(slot++));
            case 'k': {
                const Constant& constant = program_.constants[in.k];
                const auto* text = std::get_if<std::string>(&constant);
                return text != nullptr ? literal_of(*text) : std::to_string(*std::get_if<std::int64_t>(&constant));
            }
            default: return register_name(in.slot(slot++));
        }
    }

    void write(const Instruction& in) {
        const OpInfo& info = info_of(in.op);
        std::string line = "  " + std::string(info.name) + (in.typed ? ".n" : "");
        std::size_t slot = 0;
        for (std::size_t i = 0; i < info.operands.size(); ++i) {
            if (i == 0) line.resize(11, ' ');
            else line += ", ";
            line += operand(in, info.operands[i], slot);
        }
        out_ += line + '\n';
    }

    const Program& program_;
    const Function& function_;
    std::string& out_;
    std::vector<int> labels_;
};

}  // namespace

std::string listing_of(const Program& program) {
    std::string out;
    for (const std::string& name : program.globals) out += "global " + name + '\n';
    for (const Function& function : program.functions) {
        if (!out.empty()) out += '\n';
        FunctionLister(program, function, out).write();
    }
    return out;
}

std::uint64_t fingerprint_of(const Program& program) {
    return program.fingerprint != 0 ? program.fingerprint : hash_bytes(listing_of(program));
}

}  // namespace ark::script
