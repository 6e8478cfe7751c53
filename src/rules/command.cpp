#include "rules/command.hpp"

#include <charconv>
#include <span>
#include <tuple>
#include <vector>

#include "content/content.hpp"

// Each action is its verb and then its arguments, so one list of them both writes and reads a line.
namespace ark {
namespace {

// `with L`
struct With {
    std::optional<Letter>* letter;
};

auto spelling(action::Step& step) { return std::tuple{"", &step.direction}; }
auto spelling(action::Wait& /*wait*/) { return std::tuple{"wait"}; }
auto spelling(action::Pickup& /*pickup*/) { return std::tuple{"pickup"}; }
auto spelling(action::Buy& /*buy*/) { return std::tuple{"buy"}; }
auto spelling(action::Descend& /*descend*/) { return std::tuple{"descend"}; }
auto spelling(action::Attack& attack) { return std::tuple{"attack", &attack.target, With{&attack.with}}; }
auto spelling(action::Close& close) { return std::tuple{"close", &close.target}; }
auto spelling(action::Equip& equip) { return std::tuple{"equip", &equip.item}; }
auto spelling(action::Remove& remove) { return std::tuple{"remove", &remove.item}; }
auto spelling(action::Drop& drop) { return std::tuple{"drop", &drop.item}; }
auto spelling(action::Use& use) { return std::tuple{"use", &use.item, &use.target}; }
auto spelling(action::Throw& thrown) { return std::tuple{"throw", &thrown.item, &thrown.target}; }
auto spelling(action::Cast& cast) { return std::tuple{"cast", &cast.form, &cast.element, &cast.target}; }
auto spelling(action::Skill& skill) { return std::tuple{"skill", &skill.ability, &skill.target}; }
auto spelling(action::Operate& operate) { return std::tuple{"operate", &operate.target}; }
auto spelling(action::Talk& talk) { return std::tuple{"talk", &talk.target}; }
auto spelling(action::Answer& answer) { return std::tuple{"answer", &answer.number}; }
auto spelling(action::Farewell& /*farewell*/) { return std::tuple{"farewell"}; }
auto spelling(action::Inspect& study) { return std::tuple{"study", &study.what}; }
auto spelling(action::Choose& choice) { return std::tuple{"talent", &choice.talent}; }
auto spelling(action::Enchant& enchant) { return std::tuple{"enchant", &enchant.item}; }

using Studied = decltype(action::Inspect::what);

struct LineWriter {
    const Content& content;
    std::string line;

    void word(std::string_view text) {
        if (!line.empty()) line += ' ';
        line += text;
    }
    void put(const char* verb) { word(verb); }
    void put(const Direction* direction) { word(name_of(*direction)); }
    void put(const int* number) { word(std::to_string(*number)); }
    void put(const Letter* letter) { word(std::string(1, letter_char(*letter))); }
    void put(const std::monostate* /*nothing*/) {}
    void put(const Point* cell) {
        put(&cell->x);
        put(&cell->y);
    }
    void put(const std::optional<Point>* cell) {
        if (*cell) put(&**cell);
    }
    void put(With with) {
        if (!*with.letter) return;
        word("with");
        put(&**with.letter);
    }
    void put(const Studied* what) {
        std::visit([this](const auto& held) { this->put(&held); }, *what);
    }
    template <class Def>
    void put(const Id<Def>* id) {
        word(content[*id].key);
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
    static bool store(T* into, const std::optional<T>& value) {
        if (value) *into = *value;
        return value.has_value();
    }

    bool get(const char* verb) { return *verb == '\0' || word() == verb; }
    bool get(Direction* direction) { return store(direction, enum_named<Direction>(word())); }
    bool get(int* number) {
        const std::string_view digits = word();
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), *number);
        return error == std::errc{} && end == digits.data() + digits.size() && *number >= 0 && *number <= Amount::high;
    }
    bool get(Letter* letter) {
        const std::string_view text = word();
        if (text.size() != 1 || text[0] < 'a' || text[0] > 'z') return false;
        *letter = static_cast<Letter>(text[0] - 'a');
        return true;
    }
    bool get(Point* cell) { return get(&cell->x) && get(&cell->y); }
    bool get(std::optional<Point>* cell) { return rest.empty() || get(&cell->emplace()); }
    bool get(With with) { return rest.empty() || (get("with") && get(&with.letter->emplace())); }
    bool get(Studied* what) {
        return rest.empty() || (rest.size() == 1 ? get(&what->emplace<Letter>()) : get(&what->emplace<Point>()));
    }
    template <class Def>
    bool get(Id<Def>* id) {
        return store(id, content.find<Def>(word()));
    }
};

template <std::size_t Index = 0>
std::optional<Action> parse_as(const Content& content, std::string_view line) {
    if constexpr (Index == std::variant_size_v<Action>) {
        return std::nullopt;
    } else {
        std::variant_alternative_t<Index, Action> action{};
        LineReader reader{content, line};
        const bool read = std::apply([&](auto... part) { return (reader.get(part) && ...); }, spelling(action));
        return read && reader.rest.empty() ? std::optional<Action>{action} : parse_as<Index + 1>(content, line);
    }
}

}  // namespace

std::string canonical_line(const Content& content, const Action& action) {
    LineWriter writer{content, {}};
    std::visit([&](auto held) { std::apply([&](auto... part) { (writer.put(part), ...); }, spelling(held)); }, action);
    return std::move(writer.line);
}

std::optional<Action> parse_canonical(const Content& content, std::string_view line) {
    return line.ends_with(' ') ? std::nullopt : parse_as(content, line);
}

}  // namespace ark
