#include "base/utf8.hpp"
#include "observe/game_json.hpp"

namespace ark::observe {
namespace {

void write_script_text(JsonWriter& json, const ScriptText& text) {
    json.object([&] {
        json.key("text").text(text.text);
        json.key("arguments").objects(text.arguments, [&](const ScriptArgument& one) {
            json.key("name").text(one.name);
            json.key("text").text(one.text);
            if (one.number) json.key("number").number(*one.number);
        });
    });
}

// Cells side by side that look alike are one entry, and those that show no colour have none.
void write_colours(JsonWriter& json, std::span<const CanvasCell> row, int y) {
    for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
        const CanvasCell& first = row[x];
        while (end < row.size() && row[end].colour == first.colour && row[end].background == first.background) ++end;
        if (first.colour == CanvasCell{}.colour && !first.background) continue;
        json.object([&] {
            write_point(json, {static_cast<int>(x), y});
            json.key("width").number(static_cast<std::int64_t>(end - x));
            json.key("colour").word(name_of(first.colour));
            if (first.background) json.key("background").word(name_of(*first.background));
        });
    }
}

void write_canvas(JsonWriter& json, const Canvas& canvas) {
    const auto width = static_cast<std::size_t>(canvas.size.width);
    const auto row = [&](int y) { return std::span{canvas.cells}.subspan(static_cast<std::size_t>(y) * width, width); };
    json.key("rows").list([&] {
        for (int y = 0; y < canvas.size.height; ++y) {
            std::string text;
            for (const CanvasCell& cell : row(y)) append_character(text, cell.code);
            json.text(text);
        }
    });
    json.key("colours").list([&] {
        for (int y = 0; y < canvas.size.height; ++y) write_colours(json, row(y), y);
    });
}

void write_prompt(const ValueWriter& out, const Prompt& prompt) {
    JsonWriter& json = out.json;
    json.key("kind").word(name_of(prompt.kind));
    out.named("speaker", prompt.speaker);
    write_script_text(json.key("question"), prompt.question);
    if (prompt.kind == PromptKind::number) {
        json.key("low").number(prompt.low);
        json.key("high").number(prompt.high);
    }
    json.key("choices").objects(prompt.choices, [&](const PromptChoice& choice) {
        if (!choice.name.empty()) json.key("name").text(choice.name);
        write_script_text(json.key("label"), choice.label);
        if (choice.size.width == 0) return;
        write_point(json, choice.at);
        json.key("width").number(choice.size.width);
        json.key("height").number(choice.size.height);
    });
    if (prompt.canvas) json.key("canvas").object([&] { write_canvas(json, *prompt.canvas); });
}

}  // namespace

void write_scripts(const ValueWriter& out) {
    JsonWriter& json = out.json;
    if (const Prompt* prompt = out.view.prompt()) json.key("prompt").object([&] { write_prompt(out, *prompt); });
    if (const auto verbs = out.view.verbs(); !verbs.empty())
        json.key("verbs").list(verbs, [&](std::span<const std::string> words) { json.texts(words); });
    if (out.view.is_listened_to()) json.key("listening").flag(true);
}

}  // namespace ark::observe
