#include "ui/draw/buffer.hpp"

#include "support/catch.hpp"
#include "text/unicode.hpp"
#include "ui/draw/theme.hpp"
#include "ui/session/keymap.hpp"
#include "ui/session/log.hpp"

namespace ark::ui::test {
namespace {

std::string text_of(const Buffer& buffer) {
    std::string text;
    buffer.append_text(text);
    return text;
}

}  // namespace

TEST_CASE("a name cut at any width leaves its border straight") {
    const std::string_view name = GENERATE("Мирослава", "龍の騎士です", "Zoe\u0308 Re\u0301ne\u0301e", "a龍b龍c");
    for (int width = 0; width <= 14; ++width) {
        Buffer buffer;
        buffer.reset({16, 1}, {});
        buffer.put({width, 0}, U'|', {});
        buffer.print({0, 0}, name, {}, width);
        const std::string row = text_of(buffer);
        CAPTURE(row, width);
        CHECK(text::is_utf8(row));
        CHECK(text::width(row.substr(0, row.find('|'))) == width);
        CHECK(row.starts_with(name) == (text::width(name) <= width));
    }
}

TEST_CASE("writing over half of a wide character blanks the other half") {
    Buffer buffer;
    buffer.reset({6, 1}, {});
    buffer.print({0, 0}, "龍龍x", {}, 6);
    buffer.put({1, 0}, U'a', {});
    buffer.put({2, 0}, U'b', {});
    CHECK(text_of(buffer) == " ab x\n");
}

TEST_CASE("control characters never reach a cell") {
    Buffer buffer;
    buffer.reset({8, 1}, {});
    buffer.print({0, 0}, "a\x1b[\xc2\x9b\xff", {}, 8);
    CHECK(text_of(buffer) == "a\ufffd[\ufffd\ufffd\n");
}

TEST_CASE("no theme draws a glyph in the colour of its background") {
    for (const ThemeName name : values_of<ThemeName>) {
        for (const ColourDepth depth : values_of<ColourDepth>) {
            const Theme theme(name, depth, GlyphSet::unicode);
            const auto readable = [&](Style style) {
                const bool in_range = theme.has_shades() || (style.ink <= default_ink && style.paper <= default_ink);
                return in_range && (style.ink != style.paper || style.ink == default_ink);
            };
            CAPTURE(name_of(name), name_of(depth));
            for (const Role role : values_of<Role>) CHECK(readable(theme[role]));
            bool all = true;
            for (const Colour colour : values_of<Colour>) {
                all = all && readable(theme.tinted(theme[colour], colour));
                for (const Light light : values_of<Light>) all = all && readable(theme.lit(colour, light));
            }
            CHECK(all);
        }
    }
}

TEST_CASE("every key's name gives that key back") {
    const Keymap keymap;
    for (const std::string_view line : Keymap::lines()) {
        REQUIRE(!keymap.keys_of(line).empty());
        for (const Key key : keymap.keys_of(line)) {
            CHECK(key_named(key_name(key)) == key);
            CHECK(keymap.line_of(key) == line);
        }
    }
    CHECK(key_named("Shift-Left") == Key{0, Special::left, true});
    CHECK(!key_named("ctrl-"));
    CHECK(!key_named("none"));
}

TEST_CASE("the log joins one input's messages, counts repeats and forgets the oldest") {
    Log log;
    log.add({"One."});
    log.add({"Two."});
    log.turn_page();
    for (int i = 0; i < 3; ++i) log.add({"Again."});
    REQUIRE(log.rows().size() == 2);
    CHECK(log.rows().front().pieces.size() == 2);
    CHECK(log.rows().back().text() == "Again. (x3)");
    CHECK(log.take_unread().messages.size() == 5);
    log.turn_page();
    log.add({"Again."});
    for (const char* sentence : {"Ow.", "Ow.", "Done."}) log.add({sentence});
    CHECK(log.rows().back().text() == "Again. Ow. (x2) Done.");
    for (int i = 0; i < 1000; ++i) log.add({std::string(70, 'x') + std::to_string(i)});
    CHECK(log.rows().size() == Log::most_rows);
}

}  // namespace ark::ui::test
