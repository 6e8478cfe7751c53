#include "rules/command.hpp"

#include <charconv>

#include "base/utf8.hpp"
#include "content/content.hpp"

// A line is an action's tag and then its fields, in order. An empty optional is left out, and an optional letter
// follows its field's name, as in `attack 3 4 with b`. A field called `words` takes the rest of the line.
namespace ark {
namespace {

// A step is written as its direction alone.
template <class Kind>
constexpr bool writes_tag = !std::is_same_v<Kind, action::Step>;

using Studied = decltype(action::Inspect::what);

struct LineWriter {
    const Content& content;
    std::string line;

    void word(std::string_view text) {
        if (!line.empty()) line += ' ';
        line += text;
    }
    void put(NamedEnum auto value) { word(name_of(value)); }
    void put(int number) { word(std::to_string(number)); }
    void put(Letter letter) { word(std::string(1, letter_char(letter))); }
    void put(const std::string& text) {
        if (!text.empty()) word(text);
    }
    void put(std::monostate /*nothing*/) {}
    void put(Point cell) {
        put(cell.x);
        put(cell.y);
    }
    void put(const Studied& what) {
        std::visit([this](auto held) { this->put(held); }, what);
    }
    template <class Def>
    void put(Id<Def> id) {
        word(content[id].key);
    }

    template <class T>
    void field(std::string_view /*name*/, const T& value) {
        put(value);
    }
    template <class T>
    void field(std::string_view name, const std::optional<T>& value) {
        if (!value) return;
        if (std::is_same_v<T, Letter>) word(name);
        put(*value);
    }
};

struct LineReader {
    const Content& content;
    std::string_view rest;

    std::string_view word() {
        const std::string_view taken = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
        return taken;
    }
    template <class T>
    static bool store(T& into, const std::optional<T>& value) {
        if (value) into = *value;
        return value.has_value();
    }
    template <NamedEnum E>
    bool get(E& value) {
        return store(value, enum_named<E>(word()));
    }
    bool get(int& number) {
        const std::string_view digits = word();
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return error == std::errc{} && end == digits.data() + digits.size() && number >= 0 && number <= Amount::high;
    }
    bool get(Letter& letter) {
        const std::string_view text = word();
        if (text.size() != 1 || text[0] < 'a' || text[0] > 'z') return false;
        letter = static_cast<Letter>(text[0] - 'a');
        return true;
    }
    bool get(Point& cell) { return get(cell.x) && get(cell.y); }
    bool get(Studied& what) {
        return rest.empty() || (rest.size() == 1 ? get(what.emplace<Letter>()) : get(what.emplace<Point>()));
    }
    template <class Def>
    bool get(Id<Def>& id) {
        return store(id, content.find<Def>(word()));
    }

    bool field(std::string_view name, std::string& text) {
        text = name == "words" ? std::exchange(rest, {}) : word();
        return text == tidy_words(text);
    }
    template <class T>
    bool field(std::string_view /*name*/, T& value) {
        return get(value);
    }
    template <class T>
    bool field(std::string_view name, std::optional<T>& value) {
        return rest.empty() || ((!std::is_same_v<T, Letter> || word() == name) && get(value.emplace()));
    }
};

template <std::size_t Index = 0>
std::optional<Action> parse_as(const Content& content, std::string_view line) {
    if constexpr (Index == std::variant_size_v<Action>) {
        return std::nullopt;
    } else {
        using Kind = std::variant_alternative_t<Index, Action>;
        Kind action{};
        LineReader reader{content, line};
        bool fits = !writes_tag<Kind> || reader.word() == Kind::tag;
        for_each_field(action, [&](std::string_view name, auto& value) { fits = fits && reader.field(name, value); });
        return fits && reader.rest.empty() ? std::optional<Action>{action} : parse_as<Index + 1>(content, line);
    }
}

}  // namespace

std::string tidy_words(std::string_view typed) {
    std::string words;
    bool has_gap = false;
    while (!typed.empty()) {
        const char32_t code = take_character(typed);
        if (code == U' ' || upsets_terminals(code)) {
            has_gap = !words.empty();
            continue;
        }
        std::string next = std::exchange(has_gap, false) ? " " : "";
        append_character(next, code);
        if (words.size() + next.size() > longest_words) break;
        words += next;
    }
    return words;
}

std::string canonical_line(const Content& content, const Action& action) {
    LineWriter writer{content, {}};
    std::visit(
        [&]<class Kind>(const Kind& held) {
            if (writes_tag<Kind>) writer.word(Kind::tag);
            for_each_field(held, [&](std::string_view name, const auto& value) { writer.field(name, value); });
        },
        action);
    return std::move(writer.line);
}

std::optional<Action> parse_canonical(const Content& content, std::string_view line) {
    return line.ends_with(' ') ? std::nullopt : parse_as(content, line);
}

}  // namespace ark
