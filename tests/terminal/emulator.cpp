#include "terminal/emulator.hpp"

#include <utility>

#include "text/unicode.hpp"

namespace ark::test {

Emulator::Emulator(Size size)
    : terminal_(vterm_new(size.height, size.width), vterm_free), screen_(vterm_obtain_screen(terminal_.get())) {
    vterm_set_utf8(terminal_.get(), 1);
    vterm_output_set_callback(
        terminal_.get(),
        [](const char* bytes, std::size_t length, void* sent) {
            static_cast<std::string*>(sent)->append(bytes, length);
        },
        &sent_);
    callbacks_.settermprop = set_property;
    vterm_screen_set_callbacks(screen_, &callbacks_, this);
    vterm_screen_enable_altscreen(screen_, 1);
    vterm_screen_reset(screen_, 1);
}

int Emulator::set_property(VTermProp property, VTermValue* value, void* self) {
    auto& emulator = *static_cast<Emulator*>(self);
    if (property == VTERM_PROP_ALTSCREEN) emulator.alternate_ = value->boolean != 0;
    if (property == VTERM_PROP_CURSORVISIBLE) emulator.cursor_shown_ = value->boolean != 0;
    if (property == VTERM_PROP_MOUSE) emulator.mouse_ = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

void Emulator::feed(std::string_view bytes) { vterm_input_write(terminal_.get(), bytes.data(), bytes.size()); }

void Emulator::resize(Size size) {
    feed("\x1b[r\x1b[H\x1b[2J");
    vterm_set_size(terminal_.get(), size.height, size.width);
}

void Emulator::use_light_defaults() {
    VTermColor ink;
    VTermColor paper;
    vterm_color_rgb(&ink, 0, 0, 0);
    vterm_color_rgb(&paper, 255, 255, 255);
    vterm_state_set_default_colors(vterm_obtain_state(terminal_.get()), &ink, &paper);
    vterm_screen_reset(screen_, 1);
}

Size Emulator::size() const {
    Size size;
    vterm_get_size(terminal_.get(), &size.height, &size.width);
    return size;
}

VTermScreenCell Emulator::cell(Point at) const {
    VTermScreenCell cell{};
    vterm_screen_get_cell(screen_, {at.y, at.x}, &cell);
    return cell;
}

// Empty for the right half of a wide character.
std::string Emulator::characters(Point at) const {
    const VTermScreenCell found = cell(at);
    if (found.chars[0] == 0) return " ";
    std::string text;
    for (const std::uint32_t code : found.chars) {
        if (code == 0 || code == UINT32_MAX) break;
        text::append_character(text, code);
    }
    return text;
}

std::string Emulator::row(int y) const {
    std::string text;
    for (int x = 0, width = size().width; x < width; ++x) text += characters({x, y});
    return text.erase(text.find_last_not_of(' ') + 1);
}

std::string Emulator::text() const {
    std::string text;
    for (int y = 0; y < size().height; ++y) text += row(y) + '\n';
    return text;
}

std::optional<Point> Emulator::find(std::string_view text) const {
    for (int y = 0; y < size().height; ++y) {
        const std::string line = row(y);
        const std::size_t found = line.find(text);
        if (found != std::string::npos) return Point{text::width(line.substr(0, found)), y};
    }
    return std::nullopt;
}

bool Emulator::is_legible(Point at) const {
    VTermScreenCell found = cell(at);
    vterm_screen_convert_color_to_rgb(screen_, &found.fg);
    vterm_screen_convert_color_to_rgb(screen_, &found.bg);
    const auto ink = found.fg.rgb;
    const auto paper = found.bg.rgb;
    return characters(at) == " " || ink.red != paper.red || ink.green != paper.green || ink.blue != paper.blue;
}

std::optional<Point> Emulator::cursor() const {
    VTermPos at{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal_.get()), &at);
    return cursor_shown_ ? std::optional{Point{at.col, at.row}} : std::nullopt;
}

std::string Emulator::key(VTermKey key, VTermModifier modifier) {
    sent_.clear();
    vterm_keyboard_key(terminal_.get(), key, modifier);
    return sent_;
}

std::string Emulator::click(Point at, int button) {
    sent_.clear();
    vterm_mouse_move(terminal_.get(), at.y, at.x, VTERM_MOD_NONE);
    vterm_mouse_button(terminal_.get(), button, true, VTERM_MOD_NONE);
    vterm_mouse_button(terminal_.get(), button, false, VTERM_MOD_NONE);
    return sent_;
}

std::string Emulator::paste(std::string_view text) {
    sent_.clear();
    vterm_keyboard_start_paste(terminal_.get());
    sent_ += text;
    vterm_keyboard_end_paste(terminal_.get());
    return sent_;
}

std::string Emulator::answer(std::string_view bytes) {
    sent_.clear();
    feed(bytes);
    return sent_;
}

}  // namespace ark::test
