#include "run/recording_lines.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/strings.hpp"
#include "rules/rules.hpp"
#include "run/author/head_start.hpp"
#include "run/opening.hpp"

namespace ark::run {

GameVersion version_of(const Content& content) { return {rules::version, content.fingerprint}; }

std::string version_line(const GameVersion& version) {
    return fmt::format("# rules {} content {}\n", version.rules, hash_text(version.content));
}

std::string checkpoint_line(const Checkpoint& checkpoint) {
    return fmt::format("# checkpoint {} turn {} hash {}\n", checkpoint.commands, checkpoint.turn,
                       hash_text(checkpoint.hash));
}

std::string opening_lines(const Content& content, const Setup& setup, std::optional<std::string_view> scenario) {
    std::string text = fmt::format("{}\n{}", title_line, version_line(version_of(content)));
    for (const PackName& pack : content.packs) text += fmt::format("# pack {} {}\n", pack.id, pack.version);
    if (scenario)
        for (Lines lines(*scenario); lines.advance();) text += fmt::format("# | {}\n", lines.raw());

    // `--scenario` skips the title screen, so there its lines are only comments.
    const std::string_view lead = scenario ? "# > " : "";
    text += fmt::format("{0}new\n{0}campaign {1}\n{0}seed {2}\n", lead, content[setup.campaign].key, setup.seed);
    if (setup.rank > 0) text += fmt::format("{}rank {}\n", lead, setup.rank);
    if (setup.twist) text += fmt::format("{}twist {}\n", lead, content[*setup.twist].key);
    for (const HeroSetup& hero : setup.heroes) {
        if (&hero != &setup.heroes.front()) text += fmt::format("{}join\n", lead);
        text += fmt::format("{0}class {1}\n{0}name {2}\n", lead, content[hero.class_].key, hero.name);
    }
    for (const std::string& line : head_start_lines(content, setup.head_start))
        text += fmt::format("{}{}\n", lead, line);
    return text + fmt::format("{}start\n", lead);
}

std::string label_line(Label label) { return fmt::format("# {}\n", name_of(label)); }

std::string command_line(const Content& content, const Command& command) {
    std::string line = canonical_line(content, command.action);
    if (!command.name.empty()) line.append(" ").append(command.name);
    line.append("!\n");
    const bool is_plain = command.actor == hero_actor(0) && !changes_seat(command.action);
    return is_plain ? line : fmt::format("@{} {}", seat_of(command.actor) + 1, line);
}

std::string tidied(std::string_view line) {
    std::string tidy;
    for (line = trimmed(line); !line.empty();) {
        if (!tidy.empty()) tidy += ' ';
        tidy += ascii_lower(take_word(line));
    }
    return tidy;
}

std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trimmed(line.substr(word.size()));
    return word;
}

namespace {

template <class Number>
std::optional<Number> take_labelled(std::string_view& line, std::string_view label, int base = 10) {
    return take_word(line) == label ? number_in<Number>(take_word(line), base) : std::nullopt;
}

}  // namespace

std::optional<GameVersion> parse_version(std::string_view line) {
    take_word(line);
    const auto rules = take_labelled<int>(line, "rules");
    const auto content = take_labelled<std::uint64_t>(line, "content", 16);
    return rules && content ? std::optional{GameVersion{*rules, *content}} : std::nullopt;
}

std::optional<Checkpoint> parse_checkpoint(std::string_view line) {
    take_word(line);
    const auto commands = take_labelled<int>(line, "checkpoint");
    const auto turn = take_labelled<Turn>(line, "turn");
    const auto hash = take_labelled<std::uint64_t>(line, "hash", 16);
    return commands && turn && hash ? std::optional{Checkpoint{*commands, *turn, *hash}} : std::nullopt;
}

std::optional<Label> parse_label(std::string_view line) {
    return take_word(line) == "#" ? enum_named<Label>(line) : std::nullopt;
}

std::optional<Command> parse_command(const Content& content, std::string_view line) {
    if (!line.ends_with('!')) return std::nullopt;
    line.remove_suffix(1);
    const int hero = line.starts_with('@') ? number_in<int>(take_word(line).substr(1)).value_or(0) : 1;
    if (hero < 1 || hero > max_heroes) return std::nullopt;
    const ActorId actor = hero_actor(static_cast<std::size_t>(hero) - 1);
    std::optional<Action> action = parse_canonical(content, line);
    if (std::string_view words = line; !action) {
        // A player's own words keep their letter case.
        const std::string verb = tidied(take_word(words = trimmed(words)));
        action = parse_canonical(content, verb + ' ' + tidy_words(words));
    }
    if (!action) action = parse_canonical(content, tidied(line));
    if (action) return Command{actor, *action};
    if (tidied(take_word(line)) != action::Join::tag) return std::nullopt;
    const std::optional<ClassId> class_ = content.find<ClassDef>(tidied(take_word(line)));
    if (!class_ || !is_fit_name(line)) return std::nullopt;
    return Command{actor, action::Join{*class_}, std::string{line}};
}

}  // namespace ark::run
