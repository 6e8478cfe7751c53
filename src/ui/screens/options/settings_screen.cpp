#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"
#include "ui/sharing/shareable.hpp"
#include "ui/touch/wording.hpp"

// The list of settings, and the `set` command that changes one.
namespace ark::ui {
namespace {

constexpr auto settings_commands = std::to_array<text::Word>({{"keys"}});

// One line of the settings screen. Ids and values are as the file writes them.
struct SettingRow {
    std::string_view id;
    std::vector<std::string_view> values;
    std::size_t chosen = 0;
    std::function<void(Session&, std::size_t)> set;
};

template <class Value>
SettingRow row_for(std::string_view id, Value Settings::* field, const Settings& settings) {
    SettingRow row{id, {"off", "on"}, static_cast<std::size_t>(settings.*field)};
    if constexpr (NamedEnum<Value>) row.values.assign(names_of<Value>.begin(), names_of<Value>.end());
    row.set = [field](Session& session, std::size_t value) {
        Settings changed = session.preferences.settings();
        changed.*field = static_cast<Value>(value);
        // Turning hints on again shows them all anew.
        if (changed.hints && !session.preferences.settings().hints) changed.hints_seen.clear();
        session.preferences.change(std::move(changed));
    };
    return row;
}

SettingRow language_row(const Session& session) {
    SettingRow row{"language"};
    for (const Catalogue& catalogue : session.words.library().catalogues) {
        if (catalogue.language() == session.language().code()) row.chosen = row.values.size();
        row.values.push_back(catalogue.language());
    }
    row.set = [codes = row.values](Session& owner, std::size_t value) {
        owner.preferences.change_language(std::string{codes[value]});
    };
    return row;
}

std::vector<SettingRow> setting_rows(const Session& session) {
    const Settings& settings = session.preferences.settings();
    std::vector<SettingRow> rows{language_row(session),
                                 row_for("theme", &Settings::theme, settings),
                                 row_for("glyphs", &Settings::glyphs, settings),
                                 row_for("square_cells", &Settings::square_cells, settings),
                                 row_for("animation", &Settings::animation, settings),
                                 row_for("sound", &Settings::sound, settings),
                                 row_for("auto_pickup", &Settings::auto_pickup, settings),
                                 row_for("hints", &Settings::hints, settings),
                                 row_for("mouse", &Settings::mouse, settings),
                                 row_for("keyboard", &Settings::keyboard, settings),
                                 row_for("true_colour", &Settings::true_colour, settings)};
    const Capabilities& can = session.can;
    std::erase_if(rows, [&](const SettingRow& row) {
        return (row.id == "sound" && !can.sounds) || (row.id == "square_cells" && can.tiles) ||
               ((row.id == "mouse" || row.id == "keyboard") && can.touch);
    });
    return rows;
}

std::string value_name(const Session& session, const SettingRow& row, std::size_t value) {
    if (row.id != "language") return session.word("screen.settings.value." + std::string{row.values[value]});
    const std::optional<RawMessage> own =
        session.words.library().catalogue(row.values[value])->find("screen.settings.own_language");
    return text::printable(own ? own->pattern : row.values[value]);
}

std::string setting_name(const Session& session, const SettingRow& row) {
    return session.word("screen.settings.name." + std::string{row.id});
}

std::string line_to_change(const SettingRow& row, int by) {
    const std::size_t count = row.values.size();
    return "set " + std::string{row.id} + ' ' + std::string{row.values[(row.chosen + count + by) % count]};
}

class SettingsScreen final : public Menu {
public:
    using Menu::Menu;

    std::string_view name() const override { return "settings"; }
    std::span<const text::Word> commands() const override { return settings_commands; }

    MappedLine press(Key key) override {
        const std::optional<Direction> direction = session().preferences.keymap().direction_of(key);
        const bool is_entry_key = key.character >= U'1' && key.character <= U'9';
        const std::vector<SettingRow> all = setting_rows(session());
        if (is_entry_key || selected() >= count_of(all) ||
            (direction != Direction::west && direction != Direction::east))
            return Menu::press(key);
        return {line_to_change(all[selected()], direction == Direction::west ? -1 : 1)};
    }

    Reply handle(const text::Request& request) override {
        return said(request, "keys") != nullptr ? session().open(keys_screen(session())) : Reply::unknown;
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.settings")};
        for (const SettingRow& row : setting_rows(session())) {
            page.choices.push_back(
                {setting_name(session(), row), line_to_change(row, 1), value_name(session(), row, row.chosen),
                 session().can.selection
                     ? session().word(worded(session(), text::key_of("screen.settings.about", row.id)))
                     : ""});
        }
        if (session().can.touch) return page;
        page.choices.push_back(entry(session(), "keys"));
        // The first letter to be dealt would be `a`, which turns a setting back.
        if (session().can.keys) {
            page.choices.back().key = '0';
            std::prev(page.choices.end(), 2)->key = 't';
        }
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Session& session) { return std::make_unique<SettingsScreen>(session); }

Reply change_setting(Session& session, std::string_view words) {
    if (std::string_view url = words; ascii_lower(run::take_word(url)) == "site") return change_site(session, url);
    const std::string typed = text::fold(words);
    std::vector<std::string> ids;
    for (const SettingRow& row : setting_rows(session)) {
        ids.emplace_back(row.id);
        const std::string name = text::fold(setting_name(session, row));
        const std::string_view start = typed.starts_with(name + ' ') ? std::string_view{name} : row.id;
        if (typed != start && !typed.starts_with(std::string{start} + ' ')) continue;

        const std::string_view wanted = trimmed(std::string_view{typed}.substr(start.size()));
        for (std::size_t value = 0; value < row.values.size(); ++value) {
            if (wanted != text::fold(row.values[value]) && wanted != text::fold(value_name(session, row, value)))
                continue;
            row.set(session, value);
            if (session.stack.top().name() != "settings")
                session.say(setting_name(session, row) + ": " + value_name(session, row, value));
            return Reply::done;
        }
        ids.assign(row.values.begin(), row.values.end());
        break;
    }
    return session.refuse(
        session.language().say("screen.settings.expected", {{"choices", session.language().one_of(ids)}}));
}

}  // namespace ark::ui
