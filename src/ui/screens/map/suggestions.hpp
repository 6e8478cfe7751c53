#pragma once

#include "rules/view/view.hpp"

// The lines that suit the moment, for the hints under the map and for the Enter key.
namespace ark::ui {

// What there is to do on the hero's cell; empty if nothing.
std::string_view line_underfoot(const View& view);

// What there is to do with something next to the hero.
struct Nearby {
    std::string line;
    std::string_view hint;
};
std::optional<Nearby> thing_nearby(const View& view);

// It takes the way down, walks to it, or asks which.
std::string line_for_descend_key(const View& view);
// Empty if there is nothing to do underfoot or nearby.
std::string line_for_enter(const View& view);
// The most useful first.
std::vector<std::string_view> fitting_lines(const View& view);

}  // namespace ark::ui
