#pragma once

#include <array>

#include "content/packs.hpp"
#include "run/run.hpp"
#include "text/commands/parser.hpp"
#include "text/names.hpp"
#include "text/narration/narrator.hpp"
#include "text/narration/sentences.hpp"

namespace ark::test {

inline constexpr std::array<std::string_view, 4> languages{"bg", "de", "en", "es"};

inline std::string lines_of(const text::Messages& messages) {
    std::string lines;
    for (const text::Message& message : messages) lines += (lines.empty() ? "" : "\n") + message.text;
    return lines;
}

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// Words in which no message was missing: a key would show as two words with a dot between them.
inline bool is_worded(std::string_view text) {
    const auto is_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    for (std::size_t i = 1; i + 1 < text.size(); ++i)
        if (text[i] == '.' && is_letter(text[i - 1]) && is_letter(text[i + 1])) return false;
    return !text.empty() && text.find_first_of("{}*_") == std::string_view::npos && !mentions(text, "  ");
}

// The built-in content, and things whose numbers and names do not change with the game's balance.
inline const Library& workshop() {
    static const Library library = [] {
        Problems problems;
        const auto pack = open_pack(checkout + "/tests/text/workshop", problems);
        auto loaded = pack ? load_packs(builtin_library(), {*pack}, {}, problems) : std::nullopt;
        if (!loaded) throw std::runtime_error{describe(problems)};
        return std::move(*loaded);
    }();
    return library;
}

template <class Def>
Id<Def> id_of(std::string_view key) {
    const Id<Def> id = workshop().content.find<Def>(key).value_or(Id<Def>{});
    REQUIRE(id.is_set());
    return id;
}

inline run::Run run_of(const std::string& scenario_text) {
    const Content& content = workshop().content;
    Problems problems;
    const auto scenario = parse_scenario(content, scenario_text, "scenario", problems);
    if (!scenario) throw std::runtime_error{describe(problems)};
    return {content,
            {content.tuning.scenario_campaign, 1, {{"mira", id_of<ClassDef>("tester")}}},
            *scenario,
            scenario_text};
}

// A scenario, with a player who types at it in one language.
struct GameTable {
    run::Run run;
    text::Language language;
    text::Parser parser{language};
    View view = run.view();

    explicit GameTable(const std::string& scenario, std::string_view code = "en")
        : run(run_of(scenario)), language(workshop(), code) {}

    text::Request parse(std::string_view line, std::span<const text::Word> words = {}) {
        return parser.parse(line, {words, &view});
    }

    // The request in short: a canonical line for an action, else its kind and what it holds.
    std::string read(std::string_view line) {
        namespace request = text::request;
        const Content& content = view.content();
        return std::visit(
            Overloaded{[&](const request::Act& act) {
                           return canonical_line(content, act.action) +
                                  (act.times > 1 ? " x" + std::to_string(act.times) : "") + (act.exact ? "!" : "");
                       },
                       [&](const request::Aim& aim) {
                           return "AIM " + canonical_line(content, text::aimed_at(aim.action, {0, 0}));
                       },
                       [](const request::Pick& pick) { return "PICK " + std::string{pick.verb}; },
                       [](const request::Which& which) {
                           std::string lines = "WHICH";
                           for (const auto& candidate : which.candidates) lines += " [" + candidate.line + "]";
                           return lines;
                       },
                       [](const request::Unclear& unclear) { return "NO " + unclear.message; },
                       [](const request::RunToward& dash) { return "RUN " + std::string{name_of(dash.direction)}; },
                       [](const request::Travel& way) {
                           return way.goal ? "TRAVEL " + std::to_string(way.goal->x) + " " + std::to_string(way.goal->y)
                                           : "TRAVEL stairs";
                       },
                       [&](const request::Examine& look) { return lines_of(text::look(language, view, look.what)); },
                       [](const request::Tell& tell) { return lines_of(tell.lines); },
                       [](const request::Number& number) { return "NUMBER " + std::to_string(number.number); },
                       [](const request::Explore&) { return std::string{"EXPLORE"}; },
                       [](const request::Rest&) { return std::string{"REST"}; },
                       [](const request::Fight&) { return std::string{"FIGHT"}; },
                       [](const request::Skip&) { return std::string{"SKIP"}; },
                       [](const request::Screen& screen) { return "SCREEN " + std::string{screen.id}; }},
            parse(line));
    }

    // What the player is told of playing the line.
    std::string play(std::string_view line) {
        const Action action = std::get<text::request::Act>(parse(line)).action;
        const Verdict verdict = run.play({view.hero_id(), action});
        return verdict.refusal ? text::explain(language, view, action, *verdict.refusal) : told(run.events());
    }

    std::string told(std::span<const Event> events) const {
        text::Messages messages;
        text::tell(language, view, events, messages);
        return lines_of(messages);
    }
};

}  // namespace ark::test
