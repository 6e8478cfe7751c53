#pragma once

#include "script/vm/arithmetic.hpp"
#include "script/vm/interpreter.hpp"
#include "script/vm/maps.hpp"
#include "script/vm/texts.hpp"

// The common case of each instruction. Each gives false, with nothing done, for a case that it leaves.
namespace ark::script {

#define ARK_QUICK [[gnu::always_inline]]

// It lives in the processor's registers, as long as every use of it is inlined.
class Cursor {
public:
    const Step* step = nullptr;

    ARK_QUICK Cursor(Runtime& runtime, Task& task)
        : constants_(runtime.constants.data()), globals_(runtime.globals.data()) {
        read(runtime, task);
    }

    ARK_QUICK void read(const Runtime& runtime, Task& task) {
        step = task.step;
        frame_ = task.stack.data() + task.base;
        stack_end_ = task.stack.data() + task.stack.size();
        horizon_ = address() + runtime.work.fuel * step_bytes;
    }

    ARK_QUICK void write(Runtime& runtime, Task& task) const {
        task.step = step;
        task.base = static_cast<std::size_t>(frame_ - task.stack.data());
        runtime.work.fuel = (horizon_ - address()) >> std::countr_zero(sizeof(Step));
    }

    template <Op Which, bool Typed>
    ARK_QUICK bool take() {
        if constexpr (Which <= Op::store) return transfer<Which>();
        else if constexpr (Which <= Op::negate) return arithmetic<Which, Typed>();
        else if constexpr (Which == Op::jump) return jump_if(true);
        else if constexpr (Which <= Op::jfalse)
            return a().is(Kind::boolean) && jump_if(a().truth() == (Which == Op::jtrue));
        else if constexpr (Which <= Op::jnek) return comparison<Which, Typed>();
        else if constexpr (Which <= Op::loopi) return count<Which, Typed>();
        else if constexpr (Which == Op::each) return each<Typed>();
        else if constexpr (Which >= Op::get && Which <= Op::has) return access<Which, Typed>();
        else if constexpr (Which == Op::call) return call();
        else if constexpr (Which == Op::give) return give(a());
        else if constexpr (Which == Op::leave) return give(Value{});
        else return false;
    }

private:
    static constexpr std::int64_t step_bytes = sizeof(Step);
    static_assert(std::has_single_bit(sizeof(Step)));

    template <class T>
    ARK_QUICK static T* moved(T* pointer, std::ptrdiff_t bytes) {
        using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
        return reinterpret_cast<T*>(reinterpret_cast<Byte*>(pointer) + bytes);
    }
    ARK_QUICK static bool rarely(bool truth) { return __builtin_expect(static_cast<long>(truth), 0) != 0; }
    template <bool Typed>
    ARK_QUICK static bool are_numbers(const Value& one, const Value& other = Value::from_number(0)) {
        return Typed || !rarely((one.tag | other.tag) != 0);
    }

    ARK_QUICK Value& a() const { return *moved(frame_, step->a); }
    ARK_QUICK Value& b() const { return *moved(frame_, step->b); }
    ARK_QUICK Value& c() const { return *moved(frame_, step->c); }
    ARK_QUICK Value immediate() const { return Value::from_number(step->k); }
    ARK_QUICK const Value& constant() const { return constants_[step->k]; }
    ARK_QUICK std::int64_t address() const { return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(step)); }

    ARK_QUICK bool next() {
        ++step;
        return true;
    }
    ARK_QUICK bool put(Value& to, const Value& value) {
        copy_value(to, value);
        return next();
    }

    // The fuel is kept as the address at which it would run out if no jump came. So an instruction pays by being
    // passed, and only a jump has to do sums.
    ARK_QUICK bool has_fuel() const { return !rarely(horizon_ <= address()); }
    ARK_QUICK bool go(std::ptrdiff_t bytes) {
        horizon_ += bytes - step_bytes;
        step = moved(step, bytes);
        return true;
    }
    ARK_QUICK bool jump_if(bool is_taken) { return is_taken ? has_fuel() && go(step->jump) : next(); }

    template <Op Which>
    ARK_QUICK bool transfer() {
        if constexpr (Which == Op::move) return put(a(), b());
        else if constexpr (Which == Op::number) return put(a(), immediate());
        else if constexpr (Which == Op::boolean)
            return put(a(), Value::of(Kind::boolean, static_cast<std::uint64_t>(step->k)));
        else if constexpr (Which == Op::constant) return put(a(), constant());
        else if constexpr (Which == Op::clear) return put(a(), {});
        else if constexpr (Which == Op::need) return !rarely(a().is(Kind::nothing)) && next();
        else if constexpr (Which == Op::load)
            return !rarely(globals_[step->k].is(Kind::nothing)) && put(a(), globals_[step->k]);
        else return put(globals_[step->k], a());
    }

    template <Op Which, bool Typed>
    ARK_QUICK bool arithmetic() {
        const Value right = Which <= Op::mod ? c() : Which == Op::negate ? Value::from_number(-1) : immediate();
        std::int64_t result = 0;
        return are_numbers<Typed>(b(), right) &&
               !rarely(!calculate(Which == Op::negate ? Op::mul : Which, b().number(), right.number(), result)) &&
               put(a(), Value::from_number(result));
    }

