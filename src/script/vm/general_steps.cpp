#include "base/spelling.hpp"
#include "script/vm/interpreter.hpp"
#include "script/vm/maps.hpp"
#include "script/vm/operations.hpp"
#include "script/vm/texts.hpp"

// The cases that the interpreter's loop leaves: whatever allocates, calls a built-in, takes long or fails.
namespace ark::script {
namespace {

class GeneralStep {
public:
    GeneralStep(Runtime& runtime, Task& task)
        : runtime_(runtime),
          work_(runtime.work),
          task_(task),
          in_(runtime.instruction_at(task.step)),
          frame_(&task.stack[task.base - 1] + 1) {}

    Flow take() {
        if (work_.pay(1)) perform();
        if (work_.heap.wants_collection() && !work_.failed()) runtime_.collect();
        if (work_.failed()) return Flow::failed;
        if (waits_) return Flow::waits;
        task_.step += advance_;
        return Flow::goes_on;
    }

private:
    Value& a() const { return frame_[in_.a]; }
    Value& b() const { return frame_[in_.b]; }
    Value& c() const { return frame_[in_.c]; }
    Value immediate() const { return Value::from_number(in_.k); }
    const Value& constant() const { return runtime_.constants[in_.k]; }
    std::span<const Value> row() const { return {frame_ + in_.b, in_.c}; }

    void jump_if(bool is_taken) {
        if (is_taken) advance_ = task_.step->jump / std::int32_t{sizeof(Step)};
    }

    void perform() {
        switch (in_.op) {
            case Op::builtin: return call_builtin();
            case Op::list: a() = new_list_of(work_, row()); return;
            case Op::map: return make_map();
            case Op::join: a() = join(work_, row()); return;
            case Op::items: a() = items_of(work_, b()); return;
            case Op::get: a() = get_item(work_, b(), c()); return;
            case Op::geti: a() = get_item(work_, b(), immediate()); return;
            case Op::getk: a() = get_item(work_, b(), constant()); return;
            case Op::set: return set_item(work_, a(), b(), c());
            case Op::setk: return set_item(work_, a(), constant(), b());
            case Op::len: a() = Value::from_number(length_of(work_, b())); return;
            case Op::has: a() = Value::from_boolean(has(work_, b(), c())); return;
            case Op::push: return push_all({&b(), 1});
            case Op::extend: return push_all(row());
            case Op::jeq:
            case Op::jne: return jump_if(equal(work_, a(), b()) == (in_.op == Op::jeq));
            case Op::jeqk:
            case Op::jnek: return jump_if(equal(work_, a(), constant()) == (in_.op == Op::jeqk));
            case Op::jlt: return jump_if(compare(work_, a(), b()) < 0);
            case Op::jle: return jump_if(compare(work_, a(), b()) <= 0);
            case Op::call:
                // How far the stack has grown is not saved, so growing it must cost nothing.
                ++work_.fuel;
                advance_ = 0;
                runtime_.reserve_stack(task_, task_.base + task_.step->k / sizeof(Value));
                return;
            default: return explain_failure();
        }
    }

    void make_map() {
        const Value made = new_map(work_, in_.c / 2);
        for (std::size_t i = 0; i < in_.c && !work_.failed(); i += 2) put(work_, made.map(), row()[i], row()[i + 1]);
        a() = made;
    }

    void push_all(std::span<const Value> items) {
        if (!expect_type(work_, "\"push\"", type::list, a()) || !work_.pay(items.size())) return;
        for (const Value& item : items) push(work_, a().list(), item);
    }

    void call_builtin() {
        const Builtin& builtin = (*runtime_.program.library)[in_.k];
        const std::span<const Value> arguments = row();
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            if ((arguments[i].type() & builtin.parameter(i).types) != 0) continue;
            work_.fail(builtin.wrong_argument(i, arguments[i].type()));
            return;
        }
        work_.pay(1 + arguments.size());
        waits_ = builtin.effect == Effect::waits;
        if (builtin.body == nullptr || work_.failed()) return;
        const Value result = builtin.body({work_, arguments, runtime_.host, builtin});
        if (!waits_) a() = result;
        // The built-in may have called back into the script, and that may have used up the fuel.
        work_.pay(0);
    }

    [[gnu::cold]] void explain_arithmetic() {
        constexpr auto signs = std::to_array<std::string_view>({"+", "-", "*", "/", "mod"});
        const auto index = static_cast<std::size_t>(in_.op) - static_cast<std::size_t>(Op::add);
        const std::string who = in_quotes(in_.op == Op::negate ? "-" : signs[index % signs.size()]);
        const Value right = in_.op <= Op::mod ? c() : immediate();
        if (!expect_type(work_, who, type::number, b()) || !expect_type(work_, who, type::number, right)) return;
        const bool divides = in_.op == Op::div || in_.op == Op::mod;
        work_.fail(divides && right.number() == 0 ? "division by zero"
                                                  : "overflow: the result of " + who + " does not fit in 64 bits");
    }

    [[gnu::cold]] void explain_failure() {
        const auto lacks_value = [&](const std::string& name) {
            work_.fail(in_quotes(name) + " is used before it has a value");
        };
        const Function& function = runtime_.program.functions[runtime_.function_at(task_.step)];
        if (in_.op >= Op::add && in_.op <= Op::negate) {
            explain_arithmetic();
        } else if (in_.op == Op::load) {
            lacks_value(runtime_.program.globals[in_.k]);
        } else if (in_.op == Op::need) {
            if (in_.a < function.variables.size()) lacks_value(function.variables[in_.a]);
            else work_.fail("this call has returned no value");
        } else if (in_.op == Op::jtrue || in_.op == Op::jfalse) {
            expect_type(work_, "a condition", type::boolean, a());
        } else if (in_.op >= Op::jlti && in_.op <= Op::jgei) {
            compare(work_, a(), immediate());
        } else if (in_.op == Op::each) {
            expect_type(work_, "\"for\"", type::list, b());
            expect_type(work_, "an index", type::number, c());
        } else {
            for (const Value& value : {a(), b(), in_.op == Op::loopi ? immediate() : c()})
                expect_type(work_, "\"for\"", type::number, value);
            work_.fail("a step of 0 would never end");
        }
    }

    Runtime& runtime_;
    Work& work_;
    Task& task_;
    const Instruction& in_;
    Value* frame_;
    std::int32_t advance_ = 1;
    bool waits_ = false;
};

}  // namespace

Flow Runtime::take_general_step(Task& task) { return GeneralStep(*this, task).take(); }

}  // namespace ark::script
