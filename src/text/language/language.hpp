#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "content/content.hpp"
#include "text/language/noun.hpp"

// Looking up messages and filling in their arguments.
namespace ark {
struct Library;
}

// Looks up the messages and names of one language, and fills in their arguments.
namespace ark::text {

// A named argument. It only borrows its value, so write it inside the call.
struct Arg {
    std::string_view name;
    std::variant<std::int64_t, std::string_view, const Thing*> value;

    template <std::integral Number>
    Arg(std::string_view called, Number number) : name(called), value(static_cast<std::int64_t>(number)) {}
    Arg(std::string_view called, std::string_view text) : name(called), value(text) {}
    Arg(std::string_view called, const Thing& thing) : name(called), value(&thing) {}
};

// The messages of one language. Making one is free: each message is parsed when first used, and
// kept. It is for one thread, and the library must outlive it.
class Language {
public:
    Language(const Library& library, std::string_view code);
    Language(Language&& other) noexcept;
    Language& operator=(Language&& other) noexcept;
    ~Language();

    std::string_view code() const;
    const Content& content() const;
    const Library& library() const;

    bool has(std::string_view key) const;

    // A missing or broken message falls back from `pt_BR` to `pt`, then to English, then to any language, then to its
    // key.
    const std::string& say(std::string_view key) const;
    std::string say(std::string_view key, std::initializer_list<Arg> args) const;
    // For arguments that are only known as the program runs.
    std::string say_with(std::string_view key, std::span<const Arg> args) const;
    void append(std::string& out, std::string_view key, std::initializer_list<Arg> args) const;

    // "a, b and c"; "a, b or c".
    std::string all_of(std::span<const std::string> parts) const;
    std::string one_of(std::span<const std::string> parts) const;

    // The noun whose `name` stands under `table.key`.
    const Noun& noun(std::string_view table, std::string_view key) const;
    // Its bare form: "grauer Wolf".
    const std::string& name(std::string_view table, std::string_view key) const;
    // Empty if it has none.
    std::string_view description(std::string_view table, std::string_view key) const;

    template <class Def>
    const std::string& name(Id<Def> id) const {
        return name(Def::table, content()[id].key);
    }
    template <class Def>
    std::string_view description(Id<Def> id) const {
        return description(Def::table, content()[id].key);
    }
    // As an argument, for messages that inflect it.
    template <class Def>
    Thing thing(Id<Def> id, int count = 1) const {
        return {&noun(Def::table, content()[id].key), count};
    }

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

}  // namespace ark::text
