#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/unicode.hpp"
#include "ui/screens/parts.hpp"
#include "ui/screens/screens.hpp"

namespace ark::ui {
namespace {

constexpr auto settings_words = std::to_array<text::Word>({{"keys"}});

// One line of the settings screen. Ids and values are as the file writes them.
struct Knob {
    std::string_view id;
    std::vector<std::string_view> values;
    std::size_t chosen = 0;
    std::function<void(Session&, std::size_t)> set;
};

template <class Value>
Knob knob_for(std::string_view id, Value Settings::* field, const Settings& settings) {
    Knob knob{id, {"off", "on"}, static_cast<std::size_t>(settings.*field)};
    if constexpr (NamedEnum<Value>) knob.values.assign(names_of<Value>.begin(), names_of<Value>.end());
    knob.set = [field](Session& session, std::size_t value) {
        Settings changed = session.preferences.settings();
        changed.*field = static_cast<Value>(value);
        // Turning hints on again shows them all anew.
        if (changed.hints && !session.preferences.settings().hints) changed.hints_seen.clear();
        session.preferences.change(std::move(changed));
    };
    return knob;
}

Knob language_knob(const Session& session) {
    Knob knob{"language"};
    for (const Catalogue& catalogue : session.words.library().catalogues) {
        if (catalogue.language() == session.language().code()) knob.chosen = knob.values.size();
        knob.values.push_back(catalogue.language());
    }
    knob.set = [codes = knob.values](Session& owner, std::size_t value) {
        owner.preferences.change_language(std::string{codes[value]});
    };
    return knob;
}

std::vector<Knob> knobs(const Session& session) {
    const Settings& settings = session.preferences.settings();
    return {language_knob(session),
            knob_for("theme", &Settings::theme, settings),
            knob_for("glyphs", &Settings::glyphs, settings),
            knob_for("square_cells", &Settings::square_cells, settings),
            knob_for("animation", &Settings::animation, settings),
            knob_for("auto_pickup", &Settings::auto_pickup, settings),
            knob_for("hints", &Settings::hints, settings),
            knob_for("mouse", &Settings::mouse, settings),
            knob_for("keyboard", &Settings::keyboard, settings)};
}

std::string value_name(const Session& session, const Knob& knob, std::size_t value) {
    if (knob.id != "language") return session.word("screen.settings.value." + std::string{knob.values[value]});
    const std::optional<RawMessage> own =
        session.words.library().catalogue(knob.values[value])->find("screen.settings.own_language");
    return text::printable(own ? own->pattern : knob.values[value]);
}

std::string knob_name(const Session& session, const Knob& knob) {
    return session.word("screen.settings.name." + std::string{knob.id});
}

std::string line_to_turn(const Knob& knob, int by) {
    const std::size_t count = knob.values.size();
    return "set " + std::string{knob.id} + ' ' + std::string{knob.values[(knob.chosen + count + by) % count]};
}

class SettingsScreen final : public Menu {
public:
    using Menu::Menu;

    std::string_view name() const override { return "settings"; }
    std::span<const text::Word> commands() const override { return settings_words; }

    MappedLine press(Key key) override {
        const std::optional<Direction> direction = session().preferences.keymap().direction_of(key);
        const bool is_entry_key = key.character >= U'1' && key.character <= U'9';
        const std::vector<Knob> all = knobs(session());
        if (is_entry_key || selected() >= count_of(all) ||
            (direction != Direction::west && direction != Direction::east))
            return Menu::press(key);
        return {line_to_turn(all[selected()], direction == Direction::west ? -1 : 1)};
    }

    Reply handle(const text::Request& request) override {
        return said(request, "keys") != nullptr ? session().open(keys_screen(session())) : Reply::unknown;
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.settings")};
        for (const Knob& knob : knobs(session())) {
            page.choices.push_back(
                {knob_name(session(), knob), line_to_turn(knob, 1), value_name(session(), knob, knob.chosen),
                 session().can.selection ? session().word("screen.settings.about." + std::string{knob.id}) : ""});
        }
        page.choices.push_back(entry(session(), "keys"));
        // The first letter to be dealt would be `a`, which turns a setting back.
        if (session().can.keys) page.choices.back().key = '0';
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Session& session) { return std::make_unique<SettingsScreen>(session); }

Reply change_setting(Session& session, std::string_view words) {
    const std::string typed = text::fold(words);
    std::vector<std::string> ids;
    for (const Knob& knob : knobs(session)) {
        ids.emplace_back(knob.id);
        const std::string name = text::fold(knob_name(session, knob));
        const std::string_view start = typed.starts_with(name + ' ') ? std::string_view{name} : knob.id;
        if (typed != start && !typed.starts_with(std::string{start} + ' ')) continue;

        const std::string_view wanted = trimmed(std::string_view{typed}.substr(start.size()));
        for (std::size_t value = 0; value < knob.values.size(); ++value) {
            if (wanted != text::fold(knob.values[value]) && wanted != text::fold(value_name(session, knob, value)))
                continue;
            knob.set(session, value);
            if (session.stack.top().name() != "settings")
                session.say(knob_name(session, knob) + ": " + value_name(session, knob, value));
            return Reply::done;
        }
        ids.assign(knob.values.begin(), knob.values.end());
        break;
    }
    return session.refuse(
        session.language().say("screen.settings.expected", {{"choices", session.language().one_of(ids)}}));
}

}  // namespace ark::ui
