#include "observe/event_json.hpp"

#include "base/field_walk.hpp"
#include "observe/values.hpp"

namespace ark::observe {
namespace {

class EventWriter {
public:
    EventWriter(JsonWriter& json, const View& view, std::span<const Event> events)
        : json_(json), view_(view), events_(events) {}

    template <class Fact>
    void write_event(const Fact& fact) {
        json_.object([&] {
            json_.key("type").word(Fact::tag);
            for_each_field(fact, [&](std::string_view name, const auto& value) {
                if (!this->is_hidden(fact, name)) this->member(name, value);
            });
        });
    }

private:
    bool sees(const Who& who) const { return who.seen_by.has(view_.hero_id()); }

    bool knows(Point cell) const { return view_.size().contains(cell) && view_.known()[cell]; }

    // Now, or in one of the events.
    bool sees_any(MonsterId kind) const {
        bool is_seen = std::ranges::any_of(view_.actors(), [&](const SeenActor& other) { return other.kind == kind; });
        for (const Event& event : events_)
            for_each_part_of_type<Who>(event,
                                       [&](const Who& who) { is_seen = is_seen || (who.kind == kind && sees(who)); });
        return is_seen;
    }

    bool is_hidden(const event::Moved& fact, std::string_view name) const {
        return name == "from" && (!sees(fact.who) || !knows(fact.from));
    }

    // Of a creature that is not seen, one learns only that something happened to it.
    template <class Fact>
    bool is_hidden(const Fact& fact, std::string_view name) const {
        if constexpr (requires { fact.target; })
            return !sees(fact.target) && (name == "damage" || name == "health_left");
        else if constexpr (requires { fact.who; })
            return !sees(fact.who) && (name == "damage" || name == "health_left" || name == "into");
        else return false;
    }

    template <class T>
    void member(std::string_view name, const T& value) {
        if constexpr (is_a<T, std::optional>) {
            if (value) member(name, *value);
        } else {
            json_.key(name);
            write(value);
        }
    }

    void write(bool value) { json_.flag(value); }
    void write(int value) { json_.number(value); }
    void write(const std::string& text) { json_.text(text); }
    void write(const TextKey& text) { json_.text(text.key); }
    void write(Letter letter) { *json_.blank_text(1) = letter_char(letter); }
    void write(const SeenItem& item) {
        json_.object([&] { ValueWriter{json_, view_}.item(item); });
    }

    void write(const Who& who) {
        if (!sees(who)) return json_.null();
        json_.object([&] {
            json_.key("id").number(static_cast<std::int64_t>(who.id));
            json_.key("kind").word(who.kind ? std::string_view{view_.content()[*who.kind].key} : "hero");
            member("x", who.at.x);
            member("y", who.at.y);
        });
    }

    // An area may reach where the hero has never looked.
    void write(const std::vector<Point>& cells) {
        json_.list(cells, [this](Point cell) {
            if (knows(cell)) write(cell);
        });
    }

    // A monster that is not seen is named only by the end of the run.
    void write(const Cause& cause) {
        const auto* monster = std::get_if<MonsterId>(&cause);
        if (monster != nullptr && !view_.ending() && !sees_any(*monster)) json_.null();
        else write_alternative(cause);
    }

    template <class Variant>
    void write_alternative(const Variant& value) {
        const Overloaded name_for{[](Mishap) { return std::string_view{"mishap"}; },
                                  [](Sway) { return std::string_view{"sway"}; },
                                  []<class Def>(Id<Def>) { return Def::table; },
                                  []<HasFields Held>(const Held&) -> std::string_view
                                      requires requires { Held::tag; }
                                  { return Held::tag; }};
        json_.object([&] { std::visit([&](const auto& held) { this->member(name_for(held), held); }, value); });
    }

    template <class T>
    void write(const T& value) {
        if constexpr (NamedEnum<T>) {
            json_.word(name_of(value));
        } else if constexpr (is_a<T, Id>) {
            json_.word(view_.content()[value].key);
        } else if constexpr (is_a<T, std::variant>) {
            write_alternative(value);
        } else if constexpr (HasFields<T>) {
            const auto write_field = [this](std::string_view name, const auto& held) { this->member(name, held); };
            json_.object([&] { for_each_field(value, write_field); });
        } else {
            json_.list(value, [this](const auto& element) { this->write(element); });
        }
    }

    JsonWriter& json_;
    const View& view_;
    std::span<const Event> events_;
};

}  // namespace

void write_events(JsonWriter& json, const View& view, std::span<const Event> events) {
    EventWriter writer{json, view, events};
    json.list(events, [&](const Event& event) {
        if (event.seen_by.has(view.hero_id()))
            std::visit([&](const auto& fact) { writer.write_event(fact); }, event.what);
    });
}

}  // namespace ark::observe
