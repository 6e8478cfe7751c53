#include "run/recording_lines.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "rules/rules.hpp"
#include "run/lines.hpp"

namespace ark::run {

Edition edition_of(const Content& content) { return {rules::version, content.fingerprint}; }

std::string edition_line(const Edition& edition) {
    return fmt::format("# rules {} content {}\n", edition.rules, hash_text(edition.content));
}

std::string checkpoint_line(const Checkpoint& checkpoint) {
    return fmt::format("# checkpoint {} turn {} hash {}\n", checkpoint.commands, checkpoint.turn,
                       hash_text(checkpoint.hash));
}

std::string opening_lines(const Content& content, const Setup& setup, std::optional<std::string_view> scenario) {
    std::string text = "# Arkanum recording\n" + edition_line(edition_of(content));
    for (const PackName& pack : content.packs) text += fmt::format("# pack {} {}\n", pack.id, pack.version);
    if (scenario)
        for (Lines lines(*scenario); lines.advance();) text += fmt::format("# | {}\n", lines.raw());

    // `--scenario` skips the title screen, so there its lines are only comments.
    const std::string_view lead = scenario ? "# > " : "";
    text += fmt::format("{0}new\n{0}campaign {1}\n{0}seed {2}\n", lead, content[setup.campaign].key, setup.seed);
    for (const HeroSetup& hero : setup.heroes) {
        if (&hero != &setup.heroes.front()) text += fmt::format("{}join\n", lead);
        text += fmt::format("{0}class {1}\n{0}name {2}\n", lead, content[hero.class_].key, hero.name);
    }
    return text + fmt::format("{}start\n", lead);
}

void append_line(std::string& text, const Content& content, const Tape::Entry& entry) {
    if (const auto* action = std::get_if<Action>(&entry)) text.append(canonical_line(content, *action)).append("!\n");
    else text += checkpoint_line(std::get<Checkpoint>(entry));
}

}  // namespace ark::run
