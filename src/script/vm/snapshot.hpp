#pragma once

#include <string>
#include <vector>

#include "script/vm/value.hpp"

// A machine's whole state as plain data, the same on every computer.
namespace ark::script {

struct SavedValue {
    Kind kind = Kind::nothing;
    // A number, a boolean, the bytes of a short text, an index in `objects`, or for a link the step that called.
    std::int64_t number = 0;
    std::uint32_t length = 0;  // Of a text, in bytes.
    ARK_FIELDS(SavedValue, kind, number, length);
};

// Capacities and removed entries are kept because memory and fuel are counted by them.
struct SavedObject {
    Kind kind = Kind::list;
    bool is_constant = false;
    std::uint32_t capacity = 0;
    std::string text;
    std::vector<SavedValue> items;  // A map's keys and values by turns.
    ARK_FIELDS(SavedObject, kind, is_constant, capacity, text, items);
};

struct SavedGlobal {
    std::string name;
    SavedValue value;
    ARK_FIELDS(SavedGlobal, name, value);
};

struct SavedTask {
    std::uint32_t id = 0;
    std::uint32_t step = 0;  // The call of the built-in that it waits in.
    std::vector<SavedValue> stack;
    ARK_FIELDS(SavedTask, id, step, stack);
};

struct Snapshot {
    std::uint64_t program = 0;  // A hash of the listing, so comments and blank lines have no say.
    std::vector<SavedGlobal> globals;
    std::vector<SavedTask> tasks;
    std::vector<SavedObject> objects;  // In the order reached from the globals and the tasks.
    std::uint32_t last_task = 0;
    std::uint64_t used = 0;
    std::uint64_t threshold = 0;
    ARK_FIELDS(Snapshot, program, globals, tasks, objects, last_task, used, threshold);
};

}  // namespace ark::script
