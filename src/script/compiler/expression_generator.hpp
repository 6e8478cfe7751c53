#pragma once

#include "script/code/program.hpp"
#include "script/compiler/syntax.hpp"

// The half of the generator that writes expressions. Variables have the first registers, and intermediate results are
// stacked above them.
namespace ark::script {

class ExpressionGenerator {
public:
    ExpressionGenerator(const Tree& tree, const Library& library, ConstantPool& pool)
        : tree_(tree), library_(library), pool_(pool) {}

protected:
    using Label = std::uint32_t;

    // Frees the registers that were taken during its life.
    class Scope {
    public:
        explicit Scope(ExpressionGenerator& generator) : top_(generator.top_), saved_(top_) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { top_ = saved_; }

    private:
        int& top_;
        int saved_;
    };

    const Tree& tree() const { return tree_; }
    void begin_function(int variables);
    void end_function(Function& function);

    Register take_register();
    void emit(const Instruction& instruction) { code_.push_back(instruction); }
    Label new_label();
    void place(Label label) { labels_[label] = static_cast<std::uint32_t>(code_.size()); }

    // Writes `into` only with its last instruction, so the expression may read it.
    void compute(const Node& node, Register into);
    // The register that holds the value: a variable's own, or a new one.
    Register operand(const Node& node);
    Register in_new_register(const Node& node);
    // Jumps if the condition comes out as `when`.
    void branch(const Node& node, bool when, Label target);

private:
    std::pair<Register, Register> operands(const Node& node);
    // Computes up to `most` of the chain into new registers, moves the chain on, and gives their number.
    Register row(NodeId& chain, int most);
    void compute_variable(const Node& node, Register into);
    void compute_condition(const Node& node, Register into);
    void compute_collection(const Node& node, Register into);
    void compute_call(const Node& node, Register into);
    void compute_builtin(const Node& node, Register into);
    void branch_on_comparison(const Node& node, bool when, Label target);
    bool is_newest(Register index) const { return index >= variables_ && index + 1 == top_; }

    const Tree& tree_;
    const Library& library_;
    ConstantPool& pool_;
    std::vector<Instruction> code_;
    std::vector<std::uint32_t> labels_;
    int variables_ = 0;
    int top_ = 0;
    int registers_ = 0;
};

}  // namespace ark::script
