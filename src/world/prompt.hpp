#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/grid/geometry.hpp"
#include "content/defs/ids.hpp"
#include "content/defs/look.hpp"

// What a script says to a hero, asks and shows.
namespace ark {

// A text that is the key of a message, or a definition's full name, is meant to be translated.
struct ScriptArgument {
    std::string name;
    std::string text;
    std::optional<int> number{};  // In place of the text.
    ARK_FIELDS(ScriptArgument, name, text, number);
};

// The key of a message, or else the words themselves, in which only `{name}` of an argument means anything.
struct ScriptText {
    std::string text;
    std::vector<ScriptArgument> arguments{};
    ARK_FIELDS(ScriptText, text, arguments);
};

struct CanvasCell {
    char32_t code = U' ';  // One cell wide.
    Colour colour = Colour::silver;
    std::optional<Colour> background{};
    ARK_FIELDS(CanvasCell, code, colour, background);
};

inline constexpr Size largest_canvas{60, 20};

// A script's own screen.
struct Canvas {
    ScriptText title;
    Size size;
    std::vector<CanvasCell> cells;      // By rows.
    std::vector<ScriptText> captions;   // Under the picture.
    std::vector<ScriptText> narration;  // The picture in words.
    ARK_FIELDS(Canvas, title, size, cells, captions, narration);
};

// The name of a choice that takes a click on any cell.
inline constexpr std::string_view any_click = "click";

struct PromptChoice {
    std::string name;  // Only of an `input`.
    ScriptText label;
    Point at{};  // The cells of the canvas where a click chooses it.
    Size size{};
    ARK_FIELDS(PromptChoice, name, label, at, size);
};

ARK_ENUM(PromptKind, text, number, choice, pause, input)

struct Prompt {
    PromptKind kind = PromptKind::pause;
    ScriptText question{};
    int low = 0;
    int high = 0;
    std::vector<PromptChoice> choices{};
    std::optional<Canvas> canvas{};
    std::optional<MonsterId> speaker{};
    ARK_FIELDS(Prompt, kind, question, low, high, choices, canvas, speaker);
};

}  // namespace ark
