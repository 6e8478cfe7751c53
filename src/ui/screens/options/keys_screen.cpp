#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// Rebinding: `bind KEY LINE` and `unbind KEY`, which the terminal writes from a pressed key.
namespace ark::ui {
namespace {

constexpr auto key_commands =
    std::to_array<text::Word>({{"bind", text::Takes::text}, {"unbind", text::Takes::text}, {"reset"}});

std::string action_name(const Session& session, std::string_view line) {
    const bool runs = line.starts_with("run ");
    if (const auto direction = enum_named<Direction>(line.substr(runs ? 4 : 0))) {
        const std::string& name = text::label(session.language(), *direction);
        return runs ? session.language().say("screen.keys.run", {{"direction", name}}) : name;
    }
    const std::string key = "hint.line." + std::string{line};
    return session.language().has(key) ? session.word(key) : text::shorten(line, 30);
}

void rebind(Session& session, Key key, std::string_view line) {
    Settings settings = session.preferences.settings();
    std::erase_if(settings.keys, [&](const Binding& binding) { return key_named(binding.key) == key; });
    if (Keymap{}.line_of(key) != line) settings.keys.push_back({key_name(key), std::string{line}});
    session.preferences.change(std::move(settings));
}

class KeysScreen final : public Menu {
public:
    using Menu::Menu;

    std::string_view name() const override { return "keys"; }
    std::span<const text::Word> commands() const override { return key_commands; }
    bool page_tells_all() const override { return false; }  // It asks for keys.
    std::vector<std::string> legal() const override { return {"reset", "back"}; }

    void draw(Buffer& buffer) const override {
        Menu::draw(buffer);
        if (!waiting_for_) return;
        draw_question(
            buffer, session(),
            session().language().say("screen.keys.press", {{"action", action_name(session(), *waiting_for_)}}));
        draw_hints(buffer, session(),
                   std::array{KeyHint{key_label(session(), {0, Special::escape}), session().word("hint.back")}});
    }

    // A key that the action has already is taken from it; any other is added.
    MappedLine press(Key key) override {
        const std::optional<std::string> line = std::exchange(waiting_for_, std::nullopt);
        if (!line) return await_key(Menu::press(key));
        if (key.special == Special::escape) return {};
        return {session().preferences.keymap().line_of(key) == *line ? "unbind " + key_name(key)
                                                                     : "bind " + key_name(key) + ' ' + *line};
    }

    MappedLine click(input::Click click) override {
        waiting_for_.reset();
        return await_key(Menu::click(click));
    }

    Reply handle(const text::Request& request) override {
        if (said(request, "reset") != nullptr) return ask_to_reset();
        const auto* word = said(request, "bind") != nullptr ? said(request, "bind") : said(request, "unbind");
        if (word == nullptr) return Reply::unknown;
        const std::string_view words = std::get<std::string>(word->argument);
        const std::string_view first = words.substr(0, words.find(' '));
        const std::string_view line = trimmed(words.substr(first.size()));
        const std::optional<Key> key = key_named(first);
        if (!key || key == Key{U':'} || line.empty() == (word->id == "bind"))
            return session().refuse(session().word("screen.keys.usage"));
        return bind(*key, std::string{line});
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.keys"),
                  {session().word(session().can.keys ? "screen.keys.about" : "screen.keys.usage")}};
        std::vector<std::string_view> lines = Keymap::lines();
        for (const Binding& binding : session().preferences.settings().keys)
            if (!binding.line.empty()) add_once(lines, std::string_view{binding.line});
        for (const std::string_view line : lines) {
            std::string keys;
            for (const Key key : session().preferences.keymap().keys_of(line))
                keys += (keys.empty() ? "" : " ") + key_label(session(), key);
            page.choices.push_back({action_name(session(), line), "bind " + std::string{line},
                                    keys.empty() ? session().word("screen.keys.none") : keys});
        }
        page.choices.push_back(entry(session(), "reset"));
        return page;
    }

private:
    MappedLine await_key(MappedLine mapped) {
        constexpr std::string_view verb = "bind ";
        if (!mapped.line.starts_with(verb)) return mapped;
        waiting_for_ = mapped.line.substr(verb.size());
        return {};
    }

    Reply bind(Key key, const std::string& line) {
        const std::string_view before = session().preferences.keymap().line_of(key);
        if (line.empty() || before.empty() || before == line) {
            rebind(session(), key, line);
            return Reply::done;
        }
        const std::string question =
            session().language().say("screen.keys.conflict", {{"key", key_label(session(), key)},
                                                              {"old", action_name(session(), before)},
                                                              {"new", action_name(session(), line)}});
        return session().open(confirmation(session(), question, [this, key, line](bool yes) {
            if (yes) rebind(session(), key, line);
        }));
    }

    Reply ask_to_reset() {
        return session().open(confirmation(session(), session().word("screen.keys.reset_question"), [this](bool yes) {
            Settings settings = session().preferences.settings();
            settings.keys.clear();
            if (yes) session().preferences.change(std::move(settings));
        }));
    }

    std::optional<std::string> waiting_for_;  // The line that the next key is for.
};

}  // namespace

std::unique_ptr<Screen> keys_screen(Session& session) { return std::make_unique<KeysScreen>(session); }

}  // namespace ark::ui
