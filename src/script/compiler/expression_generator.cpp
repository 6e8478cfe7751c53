#include "script/compiler/expression_generator.hpp"

#include <algorithm>

namespace ark::script {
namespace {

// A long list, map or chain of `&` is made in parts of this size.
constexpr int longest_row = 16;

Op arithmetic_op(Token sign) {
    switch (sign) {
        case Token::plus: return Op::add;
        case Token::minus: return Op::sub;
        case Token::star: return Op::mul;
        case Token::slash: return Op::div;
        default: return Op::mod;
    }
}

}  // namespace

void ExpressionGenerator::begin_function(int variables) {
    code_.clear();
    labels_.clear();
    variables_ = top_ = registers_ = variables;
}

void ExpressionGenerator::end_function(Function& function) {
    for (Instruction& in : code_)
        if (info_of(in.op).jumps) in.target = labels_[in.target];
    function.code = code_;
    function.registers = registers_;
}

Register ExpressionGenerator::take_register() {
    registers_ = std::max(registers_, ++top_);
    return static_cast<Register>(top_ - 1);
}

ExpressionGenerator::Label ExpressionGenerator::new_label() {
    labels_.push_back(0);
    return static_cast<Label>(labels_.size() - 1);
}

Register ExpressionGenerator::in_new_register(const Node& node) {
    const Register into = take_register();
    compute(node, into);
    return into;
}

Register ExpressionGenerator::operand(const Node& node) {
    if (node.form != Form::variable || tree_.variable_of(node).is_global) return in_new_register(node);
    const auto place = static_cast<Register>(tree_.variable_of(node).place);
    if (node.may_lack_value) emit({.op = Op::need, .a = place, .at = node.at});
    return place;
}

// A literal is loaded last, where the optimiser can fold it into the instruction that uses it.
std::pair<Register, Register> ExpressionGenerator::operands(const Node& node) {
    if (tree_[node.a].form == Form::number) {
        const Register right = operand(tree_[node.b]);
        return {operand(tree_[node.a]), right};
    }
    const Register left = operand(tree_[node.a]);
    return {left, operand(tree_[node.b])};
}

Register ExpressionGenerator::row(NodeId& chain, int most) {
    Register count = 0;
    for (; chain != 0 && count < most; chain = tree_[chain].next, ++count) in_new_register(tree_[chain]);
    return count;
}

void ExpressionGenerator::compute(const Node& node, Register into) {
    const Scope scope(*this);
    const auto constant = [&](const Constant& value) {
        emit({.op = Op::constant, .a = into, .k = pool_.index_of(value), .at = node.at});
    };
    // The newest register holds nothing yet, so the first operand can have it.
    if (is_newest(into)) --top_;
    switch (node.form) {
        case Form::number:
        case Form::boolean:
            if (!std::in_range<std::int32_t>(node.value)) return constant(node.value);
            return emit({.op = node.form == Form::number ? Op::number : Op::boolean,
                         .a = into,
                         .k = static_cast<std::int32_t>(node.value),
                         .at = node.at});
        case Form::text: return constant(tree_.texts[static_cast<std::size_t>(node.value)]);
        case Form::variable: return compute_variable(node, into);
        case Form::list:
        case Form::map:
        case Form::join: return compute_collection(node, into);
        case Form::call: return compute_call(node, into);
        case Form::builtin: return compute_builtin(node, into);
        case Form::negate: return emit({.op = Op::negate, .a = into, .b = operand(tree_[node.a]), .at = node.at});
        case Form::index:
        case Form::arithmetic: {
            const auto [left, right] = operands(node);
            const Op op = node.form == Form::index ? Op::get : arithmetic_op(node.sign);
            return emit({.op = op, .a = into, .b = left, .c = right, .at = node.at});
        }
        default: return compute_condition(node, into);
    }
}

void ExpressionGenerator::compute_variable(const Node& node, Register into) {
    const Variable& variable = tree_.variable_of(node);
    if (variable.is_global)
        emit({.op = Op::load, .a = into, .k = static_cast<std::int32_t>(variable.place), .at = node.at});
    else emit({.op = Op::move, .a = into, .b = operand(node), .at = node.at});
}

void ExpressionGenerator::compute_condition(const Node& node, Register into) {
    const Label is_false = new_label();
    const Label done = new_label();
    branch(node, false, is_false);
    emit({.op = Op::boolean, .a = into, .k = 1, .at = node.at});
    emit({.op = Op::jump, .target = done, .at = node.at});
    place(is_false);
    emit({.op = Op::boolean, .a = into, .at = node.at});
    place(done);
}

void ExpressionGenerator::compute_collection(const Node& node, Register into) {
    const Op op = node.form == Form::list ? Op::list : node.form == Form::map ? Op::map : Op::join;
    const auto first = static_cast<Register>(top_);
    NodeId rest = node.a;
    const Register count = row(rest, longest_row);
    emit({.op = op, .a = rest == 0 ? into : first, .b = first, .c = count, .at = node.at});
    if (rest == 0) return;
    const auto second = static_cast<Register>(first + 1);
    while (rest != 0) {
        top_ = second;
        const Register more = row(rest, op == Op::map ? 2 : longest_row);
        const auto one_more = [](Register index) { return static_cast<Register>(index + 1); };
        if (op == Op::list) emit({.op = Op::extend, .a = first, .b = second, .c = more, .at = node.at});
        else if (op == Op::map) emit({.op = Op::set, .a = first, .b = second, .c = one_more(second), .at = node.at});
        else emit({.op = Op::join, .a = first, .b = first, .c = one_more(more), .at = node.at});
    }
    if (into != first) emit({.op = Op::move, .a = into, .b = first, .at = node.at});
}

void ExpressionGenerator::compute_call(const Node& node, Register into) {
    const Register frame = take_register();
    NodeId arguments = node.a;
    row(arguments, most_registers);
    emit({.op = Op::call, .a = frame, .k = static_cast<std::int32_t>(node.value), .at = node.at});
    if (node.may_lack_value) emit({.op = Op::need, .a = frame, .at = node.at});
    if (into != frame) emit({.op = Op::move, .a = into, .b = frame, .at = node.at});
}

void ExpressionGenerator::compute_builtin(const Node& node, Register into) {
    const std::string_view name = library_[static_cast<std::size_t>(node.value)].name;
    // These three are used so often that they have instructions of their own.
    if (name == "len") return emit({.op = Op::len, .a = into, .b = operand(tree_[node.a]), .at = node.at});
    if (name == "push" || name == "has") {
        const Register collection = operand(tree_[node.a]);
        const Register item = operand(tree_[tree_[node.a].next]);
        if (name == "push") return emit({.op = Op::push, .a = collection, .b = item, .at = node.at});
        return emit({.op = Op::has, .a = into, .b = collection, .c = item, .at = node.at});
    }
    const auto first = static_cast<Register>(top_);
    NodeId arguments = node.a;
    const Register count = row(arguments, most_registers + 1);
    emit({.op = Op::builtin,
          .a = into,
          .b = first,
          .c = count,
          .k = static_cast<std::int32_t>(node.value),
          .at = node.at});
    if (node.may_lack_value) emit({.op = Op::need, .a = into, .at = node.at});
}

void ExpressionGenerator::branch(const Node& node, bool when, Label target) {
    const Scope scope(*this);
    if (node.form == Form::not_) return branch(tree_[node.a], !when, target);
    if (node.form == Form::compare) return branch_on_comparison(node, when, target);
    if (node.form == Form::boolean) {
        if ((node.value != 0) == when) emit({.op = Op::jump, .target = target, .at = node.at});
    } else if (node.form == Form::logic) {
        // The value of the left side that settles the matter.
        const bool settling = node.sign == Token::or_;
        const Label past = new_label();
        branch(tree_[node.a], settling, settling == when ? target : past);
        branch(tree_[node.b], when, target);
        place(past);
    } else {
        emit({.op = when ? Op::jtrue : Op::jfalse, .a = operand(node), .target = target, .at = node.at});
    }
}

void ExpressionGenerator::branch_on_comparison(const Node& node, bool when, Label target) {
    auto [left, right] = operands(node);
    Op op = (node.sign == Token::equal) == when ? Op::jeq : Op::jne;
    if (node.sign != Token::equal && node.sign != Token::unequal) {
        const bool is_strict = node.sign == Token::less || node.sign == Token::greater;
        const bool is_less = node.sign == Token::less || node.sign == Token::less_equal;
        op = is_strict == when ? Op::jlt : Op::jle;
        if (is_less != when) std::swap(left, right);
    }
    emit({.op = op, .a = left, .b = right, .target = target, .at = node.at});
}

}  // namespace ark::script
