#include <unordered_map>

#include "script/vm/machine.hpp"

namespace ark::script {
namespace {

class Saver {
public:
    explicit Saver(const Runtime& runtime) : runtime_(runtime) {}

    SavedValue saved(const Value& value) {
        if (value.is(Kind::link)) return {Kind::link, value.as<const Step>() - runtime_.steps.data()};
        if (!value.is_object()) return {value.kind(), value.number(), value.length()};
        const auto [entry, is_new] = indexes_.try_emplace(value.as<Object>(), std::ssize(reached_));
        if (is_new) reached_.push_back(value.as<Object>());
        return {value.kind(), entry->second, value.length()};
    }

    std::vector<SavedValue> saved(std::span<const Value> values) {
        std::vector<SavedValue> all;
        all.reserve(values.size());
        for (const Value& value : values) all.push_back(saved(value));
        return all;
    }

    // Saving one may reach more.
    std::vector<SavedObject> objects() {
        std::vector<SavedObject> all;
        while (all.size() < reached_.size()) all.push_back(saved(*reached_[all.size()]));
        return all;
    }

private:
    SavedObject saved(Object& object) {
        // Between collections, only constants are marked.
        SavedObject copy{.kind = object.kind, .is_constant = object.marked, .capacity = object.capacity};
        if (object.kind == Kind::text) {
            copy.text.assign(static_cast<Text&>(object).bytes(), object.size);
        } else if (object.kind == Kind::list) {
            copy.items = saved(static_cast<List&>(object).all());
        } else {
            for (const Entry& entry : static_cast<Map&>(object).all()) {
                copy.items.push_back(saved(entry.key));
                copy.items.push_back(saved(entry.value));
            }
        }
        return copy;
    }

    const Runtime& runtime_;
    std::vector<Object*> reached_;
    std::unordered_map<const Object*, std::int64_t> indexes_;  // Only ever looked up, so its order has no say.
};

}  // namespace

Snapshot Machine::save() const {
    const Runtime& runtime = *runtime_;
    Saver saver(runtime);
    Snapshot snapshot{.program = fingerprint(),
                      .last_task = last_task_,
                      .used = runtime.work.heap.used(),
                      .threshold = runtime.work.heap.threshold()};
    for (std::size_t index = 0; index < runtime.globals.size(); ++index)
        snapshot.globals.push_back({runtime.program.globals[index], saver.saved(runtime.globals[index])});
    for (const auto& [id, task] : runtime.paused)
        snapshot.tasks.push_back(
            {id, static_cast<std::uint32_t>(task.step - runtime.steps.data()), saver.saved(task.stack)});
    snapshot.objects = saver.objects();
    return snapshot;
}

}  // namespace ark::script
