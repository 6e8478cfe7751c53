#include "web/module/frame_json.hpp"

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/utf8.hpp"
#include "text/names.hpp"
#include "ui/session/session.hpp"
#include "web/module/page.hpp"

namespace ark::web {
namespace {

using Rgb = std::uint32_t;

struct Colours {
    Rgb ink = 0;
    Rgb paper = 0;
};

struct PageCell {
    char32_t glyph = 0;
    Colours colours;
    std::uint32_t flags = 0;
};

// The theme without colours leaves these two to a terminal.
constexpr Colours default_colours{0xd0d0d0, 0x000000};

Rgb packed(ui::Ink ink, Rgb by_default) {
    if (ink == ui::default_ink) return by_default;
    const auto [red, green, blue] = ui::channels_of(ink);
    return static_cast<Rgb>((red * 0x10000) + (green * 0x100) + blue);
}

Colours colours_of(ui::Style style) {
    const Rgb ink = packed(style.ink, default_colours.ink);
    const Rgb paper = packed(style.paper, default_colours.paper);
    return style.reverse ? Colours{.ink = paper, .paper = ink} : Colours{.ink = ink, .paper = paper};
}

std::uint32_t flags_of(ui::Style style) {
    return (style.bold ? 1U : 0U) | (style.dim ? 2U : 0U) | (style.underline ? 4U : 0U) | (style.tile ? 8U : 0U);
}

std::string utf8_of(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) append_character(text, character);
    return text;
}

// Writes the clusters as a list.
std::vector<PageCell> cells_of(const ui::Buffer& buffer, JsonWriter& json) {
    std::vector<PageCell> cells;
    cells.reserve(static_cast<std::size_t>(buffer.size().width) * buffer.size().height);
    char32_t next_cluster = ui::Cell::first_cluster;
    json.list([&] {
        for (int y = 0; y < buffer.size().height; ++y) {
            for (const ui::Cell& cell : buffer.row(y)) {
                const bool is_cluster = cell.glyph >= ui::Cell::first_cluster;
                if (is_cluster) json.text(utf8_of(buffer.characters(cell)));
                cells.push_back(
                    {is_cluster ? next_cluster++ : cell.glyph, colours_of(cell.style), flags_of(cell.style)});
            }
        }
    });
    return cells;
}

void write_choice(JsonWriter& json, const ui::Theme& theme, const ui::Choice& choice) {
    json.key("label").text(choice.label);
    json.key("line").text(choice.line);
    json.key("key").text(choice.key != 0 ? std::string(1, choice.key) : "");
    json.key("value").text(choice.value);
    json.key("detail").text(choice.detail);
    json.key("group").text(choice.group);
    json.key("enabled").flag(choice.enabled);
    json.key("opensPrompt").flag(choice.opens_prompt);
    if (!choice.look) return;
    json.key("look").object([&] {
        json.key("glyph").text(utf8_of(std::u32string(1, theme.glyph(*choice.look))));
        json.key("colour").number(colours_of(theme[choice.look->colour]).ink);
    });
}

void write_page(JsonWriter& json, const ui::Theme& theme, const ui::Page& page) {
    json.key("title").text(page.title);
    std::size_t paragraph = 0;
    json.key("text").objects(page.text, [&](const std::string& text) {
        const ui::Style style = paragraph < page.tones.size() ? theme[page.tones[paragraph]] : theme[ui::Role::plain];
        ++paragraph;
        json.key("text").text(text);
        json.key("colour").number(colours_of(style).ink);
    });
    json.key("table").objects(page.table, [&](const ui::NamedValue& pair) {
        json.key("name").text(pair.name);
        json.key("value").text(pair.value);
        json.key("colour").number(colours_of(pair.colour ? theme[*pair.colour] : theme[ui::Role::plain]).ink);
    });
    json.key("valuesLead").flag(page.values_lead);
    json.key("startsAtEnd").flag(page.starts_at_end);
    json.key("selected").number(page.selected);
    json.key("choices").objects(page.choices, [&](const ui::Choice& choice) { write_choice(json, theme, choice); });
}

void write_preferences(JsonWriter& json, const ui::Session& session) {
    json.key("colours").object([&] {
        for (std::size_t role = 0; role < names_of<ui::Role>.size(); ++role) {
            const Colours colours = colours_of(session.preferences.theme()[static_cast<ui::Role>(role)]);
            json.key(names_of<ui::Role>[role]).object([&] {
                json.key("ink").number(colours.ink);
                json.key("paper").number(colours.paper);
            });
        }
    });
    json.key("language").text(session.language().code());
    json.key("settings").object([&] {
        json.key("animation").flag(session.preferences.settings().animation);
        json.key("sound").flag(session.preferences.settings().sound);
    });
}

void write_screens(JsonWriter& json, const ui::Frame& frame, const ui::TouchButtons& buttons) {
    json.key("screens").texts(frame.screens());
    if (const std::optional<ui::Page> page = frame.page()) {
        json.key("page").object([&] {
            write_page(json, frame.session().preferences.theme(), *page);
            json.key("tellsAll").flag(frame.page_tells_all());
        });
    }
    json.key("messages").objects(frame.messages(), [&](const text::Message& message) {
        json.key("text").text(message.text);
        json.key("colour").number(colours_of(frame.session().preferences.theme()[message.tone]).ink);
    });
    json.key("buttons").objects(buttons, [&](const ui::TouchButton& button) {
        json.key("label").text(button.label);
        json.key("kind").word(name_of(button.kind));
    });
    json.key("takesDirections").flag(frame.takes_directions());
    json.key("sounds").list(frame.sounds(), [&](ui::Sound sound) { json.word(name_of(sound)); });
    json.key("rings").flag(frame.rings());
    json.key("hasRun").flag(frame.session().saves.run() != nullptr);
}

void write_pictures(JsonWriter& json, const text::Language& language, const View& view) {
    const auto write = [&](std::string_view key, const std::optional<PictureName>& picture) {
        if (!picture) return;
        json.key(key).object([&] {
            json.key("name").text(picture->name);
            json.key("caption").text(text::caption_of(language, picture->name));
        });
    };
    write("picture", view.content()[view.place()].picture);
    if (const std::optional<SeenDialogue> talk = view.dialogue()) write("portrait", talk->portrait);
}

// The events that the page acts on itself.
void write_news(JsonWriter& json, const ui::Frame& frame, const View& view) {
    const auto write_each = [&]<class Fact>(std::type_identity<Fact>, const auto& write_members) {
        json.list(frame.events(), [&](const Event& event) {
            const auto* fact = std::get_if<Fact>(&event.what);
            if (fact != nullptr && event.seen_by.has(view.hero_id())) json.object([&] { write_members(*fact); });
        });
    };
    json.key("cues");
    write_each(std::type_identity<event::Sounded>{}, [&](const event::Sounded& sound) {
        if (sound.asset) json.key("name").text(*sound.asset);
        json.key("music").flag(sound.music);
    });
    json.key("failures");
    write_each(std::type_identity<event::ScriptFailed>{}, [&](const event::ScriptFailed& failure) {
        json.key("file").text(failure.file);
        json.key("line").number(failure.line);
        json.key("cause").text(failure.cause);
    });
}

}  // namespace

