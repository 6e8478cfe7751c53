#include "content/programs/game_library.hpp"
#include "game_scripts/stage.hpp"
#include "script/library/help.hpp"
#include "support/sample_size.hpp"

namespace ark::test {
namespace {

// All that it says in its first turns, when each question gets its first answer.
Said transcript_of(const std::string& script) {
    Stage stage{script};
    Said all = stage.said;
    for (int command = 0; command < 8 && !stage.run.has_ended(); ++command) {
        if (command > 0 && stage.state().scripts.waiting.empty()) break;
        const Prompt* prompt = stage.view().prompt();
        const bool is_typed = prompt != nullptr && prompt->kind <= PromptKind::number;
        const Said& said = stage.play(prompt == nullptr ? "wait" : is_typed ? "reply 1" : "answer 1");
        all.insert(all.end(), said.begin(), said.end());
    }
    return all;
}

auto type_of(std::string_view value) {
    if (value.starts_with('"')) return script::type::text;
    if (value.starts_with('[')) return script::type::list;
    if (value.starts_with('{') || value.starts_with("xy")) return script::type::map;
    return value == "true" ? script::type::boolean : script::type::number;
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
    CHECK(file_text(checkout + "/docs/authors/script-reference.md") ==
          script::reference_page(programs::game_library()));
}

TEST_CASE("the guide's examples for packs load, and run without a mistake") {
    const std::string guide = file_text(checkout + "/docs/authors/scripts.md");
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
    const std::string guide = file_text(checkout + "/docs/authors/scripts.md");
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

// Each call gets odd values of the right types, so most are refused. None may crash, or leave a state that does not
// load.
TEST_CASE("any arguments to any function leave the run sound") {
    constexpr auto values = std::to_array<std::string_view>({"0",
                                                             "1",
                                                             "2",
                                                             "3",
                                                             "-1",
                                                             "60",
                                                             "99",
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
                                                             R"("a\nb")",
                                                             R"("語")",
                                                             "xy(0, 0)",
                                                             "xy(2, 2)",
                                                             "xy(-1, 500)",
                                                             "[]",
                                                             "{}",
                                                             R"([xy(1, 1), "gate", 2])",
                                                             "[[1]]",
                                                             R"(["a", "b"])",
                                                             R"({"n": 1})",
                                                             R"({"message": 1})",
                                                             R"({"do": "perish"})",
                                                             R"({"do": "swap"})",
                                                             R"({"do": "split"})",
                                                             R"({"do": "dash"})",
                                                             R"({"do": "morph", "monster": "brute"})",
                                                             R"({"do": "damage", "amount": 999, "radius": 8})"});
    const script::Library& library = programs::game_library();
    Dice dice{number_from_environment("ARKANUM_SCRIPT_SEED", 2026)};
    std::string script = "on damage fighter\nreturn 0\nendon\non verb go\nn = number(words)\nscreen(\"\", 4, 4)\n";
    int calls = 0;
    for (std::size_t index = script::Library{}.size(); index < library.size(); ++index) {
        const script::Builtin& builtin = library[index];
        for (int attempt = 0; attempt < 12 && builtin.name != "win" && builtin.name != "sleep"; ++attempt) {
            script += "if n = " + std::to_string(calls++) + " then " + std::string{builtin.name} + '(';
            const int count = dice.between(static_cast<int>(builtin.fewest), count_of(builtin.parameters));
            for (int i = 0; i < count; ++i) {
                std::string_view value = dice.pick(values);
                while ((type_of(value) & builtin.parameter(static_cast<std::size_t>(i)).types) == 0)
                    value = dice.pick(values);
                // It is passed on, so that the checks before play cannot refuse it.
                script.append(i == 0 ? "as_is(" : ", as_is(").append(value) += ')';
            }
            script += ")\n";
            if (builtin.parameters.empty()) break;
        }
    }
    Stage stage{script + "endon\nfun as_is(value)\nreturn value\nendfun"};
    for (int call = 0; call < calls && !stage.run.has_ended(); ++call) {
        if (call % 8 == 0) stage.play("do go " + std::to_string(call));
        else REQUIRE(stage.run.play({hero_actor(0), action::Verb{"go", std::to_string(call)}}).accepted());
    }
    CHECK(stage.run.commands() == calls);
}

}  // namespace ark::test