    template <Op Which, bool Typed>
    ARK_QUICK bool comparison() {
        const Value& left = a();
        const Value right = Which <= Op::jle ? b() : Which <= Op::jgei ? immediate() : constant();
        constexpr bool if_equal = Which == Op::jeq || Which == Op::jeqi || Which == Op::jeqk;
        if constexpr (if_equal || Which == Op::jne || Which == Op::jnei || Which == Op::jnek) {
            if (!Typed && rarely(right.is_object())) return false;
            if (left.bits == right.bits && (Typed || left.tag == right.tag)) return jump_if(if_equal);
            return jump_if(!if_equal);
        } else {
            if (!are_numbers<Typed>(left, right)) return false;
            if constexpr (Which == Op::jlt || Which == Op::jlti) return jump_if(left.number() < right.number());
            else if constexpr (Which == Op::jle || Which == Op::jlei) return jump_if(left.number() <= right.number());
            else if constexpr (Which == Op::jgti) return jump_if(left.number() > right.number());
            else return jump_if(left.number() >= right.number());
        }
    }

    // A counter that would overflow has passed any last number, so the loop just ends.
    template <Op Which, bool Typed>
    ARK_QUICK bool count() {
        const Value stride = Which == Op::loopi ? immediate() : c();
        if (!are_numbers<Typed>(a(), b()) || !are_numbers<Typed>(stride)) return false;
        const bool rises = Which == Op::loopi || stride.number() > 0;
        const std::int64_t last = b().number();
        std::int64_t counter = a().number();
        if constexpr (Which == Op::enter)
            return stride.number() != 0 && jump_if(rises ? counter > last : counter < last);
        if (rarely(!calculate(Op::add, counter, stride.number(), counter))) return next();
        a().bits = static_cast<std::uint64_t>(counter);
        return jump_if(!rarely(rises ? counter > last : counter < last));
    }

    template <bool Typed>
    ARK_QUICK bool each() {
        if (rarely(!b().is(Kind::list)) || !are_numbers<Typed>(c())) return false;
        const List& list = b().list();
        if (rarely(c().bits >= list.size)) return next();
        copy_value(a(), list.items[c().bits++]);
        return jump_if(true);
    }

    // Null for what is not there, and for what would take long to find.
    template <bool Typed, bool LikelyMap = false>
    ARK_QUICK Value* item(const Value& collection, const Value& index) {
        if (!LikelyMap && !rarely(!collection.is(Kind::list))) {
            const List& list = collection.list();
            if (!are_numbers<Typed>(index) || rarely(index.bits >= list.size)) return nullptr;
            Value* found = &list.items[index.bits];
            if (found == nullptr) __builtin_unreachable();
            return found;
        }
        if (!collection.is(Kind::map) || (!Typed && !is_plain_key(index))) return nullptr;
        std::int64_t passed = 0;
        Entry* entry = find_plain(collection.map(), index, passed);
        horizon_ -= passed * step_bytes;
        return entry != nullptr ? &entry->value : nullptr;
    }

    template <Op Which, bool Typed>
    ARK_QUICK bool read_item() {
        const Value index = Which == Op::get ? c() : Which == Op::geti ? immediate() : constant();
        constexpr bool is_number = Typed || Which == Op::geti;
        constexpr bool is_named = Which == Op::getk;
        if (const Value* found = item<is_number, is_named>(b(), index)) return put(a(), *found);
        if (!b().is_text() || !is_known_ascii(b()) || !index.is(Kind::number) || index.bits >= b().length())
            return false;
        return put(a(), short_text({&b().text()[static_cast<std::size_t>(index.bits)], 1}));
    }

    template <Op Which, bool Typed>
    ARK_QUICK bool access() {
        if constexpr (Which <= Op::getk) {
            return read_item<Which, Typed>();
        } else if constexpr (Which <= Op::setk) {
            Value *found = item < Typed, Which == Op::setk > (a(), Which == Op::set ? b() : constant());
            return !rarely(found == nullptr) && put(*found, Which == Op::set ? c() : b());
        } else if constexpr (Which == Op::len) {
            if (b().is(Kind::list)) return put(a(), Value::from_number(b().list().size));
            return b().is_text() && is_known_ascii(b()) && put(a(), Value::from_number(b().length()));
        } else if constexpr (Which == Op::push) {
            if (rarely(!a().is(Kind::list) || a().list().size == a().list().capacity)) return false;
            return put(a().list().items[a().list().size++], b());
        } else {
            return b().is(Kind::map) && is_plain_key(c()) &&
                   put(a(), Value::from_boolean(item<false, true>(b(), c()) != nullptr));
        }
    }

    ARK_QUICK bool call() {
        if (rarely(reinterpret_cast<const char*>(stack_end_) - reinterpret_cast<const char*>(frame_) < step->k) ||
            !has_fuel())
            return false;
        Value& link = a();
        copy_value(link, Value::pointing(Kind::link, step));
        frame_ = &link + 1;
        return go(step->jump);
    }

    ARK_QUICK bool give(const Value& result) {
        if (!has_fuel()) return false;
        Value& link = frame_[-1];
        const Step* caller = link.as<const Step>();
        copy_value(link, result);
        frame_ = moved(&link, -caller->a);
        horizon_ -= address();
        step = caller;
        horizon_ += address();
        return next();
    }

    Value* frame_ = nullptr;
    const Value* stack_end_ = nullptr;
    std::int64_t horizon_ = 0;
    const Value* constants_;
    Value* globals_;
};

#undef ARK_QUICK

}  // namespace ark::script