void tell_frame(const ui::Frame& frame, const ui::TouchButtons& buttons, const std::vector<std::string>& narration,
                const std::optional<std::string>& prompt) {
    const ui::Buffer& buffer = frame.cells();
    std::vector<PageCell> cells;
    std::string text;
    {
        JsonWriter json(text);
        const auto write_members = [&] {
            json.key("columns").number(buffer.size().width);
            json.key("rows").number(buffer.size().height);
            cells = cells_of(buffer, json.key("clusters"));
            if (const std::optional<Point> cursor = buffer.cursor) {
                json.key("cursor").object([&] {
                    json.key("x").number(cursor->x);
                    json.key("y").number(cursor->y);
                });
            }
            write_preferences(json, frame.session());
            write_screens(json, frame, buttons);
            if (const std::optional<View> view = frame.view()) {
                write_pictures(json, frame.session().language(), *view);
                write_news(json, frame, *view);
                json.key("content").word(hash_text(view->content().fingerprint));
            }
            json.key("narration").texts(narration);
            if (prompt) json.key("prompt").text(*prompt);
            if (const auto hash = frame.hash()) json.key("hash").word(hash_text(*hash));
        };
        json.object([&] { json.key("frame").object(write_members); });
    }
    tell_json(text, {reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(PageCell)});
}

}  // namespace ark::web
