#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/input.hpp"
#include "ui/session/settings.hpp"

// Which line each key stands for on the map.
namespace ark::ui {

class Keymap {
public:
    explicit Keymap(std::span<const Binding> changes = {});

    // Empty for a free key.
    std::string_view line_of(Key key) const;
    // The one to show in hints comes first.
    std::vector<Key> keys_of(std::string_view line) const;
    // The direction whose step the key stands for.
    std::optional<Direction> direction_of(Key key) const;

    // Every line that has a key by default, in the order that help lists them.
    static std::vector<std::string_view> lines();

private:
    struct BoundKey {
        Key key;
        std::string line;
    };
    std::vector<BoundKey> entries_;
};

// A Cyrillic letter as the Latin one on the same key; any other key as it is.
Key latin_key(Key key, Keyboard keyboard);

}  // namespace ark::ui
