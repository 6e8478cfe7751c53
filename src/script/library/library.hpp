#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "script/vm/work.hpp"

// The functions that scripts can call but do not define: the standard ones, and those that a host adds.
namespace ark::script {

// Whoever runs the script. A host's own built-ins get it back with `Call::host_as`.
class Host {
public:
    virtual ~Host() = default;
    // False if the line cannot be written, which stops the script.
    virtual bool print(std::string_view line) = 0;
};

struct Builtin;

// The arguments have the declared number and types. A built-in pays `work` for whatever grows with them.
struct Call {
    Work& work;
    std::span<const Value> arguments;
    Host& host;
    const Builtin& builtin;

    const Value& operator[](std::size_t index) const { return arguments[index]; }
    std::int64_t number_or(std::size_t index, std::int64_t otherwise) const {
        return index < arguments.size() ? arguments[index].number() : otherwise;
    }
    template <std::derived_from<Host> Own>
    Own& host_as() const {
        return static_cast<Own&>(host);
    }
};

// Pure functions may call the first two, and the third on what they have made themselves.
enum class Effect : std::uint8_t {
    none,
    makes,    // Its result is a new list or map.
    changes,  // Its first argument.
    acts,     // On the world outside, or draws on it as dice do.
    waits,    // The script pauses until the host answers. The body may be null, and its result is ignored.
};

using Body = Value (*)(const Call&);

// All that there is to say of a built-in, said once:
//
//   '' What it does.
//   '' @param count what that is
//   '' @code
//   '' print twice("ab")   ' abab
//   fun twice(what: text or list, [count: number], ...more): text
//
// Brackets mark what may be left out, and dots what may come any number of times. With no type, a parameter takes any,
// and the function returns nothing. In an example, a comment gives what its line prints.
struct Declaration {
    std::string_view text;
    Effect effect = Effect::none;
    Body body = nullptr;
};

struct Parameter {
    std::string_view name;
    Types types = type::any;
};

struct Builtin {
    std::string_view name;
    std::string_view topic;
    std::string_view doc;
    std::string_view signature;
    std::vector<Parameter> parameters;
    std::size_t fewest = 0;
    bool repeats_last = false;
    Types result = type::nothing;
    Effect effect = Effect::none;
    Body body = nullptr;

    const Parameter& parameter(std::size_t index) const { return parameters[std::min(index, parameters.size() - 1)]; }
    // The cause, or nothing if that many arguments are right.
    std::string wrong_count(std::size_t given) const;
    std::string wrong_argument(std::size_t index, Types given) const;
};

class Library {
public:
    // With the standard functions.
    Library();

    // The texts must outlive the library. Gives what is wrong with them, described, or nothing.
    [[nodiscard]] std::string add(std::string_view topic, std::span<const Declaration> declarations);

    std::size_t size() const { return builtins_.size(); }
    const Builtin& operator[](std::size_t index) const { return builtins_[index]; }
    std::optional<std::size_t> index_of(std::string_view name) const;
    std::vector<std::string_view> names() const;

private:
    std::vector<Builtin> builtins_;
    std::map<std::string_view, std::size_t> indexes_;
};

}  // namespace ark::script
