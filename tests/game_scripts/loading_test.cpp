#include "content/load/packs/archive.hpp"
#include "game_scripts/stage.hpp"

namespace ark::test {
namespace {

std::string problems_of(const std::vector<PackSource::File>& files) {
    Problems problems;
    load_packs(builtin_library(), {pack_with(files)}, {}, problems);
    return describe(problems);
}

std::string check_of(const std::string& script, const std::string& toml = {}) {
    return describe(check_pack(builtin_library(), pack_with(stage_files(script, toml)), {}).problems);
}

}  // namespace

TEST_CASE("all mistakes of a script come at once, each with its line, a caret and what was meant") {
    CHECK(problems_of(stage_files("on tlak goblin\n  give(\"daggre\")\n  sya(hreo)\nendon")) ==
          R"(trial/main.ark:1:4: unknown event "tlak"; did you mean "talk"?
  on tlak goblin
     ^
trial/main.ark:2:8: unknown item "daggre"; did you mean "dagger"?
    give("daggre")
         ^
trial/main.ark:3:3: unknown function "sya"; did you mean "say"?
    sya(hreo)
    ^
trial/main.ark:3:7: unknown variable "hreo"; did you mean "hero"?
    sya(hreo)
        ^
)");
}

TEST_CASE("what can be known to be wrong keeps a pack from loading") {
    for (const auto& [script, problem] : std::to_array<std::pair<std::string, std::string>>({
             {"on talk gobln\nendon",
              R"(1:9: "on talk" needs a monster or status, and "gobln" is none; did you mean "goblin"?)"},
             {"on talk\nendon", R"(1:4: "on talk" needs the id of a monster or status after it)"},
             {"on turn fire\nendon\non turn yard, bars\nendon\non look post\nendon",
              R"(5:9: "post" is several things; write spot.post or place.post)"},
             {"on hit dart\nendon", "1:8: this item cannot be worn"},
             {"on turn in celar\nendon", R"(1:12: unknown place "celar"; did you mean "cellar"?)"},
             {"on verb\nendon", "1:4: a verb needs its word"},
             {"on verb \"sit down\"\nendon", "1:9: a verb is one word"},
             {"on turn\non wait\nendon", R"(1:1: this "on" has no "endon")"},
             {"on turn\nendfun", R"(2:1: this ends "on", so it must be "endon")"},
             {"endon", R"(1:1: this "endon" has no "on")"},
             {"say(1)", R"(1:1: "say" needs a game, so it belongs in a hook)"},
             {"a = [1][2]", "1:8: "},
             {"while true\nwend", "out of fuel"},
             {"on mind goblin\nroll(1, 2)\nendon", R"(2:1: "on mind" must be pure, so it cannot call "roll")"},
             {"n = 0\non price\nglobal n\nn = 1\nendon",
              R"(4:1: "on price" must be pure, so it cannot change the global "n")"},
             {"on mind goblin\nf()\nendon\nfun f()\nx = turn()\nendfun", R"(5:5: "turn" cannot be called by a mind)"},
             {"on generate cellar\nspawn(\"goblin\", 1)\nendon",
              R"(2:1: "spawn" cannot be called while a level is generated)"},
             {"on verb x\nprint cell\nendon", R"(2:7: unknown variable "cell")"},
             {"on turn\nset_flag(\"lit\")\nendon", R"(2:10: unknown flag "lit"; declare it with [flag.lit])"},
             {"on turn\nopen(\"gaet\")\nendon", R"(2:6: unknown spot or monster "gaet"; did you mean "gate"?)"},
             {"on turn\ndraw(0, 0, 1, \"ambre\")\nendon", R"(2:15: unknown colour "ambre"; did you mean "amber"?)"},
             {"on turn\nif kind(me) = \"gobiln\" then say(1)\nendon", R"(2:15: unknown monster "gobiln")"},
             {"on damage\nif element <> \"fier\" then return 0\nendon", R"(2:15: unknown element "fier")"},
             {"on turn\neffect({\"do\": \"psuh\"})\nendon", R"(2:15: unknown value "psuh"; did you mean "push"?)"},
             {"on turn\neffect({\"do\": \"afflict\", \"status\": \"bled\", \"turns\": me})\nendon",
              R"(2:36: unknown status "bled")"},
             {"on turn\neffect({\"do\": \"afflict\", \"status\": \"bleed\"})\nendon", R"(2:8: missing key "turns")"},
             {"on turn\ncall(\"rign\")\nendon\nfun ring()\nendfun",
              R"(2:6: no .ark file has a function "rign"; did you mean "ring"?)"},
             {"on turn\nwin(\"You win.\")\nendon", "2:5: an ending is the key of a message"},
         })) {
        const std::string problems = problems_of(stage_files(script, "[place.post]\nlike = 'cellar'"));
        INFO(script << "\n" << problems);
        CHECK(problems.find(problem) != std::string::npos);
        CHECK(std::ranges::count(problems, '^') == 1);
    }
}

TEST_CASE("hooks have their limits") {
    const auto repeated = [](std::string_view hook, int times) {
        std::string script;
        for (int i = 0; i < times; ++i) script.append(hook) += "\nendon\n";
        return problems_of(stage_files(script));
    };
    CHECK(repeated("on damage", 16).empty());
    CHECK(repeated("on damage", 17).starts_with("trial/main.ark:33:4: one subject may have 16 such hooks"));
    CHECK(repeated("on turn", 2000).find("there may be 16384 hooks") != std::string::npos);
}

TEST_CASE("a call from TOML names one function that the game can call") {
    const auto problem_with = [](const std::string& function) {
        std::vector<PackSource::File> files = stage_files("fun ring()\nendfun\nfun add(a, b)\nendfun",
                                                          "[script.s]\neffects = [{ do = 'call'" + function + " }]");
        files.push_back({"bell.ark", "fun ring()\nendfun"});
        return problems_of(files);
    };
    CHECK(problem_with(", function = 'bell.ring'").empty());
    CHECK(problem_with(", function = 'ring'") ==
          "trial/more.toml:2:38: \"ring\" is in both trial/bell.ark and trial/main.ark; put the file's name and a dot "
          "before it\n");
    CHECK(problem_with(", function = 'add'").find("can only be hero, me, other") != std::string::npos);
    CHECK(problem_with(", function = 'ell.ring'").find("no .ark file has a function") != std::string::npos);
    CHECK(problem_with("").find("a call needs a \"function\"") != std::string::npos);
}

TEST_CASE("check finds a message that no language has, and takes what scripts name for used") {
    const std::string uses =
        "on generate cellar\nendon\non use goblin\ntalk(\"greeting\")\ntravel(\"cellar\")\nset_flag(\"lit\")\n";
    const std::string toml =
        "[flag.lit]\n[quest.q]\ndone = { has = ['bell_rung'] }\nstages = [{ when = { has = ['lit'] }, text = "
        "'trial.greeting' }]";
    CHECK(check_of(uses + "say(\"trial.greeting\")\nsay(\"Well.\")\nendon", toml).empty());
    CHECK(check_of(uses + "say(\"trial.greting\")\nendon", toml) ==
          "trial/main.ark:7:5: no language has the message \"trial.greting\"; did you mean \"trial.greeting\"?\n");
    CHECK(check_of("", toml).find("unreachable place \"cellar\"") != std::string::npos);
}

TEST_CASE("scripts are part of the fingerprints and of the kept sources, whatever their line ends and names") {
    const auto library_with = [](const std::string& text) { return with_files({{"папка/Игра.ARK", text}}); };
    const Library library = library_with("on wait\nsay(1)\nendon\n");
    CHECK(library_with("\xef\xbb\xbfon wait\r\nsay(1)\r\nendon\r\n").content.fingerprint ==
          library.content.fingerprint);
    CHECK(library_with("on wait\nsay(2)\nendon\n").content.fingerprint != library.content.fingerprint);

    Problems problems;
    const auto kept =
        load_sources(read_archive(archive_of(library)).value_or(PackSources{}), builtin_library(), problems);
    REQUIRE(kept.has_value());
    CHECK(kept.value_or(Library{}).content.fingerprint == library.content.fingerprint);
}

TEST_CASE("a script changes the rules of a run only if that run can meet it") {
    const auto rules_with = [](const std::string& script, const std::string& toml = {}) {
        return rules_fingerprint(with_script(script, toml).content, {"college", {"fighter"}});
    };
    const std::string imp = "[monster.trial_imp]\nlike = 'goblin'\n";
    const auto usual = rules_fingerprint(core(), {"college", {"fighter"}});
    CHECK(rules_with("on mind trial_imp\nendon\non hit trial_imp\nendon", imp) == usual);
    for (const char* hook : {"on mind goblin\nendon", "on verb x\nendon", "on turn\nendon", "on price\nendon"})
        CHECK(rules_with(hook) != usual);
    const std::string summons = "on wait\nspawn(\"trial_imp\", hero)\nendon";
    CHECK(rules_with(summons, imp) != rules_with(summons, imp + "health = 99"));
}

TEST_CASE("a baked script is compiled when it is first called, and not before") {
    const std::string bytes = bake(with_files(stage_files("on verb go\nsay(1)\nendon")));
    const Library library = unbake(bytes);
    run::Run run{library.content, setup_of(0, library.content)};
    const auto is_compiled = [](const ProgramDef& def) { return def.compiled.shared->program != nullptr; };
    REQUIRE(run.play({hero_actor(0), action::Wait{}}).accepted());
    CHECK(run.view().risk() == 0);
    CHECK(run.view().verbs().size() == 1);
    CHECK(std::ranges::none_of(library.content.programs.files, is_compiled));
    CHECK(save_of(run).find("\"scripts\"") == std::string::npos);
    REQUIRE(run.play({hero_actor(0), action::Verb{"go"}}).accepted());
    CHECK(std::holds_alternative<event::ScriptSaid>(run.events().front().what));
}

}  // namespace ark::test
