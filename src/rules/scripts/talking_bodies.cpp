// Words, waits and the script's own screen. A wait's body only prepares it: see calls.cpp.

#include "base/utf8.hpp"
#include "rules/command.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/scripts/running_call.hpp"
#include "script/vm/texts.hpp"

namespace ark::rules {
namespace talking {
namespace {

using script::Value;

Value say(const ScriptArguments& in) {
    in.host.say(in.words_with_arguments(0));
    return {};
}

Value name(const ScriptArguments& in) {
    const Actor* actor = in.creature_or_corpse(0);
    if (actor == nullptr) return script::short_text("");
    return script::new_text_from_outside(
        in.work, actor->kind ? std::string{MonsterDef::table} + '.' + in.context.content[*actor->kind].key
                             : in.context.hero(*actor).name);
}

Value turn_to(const ScriptArguments& in) {
    const Actor* hero = in.creature_or_corpse(0);
    if (hero == nullptr || !hero->is_hero()) return in.fail("\"turn_to\" needs a hero");
    in.host.asked = hero->id;
    in.host.parties.is_for_all = false;
    return {};
}

Prompt& begin_prompt(const ScriptArguments& in, PromptKind kind) {
    Prompt& prompt = in.host.prompt;
    prompt.kind = kind;
    prompt.choices.clear();
    if (in.has(0)) prompt.question = in.words(in.call[0]);
    return prompt;
}

Value ask(const ScriptArguments& in) {
    begin_prompt(in, PromptKind::text);
    return {};
}

Value ask_number(const ScriptArguments& in) {
    constexpr int largest = 99'999'999;
    Prompt& prompt = begin_prompt(in, PromptKind::number);
    prompt.low = in.number(1, -largest, largest);
    prompt.high = in.number(2, prompt.low, largest);
    return {};
}

Value choose(const ScriptArguments& in) {
    Prompt& prompt = begin_prompt(in, PromptKind::choice);
    const std::span<const Value> answers = in.call[1].list().all();
    if (answers.empty() || answers.size() > most_prompt_choices)
        return in.fail("\"choose\" needs from 1 to " + script::counted(most_prompt_choices, "answer"));
    for (const Value& answer : answers) prompt.choices.push_back({"", in.words(answer)});
    return {};
}

Value pause(const ScriptArguments& in) {
    begin_prompt(in, PromptKind::pause);
    return {};
}

Value sleep(const ScriptArguments& in) {
    in.host.wakes = in.context.state.turn + in.number(0, 1, Amount::high);
    return {};
}

Value screen(const ScriptArguments& in) {
    const Size size{in.number(1, 1, largest_canvas.width), in.number(2, 1, largest_canvas.height)};
    const auto cells = static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
    in.work.pay(cells);
    in.host.prompt = {.canvas = Canvas{in.words(in.call[0]), size, std::vector<CanvasCell>(cells)}};
    return {};
}

// Null if there is none, or the call has failed.
Canvas* open_canvas(const ScriptArguments& in) {
    std::optional<Canvas>& canvas = in.host.prompt.canvas;
    if (!canvas) in.fail(in_quotes(in.call.builtin.name) + " needs a screen; call \"screen\" first");
    return canvas && !in.failed() ? &*canvas : nullptr;
}

Value draw(const ScriptArguments& in) {
    Point at{in.number(0, -Amount::high, Amount::high), in.number(1, -Amount::high, Amount::high)};
    CanvasCell cell;
    if (in.has(3)) cell.colour = in.choice<Colour>(3);
    if (in.has(4)) cell.background = in.choice<Colour>(4);
    std::string characters;
    script::write_value(in.work, in.call[2], characters);
    Canvas* canvas = in.work.pay(4 * characters.size()) ? open_canvas(in) : nullptr;
    for (std::string_view rest = characters; canvas != nullptr && !rest.empty(); ++at.x) {
        cell.code = take_character(rest);
        if (!fits_a_canvas(cell.code)) return in.fail("each character that is drawn must be one cell wide");
        if (canvas->size.contains(at)) canvas->cells[at.y * canvas->size.width + at.x] = cell;
    }
    return {};
}

Value add_line(const ScriptArguments& in, std::vector<ScriptText> Canvas::* lines, std::size_t most) {
    ScriptText words = in.words_with_arguments(0);
    Canvas* canvas = open_canvas(in);
    if (canvas == nullptr) return {};
    if ((canvas->*lines).size() == most)
        return in.fail(in_quotes(in.call.builtin.name) + " may be called " + script::counted(most, "time") +
                       " before a wait");
    (canvas->*lines).push_back(std::move(words));
    return {};
}

// Null if it cannot be added.
PromptChoice* add_button(const ScriptArguments& in, const Value& called) {
    constexpr std::size_t longest_name = 32;
    std::vector<PromptChoice>& choices = in.host.prompt.choices;
    std::string word;
    script::write_value(in.work, called, word);
    if (word.size() > longest_name || !are_fit_words(word) || contains(word, ' '))
        in.fail("the name of a button is one word of up to " + script::counted(longest_name, "byte"));
    if (find_by(choices, &PromptChoice::name, word) != nullptr) in.fail("there is already a button " + in_quotes(word));
    if (choices.size() == most_prompt_choices)
        in.fail("a screen may have " + script::counted(most_prompt_choices, "button"));
    return open_canvas(in) != nullptr ? &choices.emplace_back(PromptChoice{word, {word}}) : nullptr;
}

Value button(const ScriptArguments& in) {
    PromptChoice* choice = add_button(in, in.call[0]);
    const Canvas* canvas = open_canvas(in);
    if (choice == nullptr || canvas == nullptr) return {};
    if (in.has(1)) choice->label = in.words(in.call[1]);
    if (!in.has(2)) return {};
    if (!in.has(3)) return in.fail("a button's x needs a y");
    choice->at = {in.number(2, 0, canvas->size.width - 1), in.number(3, 0, canvas->size.height - 1)};
    choice->size = {in.number(4, 1, canvas->size.width - choice->at.x, 1),
                    in.number(5, 1, canvas->size.height - choice->at.y, 1)};
    return {};
}

Value read_input(const ScriptArguments& in) {
    in.host.prompt.kind = PromptKind::input;
    if (in.has(0))
        for (const Value& called : in.call[0].list().all())
            if (add_button(in, called) == nullptr) break;
    if (open_canvas(in) != nullptr && in.host.prompt.choices.empty())
        in.fail("there is nothing to choose; call \"button\" first, or give some names");
    return {};
}

Value close_screen(const ScriptArguments& in) {
    in.host.prompt = {};
    return {};
}

constexpr auto bodies = std::to_array<GameFunction>({
    {"say", say},
    {"name", name},
    {"turn_to", turn_to},
    {"ask", ask},
    {"ask_number", ask_number},
    {"choose", choose},
    {"pause", pause},
    {"sleep", sleep},
    {"screen", screen},
    {"draw", draw},
    {"caption", [](const ScriptArguments& in) { return add_line(in, &Canvas::captions, most_captions); }},
    {"narrate", [](const ScriptArguments& in) { return add_line(in, &Canvas::narration, most_narration); }},
    {"button", button},
    {"read_input", read_input},
    {"clicked", [](const ScriptArguments& in) { return programs::value_of_cell(in.work, in.host.clicked); }},
    {"close_screen", close_screen},
});

}  // namespace
}  // namespace talking

std::span<const GameFunction> talking_bodies() { return talking::bodies; }

}  // namespace ark::rules
