#include "base/utf8.hpp"
#include "script/code/flow.hpp"
#include "script/vm/machine.hpp"
#include "script/vm/maps.hpp"
#include "script/vm/texts.hpp"

namespace ark::script {
namespace {

// Trusts nothing: whatever it accepts is as safe to run as what a run has saved.
class Loader {
public:
    Loader(Runtime& runtime, const Snapshot& snapshot)
        : runtime_(runtime), heap_(runtime.work.heap), snapshot_(snapshot) {
        for (const Value& constant : runtime.constants)
            if (constant.kind() == Kind::text) constants_.emplace(constant.text(), constant.as<Object>());
    }

    bool load(bool is_same_program) {
        // Enough for any honest maps, and an end to keys that were chosen to collide.
        runtime_.work.fuel = static_cast<std::int64_t>(16 * heap_.limit());
        for (const SavedObject& saved : snapshot_.objects) {
            objects_.push_back(make(saved));
            if (objects_.back() == nullptr) return false;
        }
        for (std::size_t index = 0; index < objects_.size(); ++index)
            if (!fill(*objects_[index], snapshot_.objects[index])) return false;
        if (!load_globals()) return false;
        if (!is_same_program) return true;
        return std::ranges::all_of(snapshot_.tasks, [&](const SavedTask& task) { return load_task(task); }) &&
               heap_.restore_counts(snapshot_.used, snapshot_.threshold);
    }

private:
    Object* make_text(const SavedObject& saved) {
        if (const auto found = constants_.find(saved.text); saved.is_constant && found != constants_.end())
            return found->second;
        if (saved.text.size() > saved.capacity || !is_utf8(saved.text)) return nullptr;
        Text* text = heap_.new_text(saved.capacity);
        if (text != nullptr) append_bytes(*text, saved.text);
        return text;
    }

    Object* make(const SavedObject& saved) {
        if (saved.kind == Kind::text) return make_text(saved);
        if (saved.kind == Kind::list)
            return saved.items.size() <= saved.capacity ? heap_.new_list(saved.capacity) : nullptr;
        const bool is_sound = saved.kind == Kind::map && saved.items.size() % 2 == 0 &&
                              saved.items.size() / 2 <= saved.capacity &&
                              (saved.capacity <= Map::most_unindexed || std::has_single_bit(saved.capacity));
        Map* map = is_sound ? heap_.new_map(saved.capacity) : nullptr;
        if (map != nullptr) clear_buckets(*map);
        return map;
    }

    bool fill(Object& object, const SavedObject& saved) {
        if (object.kind == Kind::list) {
            auto& list = static_cast<List&>(object);
            for (const SavedValue& item : saved.items) list.items[list.size++] = value_of(item);
        } else if (object.kind == Kind::map) {
            auto& map = static_cast<Map&>(object);
            for (std::size_t i = 0; i < saved.items.size(); i += 2) {
                const Value key = value_of(saved.items[i]);
                if (!key.is(Kind::nothing) &&
                    (find_entry(runtime_.work, map, key) != nullptr || runtime_.work.failed()))
                    return false;
                append_entry(map, key, value_of(saved.items[i + 1]));
            }
        }
        return is_sound_;
    }

    bool is_valid(const SavedValue& saved) const {
        const auto bits = static_cast<std::uint64_t>(saved.number);
        const Value plain = Value::of(saved.kind, bits, saved.length);
        switch (saved.kind) {
            case Kind::number: return saved.length == 0;
            case Kind::nothing: return saved.length == 0 && bits == 0;
            case Kind::boolean: return saved.length == 0 && bits <= 1;
            case Kind::short_text:
                return saved.length <= longest_short_text && short_text(plain.text()).is_same(plain) &&
                       is_utf8(plain.text());
            case Kind::text:
            case Kind::list:
            case Kind::map: break;
            default: return false;
        }
        if (bits >= objects_.size() || objects_[static_cast<std::size_t>(bits)]->kind != saved.kind) return false;
        if (saved.kind != Kind::text) return saved.length == 0;
        const std::string& buffer = snapshot_.objects[static_cast<std::size_t>(bits)].text;
        return saved.length > longest_short_text && saved.length <= buffer.size() &&
               !is_continuation(buffer[saved.length]);
    }

    Value value_of(const SavedValue& saved) {
        is_sound_ = is_sound_ && is_valid(saved);
        if (!is_sound_) return {};
        if (saved.kind < Kind::text)
            return Value::of(saved.kind, static_cast<std::uint64_t>(saved.number), saved.length);
        return Value::pointing(saved.kind, objects_[static_cast<std::size_t>(saved.number)], saved.length);
    }

