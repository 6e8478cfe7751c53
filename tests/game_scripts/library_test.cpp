#include "content/programs/game_library.hpp"
#include "game_scripts/stage.hpp"
#include "script/library/help.hpp"

namespace ark::test {
namespace {

// All that it says in its first turns, when each question gets its first answer.
Said transcript_of(const std::string& script) {
    Stage stage{script};
    Said all = stage.said;
    for (int command = 0; command < 8 && !stage.run.has_ended(); ++command) {
        const Prompt* prompt = stage.view().prompt();
        const bool is_typed = prompt != nullptr && prompt->kind <= PromptKind::number;
        const Said& said = stage.play(prompt == nullptr ? "wait" : is_typed ? "reply 1" : "answer 1");
        all.insert(all.end(), said.begin(), said.end());
    }
    return all;
}

}  // namespace

TEST_CASE("every function of the game has a summary, and an example that says what its comments do") {
    const script::Library& library = programs::game_library();
    for (std::size_t index = script::Library{}.size(); index < library.size(); ++index) {
        const script::Builtin& builtin = library[index];
        INFO(builtin.name);
        const script::Doc doc = script::doc_of(builtin);
        CHECK(!doc.summary.empty());
        CHECK(doc.example.find(std::string{builtin.name} + '(') != std::string::npos);
        for (const auto& [name, meaning] : doc.parameters)
            CHECK(std::ranges::count(builtin.parameters, name, &script::Parameter::name) == 1);
        Said expected;
        for (Lines lines(doc.example); lines.advance();)
            if (const std::size_t at = lines.raw().find(" ' "); at != std::string_view::npos)
                expected.emplace_back(lines.raw().substr(at + 3));
        // The noise wakes the goblin, so that its mind is asked.
        const std::string script = doc.example.starts_with("on ")
                                       ? doc.example + "on start\nhurt(\"goblin\", 1)\nendon\n"
                                       : "on start\n" + doc.example + "endon\n";
        CHECK(transcript_of(script) == expected);
    }
}

TEST_CASE("the reference page is what the declarations give") {
    CHECK(file_text(checkout + "/docs/script-reference.md") == script::reference_page(programs::game_library()));
}

TEST_CASE("the guide's examples for packs load, and run without a mistake") {
    const std::string guide = file_text(checkout + "/docs/scripts.md");
    constexpr std::string_view opening = "```basic pack\n";
    int count = 0;
    for (std::size_t at = 0; (at = guide.find(opening, at)) != std::string::npos; ++count) {
        at += opening.size();
        const std::string example = guide.substr(at, guide.find("```", at) - at);
        INFO(example);
        for (const std::string& line : transcript_of(example))
            CHECK_FALSE(number_in<int>(line.substr(0, line.find(':'))));
    }
    CHECK(count >= 4);
}

TEST_CASE("the guide names every hook") {
    const std::string guide = file_text(checkout + "/docs/scripts.md");
    for (const script::HookForm& form : programs::hook_forms())
        if (!enum_named<TriggerEvent>(form.event))
            CHECK(guide.find("| `" + std::string{form.event}) != std::string::npos);
}

TEST_CASE("typed words match whatever their case, accents, spacing and end punctuation") {
    CHECK(transcript_of(R"(on start
        print matches("¿La  SOMBRA?", "la sombra"), matches("Ехо!", ["echo", "ехо"]), matches("rio", "río")
        print matches("shadows", "shadow"), matches("a shadow", "shadow"), matches("", "x")
        print mentions("It is, I think, a Shadow.", "shadow"), mentions("an old man", ["cat", "old man"])
        print mentions("shadows", "shadow"), mentions("anything", "")
        endon)") == Said{"true true true", "false false false", "true true", "false false"});
}

// Each call gets values of every kind, so most are refused. None may crash, or leave a state that does not load.
TEST_CASE("any arguments to any function leave the run sound") {
    constexpr auto values = std::to_array<std::string_view>({"0",
                                                             "1",
                                                             "2",
                                                             "3",
                                                             "-1",
                                                             "60",
                                                             "9999",
                                                             "9223372036854775807",
                                                             "hero",
                                                             "true",
                                                             "\"\"",
                                                             "\"goblin\"",
                                                             "\"lever\"",
                                                             "\"gate\"",
                                                             "\"post\"",
                                                             "\"east\"",
                                                             "\"fire\"",
                                                             "\"bleed\"",
                                                             "\"chasm\"",
                                                             "\"wall\"",
                                                             "\"dart\"",
                                                             "\"cellar\"",
                                                             "\"scenario\"",
                                                             "\"neutral\"",
                                                             "\"a\\nb\"",
                                                             "\"語\"",
                                                             "xy(0, 0)",
                                                             "xy(2, 2)",
                                                             "xy(-1, 500)",
                                                             "[]",
                                                             "{}",
                                                             "[xy(1, 1), \"gate\", 2]",
                                                             "[[1]]",
                                                             "[\"a\", \"b\"]",
                                                             "{\"n\": 1}",
                                                             "{\"message\": 1}",
                                                             "{\"do\": \"perish\"}",
                                                             "{\"do\": \"swap\"}",
                                                             "{\"do\": \"split\"}",
                                                             "{\"do\": \"dash\"}",
                                                             "{\"do\": \"morph\", \"monster\": \"brute\"}",
                                                             "{\"do\": \"damage\", \"amount\": 999, \"radius\": 8}"});
    const script::Library& library = programs::game_library();
    Dice dice{2026};
    std::string script = "all = [";
    for (const std::string_view value : values) script.append(value == "hero" ? "1" : value) += ", ";
    script += "2]\n";
    int verbs = 0;
    for (std::size_t index = script::Library{}.size(); index < library.size(); ++index) {
        const script::Builtin& builtin = library[index];
        if (builtin.name == "win") continue;
        for (int attempt = 0; attempt < 6; ++attempt) {
            script +=
                "on verb v" + std::to_string(verbs++) + "\nscreen(\"\", 4, 4)\n" + std::string{builtin.name} + '(';
            const int count = dice.between(static_cast<int>(builtin.fewest), count_of(builtin.parameters));
            for (int i = 0; i < count; ++i)
                script += (i == 0 ? "all[" : ", all[") + std::to_string(dice.below(count_of(values))) + ']';
            script += ")\nendon\n";
        }
    }
    Stage stage{script + "on damage fighter\nreturn 0\nendon\n"};
    for (int verb = 0; verb < verbs && !stage.run.has_ended(); ++verb) stage.play("do v" + std::to_string(verb));
    CHECK(stage.run.commands() == verbs);
}

}  // namespace ark::test
