#include "script/compiler/expression_generator.hpp"
#include "script/compiler/passes.hpp"

namespace ark::script {
namespace {

class Generator : ExpressionGenerator {
public:
    using ExpressionGenerator::ExpressionGenerator;

    Function function_of(const Routine& routine) {
        Function function{.parameters = static_cast<int>(routine.parameters.size()), .at = routine.name.at};
        if (&routine != tree().routines.data()) function.name = tree().symbols[routine.name.symbol];
        begin_function(static_cast<int>(routine.registers.size()));
        for (const std::uint32_t index : routine.registers) {
            const Variable& variable = tree().variables[index];
            function.variables.emplace_back(tree().symbols[variable.symbol]);
            if (variable.starts_cleared)
                emit({.op = Op::clear, .a = static_cast<Register>(variable.place), .at = function.at});
        }
        statements(routine.body);
        emit({.op = Op::leave, .at = routine.end});
        end_function(function);
        return function;
    }

private:
    struct Loop {
        Label body;
        Label next_round;
        Label done;
    };

    void statements(NodeId chain) {
        for (NodeId id = chain; id != 0; id = tree()[id].next) statement(tree()[id]);
    }

    void jump(Label target, const Node& node) { emit({.op = Op::jump, .target = target, .at = node.at}); }

    void statement(const Node& node) {
        const Scope scope(*this);
        switch (node.form) {
            case Form::assign: return assign(tree()[node.a], tree()[node.b]);
            case Form::if_: return conditional(node);
            case Form::while_: return while_loop(node);
            case Form::count: return count_loop(node);
            case Form::each: return each_loop(node);
            case Form::break_: return jump(loops_.back().done, node);
            case Form::continue_: return jump(loops_.back().next_round, node);
            case Form::return_:
                if (node.a == 0) return emit({.op = Op::leave, .at = node.at});
                return emit({.op = Op::give, .a = operand(tree()[node.a]), .at = node.at});
            default: in_new_register(tree()[node.a]);
        }
    }

    // Does nothing for a variable that is in a register.
    void copy_global(Op op, const Node& name, Register value) {
        const Variable& variable = tree().variable_of(name);
        if (variable.is_global)
            emit({.op = op, .a = value, .k = static_cast<std::int32_t>(variable.place), .at = name.at});
    }

    Register register_for(const Node& name) {
        const Variable& variable = tree().variable_of(name);
        return variable.is_global ? take_register() : static_cast<Register>(variable.place);
    }

    void assign(const Node& target, const Node& value) {
        if (target.form == Form::variable) {
            const Register into = register_for(target);
            compute(value, into);
            return copy_global(Op::store, target, into);
        }
        const Register collection = operand(tree()[target.a]);
        // A literal key is loaded last, where the optimiser can fold it.
        const bool is_literal = tree()[target.b].form == Form::text;
        const Register first = operand(is_literal ? value : tree()[target.b]);
        const Register second = operand(is_literal ? tree()[target.b] : value);
        emit({.op = Op::set,
              .a = collection,
              .b = is_literal ? second : first,
              .c = is_literal ? first : second,
              .at = target.at});
    }

    void conditional(const Node& node) {
        const Label done = new_label();
        for (NodeId id = node.a; id != 0; id = tree()[id].next) {
            const Node& part = tree()[id];
            const Label otherwise = new_label();
            if (part.a != 0) branch(tree()[part.a], false, otherwise);
            statements(part.b);
            if (part.next != 0) jump(done, part);
            place(otherwise);
        }
        place(done);
    }

    Loop new_loop() { return {new_label(), new_label(), new_label()}; }

    void body(const Node& node, const Loop& loop) {
        loops_.push_back(loop);
        statements(node.b);
        loops_.pop_back();
        place(loop.next_round);
    }

    // Every loop tests at its foot, so that a round takes one jump.
    void while_loop(const Node& node) {
        const Loop loop = new_loop();
        branch(tree()[node.a], false, loop.done);
        place(loop.body);
        body(node, loop);
        Node condition = tree()[node.a];
        if (condition.form == Form::boolean) condition.at = node.at;
        branch(condition, true, loop.body);
        place(loop.done);
    }

    void count_loop(const Node& node) {
        const Node& name = tree()[node.a];
        const Node& first = tree()[name.next];
        const Node& last = tree()[first.next];
        const Node step = last.next != 0 ? tree()[last.next] : Node{.form = Form::number, .at = node.at, .value = 1};
        const Loop loop = new_loop();

        // The bounds may read the variable, so it gets its value after them.
        const Register start = in_new_register(first);
        const Register counter = tree().variable_of(name).is_global ? start : register_for(name);
        Instruction foot{.op = Op::loop, .a = counter, .b = in_new_register(last), .target = loop.body, .at = node.at};
        foot.c = in_new_register(step);
        if (counter != start) emit({.op = Op::move, .a = counter, .b = start, .at = node.at});
        copy_global(Op::store, name, counter);
        emit({.op = Op::enter, .a = counter, .b = foot.b, .c = foot.c, .target = loop.done, .at = node.at});
        if (step.form == Form::number && step.value > 0 && std::in_range<std::int32_t>(step.value)) {
            foot.op = Op::loopi;
            foot.c = 0;
            foot.k = static_cast<std::int32_t>(step.value);
        }

        place(loop.body);
        copy_global(Op::store, name, counter);
        body(node, loop);
        copy_global(Op::load, name, counter);
        emit(foot);
        copy_global(Op::store, name, counter);
        place(loop.done);
    }

    void each_loop(const Node& node) {
        const Node& name = tree()[node.a];
        const Loop loop = new_loop();
        const Register list = in_new_register(tree()[name.next]);
        const Register index = take_register();
        const Register item = register_for(name);
        emit({.op = Op::items, .a = list, .b = list, .at = tree()[name.next].at});
        emit({.op = Op::number, .a = index, .at = node.at});
        jump(loop.next_round, node);
        place(loop.body);
        copy_global(Op::store, name, item);
        body(node, loop);
        emit({.op = Op::each, .a = item, .b = list, .c = index, .target = loop.body, .at = node.at});
        place(loop.done);
    }

    std::vector<Loop> loops_;
};

}  // namespace

void generate(const Tree& tree, Program& program, Mistakes& mistakes) {
    for (const std::uint32_t index : tree.globals)
        program.globals.emplace_back(tree.symbols[tree.variables[index].symbol]);
    ConstantPool pool(program);
    Generator generator(tree, *program.library, pool);
    program.functions.reserve(tree.routines.size());
    for (const Routine& routine : tree.routines) {
        program.functions.push_back(generator.function_of(routine));
        if (program.functions.back().registers > most_registers)
            mistakes.add(routine.name.at,
                         "this needs more than " + counted(most_registers, "value") + " at once; split it up");
    }
}

}  // namespace ark::script
