#pragma once

#include <vterm.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/grid/geometry.hpp"

namespace ark::test {

// What a terminal would show for the bytes it was given, and what it would send for a key or a click.
class Emulator {
public:
    explicit Emulator(Size size);
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;
    ~Emulator() = default;

    void feed(std::string_view bytes);
    // Real terminals keep, reflow or drop the old text; this one drops it, so only a redraw brings it back.
    void resize(Size size);
    void use_light_defaults();

    Size size() const;
    VTermScreenCell cell(Point at) const;
    std::string row(int y) const;  // Without trailing spaces.
    std::string text() const;
    // The first cell of the first place where it stands.
    std::optional<Point> find(std::string_view text) const;
    bool shows(std::string_view text) const { return find(text).has_value(); }
    bool is_legible(Point at) const;
    // None while it is hidden.
    std::optional<Point> cursor() const;

    bool on_alternate_screen() const { return alternate_; }
    bool reports_mouse() const { return mouse_; }
    bool marks_pastes() { return !paste("").empty(); }

    // Each gives the bytes for the program, which depend on the modes that it has set.
    std::string key(VTermKey key, VTermModifier modifier = VTERM_MOD_NONE);
    std::string click(Point at, int button);
    std::string paste(std::string_view text);
    // What it would send of its own accord, in answer to these bytes.
    std::string answer(std::string_view bytes);

private:
    static int set_property(VTermProp property, VTermValue* value, void* self);
    std::string characters(Point at) const;

    std::unique_ptr<VTerm, decltype(&vterm_free)> terminal_;
    VTermScreen* screen_;
    VTermScreenCallbacks callbacks_{};
    std::string sent_;
    bool alternate_ = false;
    bool mouse_ = false;
    bool cursor_shown_ = true;
};

}  // namespace ark::test
