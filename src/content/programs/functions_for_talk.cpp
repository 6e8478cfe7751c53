#include "base/spelling.hpp"
#include "content/programs/game_library.hpp"
#include "script/vm/operations.hpp"

// The functions by which a script speaks, asks and draws.
namespace ark::programs {
namespace {

script::Value make_message(const script::Call& call) {
    return map_of(call.work, {{"message", call[0]}, {"values", call[1]}});
}

template <bool (*Fits)(std::string_view, std::string_view)>
script::Value words_match(const script::Call& call) {
    const bool is_list = call[1].is(script::Kind::list);
    for (const script::Value& wanted : is_list ? call[1].list().all() : call.arguments.subspan(1)) {
        if (!script::expect_type(call.work, in_quotes(call.builtin.name), script::type::text, wanted) ||
            !call.work.pay(8 + (std::uint64_t{call[0].length()} + 8) * (std::uint64_t{wanted.length()} + 8)))
            return {};
        if (Fits(call[0].text(), wanted.text())) return script::Value::from_boolean(true);
    }
    return script::Value::from_boolean(false);
}

constexpr auto word_declarations = std::to_array<script::Declaration>({
    {R"x('' Shows a message to the hero, or to everyone if no one hero has set the script off.
        '' @param words the key of a message in locales/, or the text itself
        '' @param arguments what `{n}` and the like stand for. A text that is a key or a `name` is translated
        '' @code
        '' say("The bell rings.")                     ' The bell rings.
        '' say("It rings {n} times.", {"n": 3})       ' It rings 3 times.
        fun say(words, [arguments: map]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Words with their arguments, for wherever words are taken: questions, answers, titles and labels.
        '' @code
        '' offer = message("That makes {n} gold.", {"n": 12})
        '' say(offer)                                 ' That makes 12 gold.
        fun message(words: text, arguments: map): map)x",
     script::Effect::makes, make_message},
    {R"x('' What to call a creature in a message's arguments: a hero's name, or a monster's full id, which is translated.
        '' @code
        '' say("Halt, " & name(hero) & "!")           ' Halt, Mira!
        fun name(who: number or text): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether typed words are those wanted, whatever their letter case, accents, spacing and punctuation.
        '' @param wanted a text, or a list of texts of which any will do
        '' @code
        '' say(matches("An  ECHO!", ["echo", "an echo"]))   ' true
        fun matches(typed: text, wanted: text or list): boolean)x",
     script::Effect::none, words_match<are_same_words>},
    {R"x('' Like `matches`, but the wanted words may stand among others.
        '' @code
        '' say(mentions("Is it an echo?", "echo"))    ' true
        fun mentions(typed: text, wanted: text or list): boolean)x",
     script::Effect::none, words_match<has_words>},
    {R"x('' Opens a dialogue that is written in TOML. The script goes on at once.
        '' @code
        '' talk("greeting")
        fun talk(dialogue: text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Plays one of the pack's sounds in a browser, and shows its caption everywhere.
        '' @param name of a file in assets/, without its ending
        '' @code
        '' sound("bell")                              ' [Sound: bell]
        fun sound(name: text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Plays one of the pack's sounds over and over, in place of the music before. With no name, the music stops.
        '' @code
        '' music("waltz")                             ' [Music: waltz]
        '' music()
        fun music([name: text]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Makes another hero the one who is spoken to, asked and given things, for the rest of this call.
        '' @code
        '' for one in heroes()
        ''   turn_to(one)
        ''   say("A gift for you.")                   ' A gift for you.
        '' next
        fun turn_to(hero: number))x",
     script::Effect::acts, ask_the_game},
});

constexpr auto waiting_declarations = std::to_array<script::Declaration>({
    {R"x('' Waits for a whole number from `low` to `high`. Any other answer is refused, and the question stays.
        '' @code
        '' guess = ask_number("How many beans?", 1, 100)
        fun ask_number(question: text or map, low: number, high: number): number)x",
     script::Effect::waits},
    {R"x('' Waits for one of up to 64 answers, and gives its number, from 1.
        '' @code
        '' if choose("Which cup?", ["The left", "The right"]) = 1 then say("Empty.")   ' Empty.
        fun choose(question: text or map, answers: list): number)x",
     script::Effect::waits},
    {R"x('' Shows the words, and waits for a key. If the hero leaves instead, the script goes on without its next pauses.
        '' @code
        '' pause("The curtain rises.")
        fun pause([words: text or map]))x",
     script::Effect::waits},
    {R"x('' Waits for that many turns to begin, from 1 to 9,999. The game goes on meanwhile.
        '' @code
        '' sleep(3)
        '' say(turn())                                ' 3
        fun sleep(turns: number))x",
     script::Effect::waits},
});

constexpr auto screen_declarations = std::to_array<script::Declaration>({
    {R"x('' Opens a blank screen of up to 60 by 20 cells. It shows whenever this call waits for the hero.
        '' @param width up to 34 fits a phone
        '' @code
        '' screen("Noughts and crosses", 11, 5)
        fun screen(title: text or map, width: number, height: number))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Writes on the screen, from that cell to the right. It is not translated, and what does not fit is cut off.
        '' @param characters each must be one cell wide
        '' @param colour one of those that TOML knows, such as "amber"
        '' @code
        '' screen("Crates", 5, 1)
        '' draw(0, 0, "#@ $#", "amber")
        fun draw(x: number, y: number, characters: text or number, [colour: text], [background: text]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Adds a line under the picture, until the next wait is over. There may be 8.
        '' @code
        '' screen("Crates", 5, 1)
        '' caption("Moves: {n}", {"n": 0})
        fun caption(words, [arguments: map]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Adds a sentence that tells the picture to a screen reader, until the next wait is over. There may be 32.
        '' @code
        '' screen("Crates", 5, 1)
        '' narrate("A crate is two steps east of you.")
        fun narrate(words, [arguments: map]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Offers a choice at the next `read_input`. With a cell, a click there chooses it.
        '' @param name what `read_input` gives for it: one word. A single character is also its key, as are `up`, `down`, `left`, `right`, `enter` and `space`. One named `click` takes a click on any cell
        '' @param label what the player reads; else its name
        '' @code
        '' screen("Cups", 7, 1)
        '' button("1", "The left cup", 0, 0, 3, 1)
        '' button("2", "The right cup", 4, 0, 3, 1)
        '' say(read_input())                          ' 1
        fun button(name: text or number, [label: text or map], [x: number], [y: number], [width: number], [height: number]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Shows the screen, waits until one of its buttons is chosen, and gives that one's name. The picture stays.
        '' @param names further buttons, which need no label
        '' @code
        '' screen("Crates", 5, 1)
        '' say(read_input(["left", "right"]))         ' left
        fun read_input([names: list]): text)x",
     script::Effect::waits},
    {R"x('' The cell of the screen that was clicked in the last `read_input`, or the first cell of the button chosen.
        '' @code
        '' screen("Darts", 9, 9)
        '' if read_input(["click"]) = "click" then say(clicked().x)   ' 0
        fun clicked(): map)x",
     script::Effect::acts, ask_the_game},
    {R"x('' Takes the screen away. So does the end of the call.
        '' @code
        '' screen("Crates", 5, 1)
        '' close_screen()
        fun close_screen())x",
     script::Effect::acts, ask_the_game},
});

}  // namespace

std::span<const script::Declaration> word_functions() { return word_declarations; }
std::span<const script::Declaration> waiting_functions() { return waiting_declarations; }
std::span<const script::Declaration> screen_functions() { return screen_declarations; }

}  // namespace ark::programs