    bool load_globals() {
        std::map<std::string_view, Value> by_name;
        for (const SavedGlobal& global : snapshot_.globals) by_name[global.name] = value_of(global.value);
        for (std::size_t index = 0; index < runtime_.globals.size(); ++index)
            runtime_.globals[index] = by_name[runtime_.program.globals[index]];
        return is_sound_;
    }

    const Step* step_at(std::int64_t index, Op op) const {
        if (index < std::int64_t{2} || index >= std::ssize(runtime_.steps)) return nullptr;
        const Step* step = &runtime_.steps[static_cast<std::size_t>(index)];
        return runtime_.instruction_at(step).op == op ? step : nullptr;
    }

    // Loads registers of the frame that is at this step. Typed instructions count on some of them holding numbers.
    bool load_frame(Task& task, const SavedTask& saved, const Step* step, std::size_t base, std::size_t count) {
        const std::size_t function = runtime_.function_at(step);
        std::vector<RegisterSet>& numbers = numbers_[function];
        if (numbers.empty()) numbers = known_numbers(runtime_.program.functions[function]);
        const RegisterSet known = numbers[step - runtime_.start_of(function)];
        for (std::size_t index = 0; index < count; ++index) {
            const Value& value = task.stack[base + index] = value_of(saved.stack[base + index]);
            if ((known & only(static_cast<int>(index))) != 0 && !value.is(Kind::number)) return false;
        }
        return is_sound_;
    }

    bool waits_rightly(const Task& task) const {
        const Instruction& in = runtime_.instruction_at(task.step);
        const Builtin& builtin = (*runtime_.program.library)[in.k];
        for (std::size_t i = 0; i < in.c; ++i)
            if ((task.stack[task.base + in.b + i].type() & builtin.parameter(i).types) == 0) return false;
        return builtin.effect == Effect::waits;
    }

    // From the innermost frame outwards: each must follow a link to a call of its function.
    bool load_task(const SavedTask& saved) {
        Task task{
            .id = saved.id, .stack = std::vector<Value>(saved.stack.size()), .step = step_at(saved.step, Op::builtin)};
        if (task.step == nullptr || saved.id == 0 || saved.stack.size() > runtime_.limits.stack) return false;
        const Step* step = task.step;
        auto count = static_cast<std::size_t>(runtime_.program.functions[runtime_.function_at(step)].registers);
        task.base = saved.stack.size() - count;
        std::size_t end = saved.stack.size();
        for (;;) {
            if (end <= count || !load_frame(task, saved, step, end - count, count)) return false;
            end -= count + 1;
            const SavedValue& link = saved.stack[end];
            if (link.kind != Kind::link || link.length != 0) return false;
            if (end == 0) break;
            const Step* caller = step_at(link.number, Op::call);
            if (caller == nullptr || std::cmp_not_equal(runtime_.instruction_at(caller).k, runtime_.function_at(step)))
                return false;
            task.stack[end] = Value::pointing(Kind::link, caller);
            step = caller;
            count = runtime_.instruction_at(caller).a;
        }
        task.stack[0] = Value::pointing(Kind::link, runtime_.steps.data());
        return saved.stack[0].number == 0 && waits_rightly(task) &&
               runtime_.paused.emplace(saved.id, std::move(task)).second;
    }

    Runtime& runtime_;
    Heap& heap_;
    const Snapshot& snapshot_;
    std::map<std::string_view, Object*> constants_;
    std::vector<Object*> objects_;
    std::map<std::size_t, std::vector<RegisterSet>> numbers_;  // By function.
    bool is_sound_ = true;
};

}  // namespace

Loaded Machine::load(const Snapshot& snapshot) {
    const std::int64_t steps = fuel();
    const auto renew = [&] {
        runtime_ = std::make_unique<Runtime>(runtime_->program, runtime_->host, runtime_->limits);
    };
    const bool is_same_program = snapshot.program == fingerprint();
    if (!std::exchange(is_new_, false) || runtime_->work.failed() || runtime_->work.heap.used() != 0) renew();
    const bool is_sound = Loader(*runtime_, snapshot).load(is_same_program);
    if (!is_sound) renew();
    last_task_ = is_sound ? snapshot.last_task : 0;
    set_fuel(steps);
    return !is_sound ? Loaded::refused : is_same_program ? Loaded::whole : Loaded::without_tasks;
}

}  // namespace ark::script
