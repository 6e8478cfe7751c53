#include "run/opening.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/json_writer.hpp"
#include "base/lists.hpp"
#include "base/strings.hpp"
#include "content/load/load.hpp"
#include "run/author/head_start.hpp"
#include "run/limits.hpp"

namespace ark::run {

namespace {

// The one that piped input gets, so that a file without a `seed` line replays as it pipes.
constexpr std::uint32_t unstated_seed = 2026;

constexpr std::string_view scenario_lead = "# |";
constexpr std::string_view title_lead = "# >";

// The title screen, as far as a recording uses it.
class OpeningReader {
public:
    explicit OpeningReader(const Content& content) : content_(&content) {
        opening_.setup = {content.tuning.campaign, unstated_seed, {unnamed_hero()}};
    }

    bool has_started() const { return started_; }

    MaybeError read(std::string_view line) {
        if (line.starts_with(scenario_lead)) {
            line.remove_prefix(std::min(line.size(), scenario_lead.size() + 1));
            scenario_.append(line).push_back('\n');
            return std::nullopt;
        }
        line = trimmed(line);
        if (line.starts_with(title_lead) && !scenario_.empty()) return obey(trimmed(line.substr(title_lead.size())));
        if (!line.starts_with('#')) return line.empty() ? std::nullopt : obey(line);

        return tidied(line) == gap_line ? MaybeError{Error{ErrorCode::gap}} : std::nullopt;
    }

    Result<Opening> finish(std::size_t end, std::string_view other_scenario) {
        if (!scenario_.empty() && !other_scenario.empty()) scenario_ = other_scenario;
        opening_.end = end;
        for (HeroSetup& hero : opening_.setup.heroes)
            if (!hero.class_.is_set()) hero.class_ = (*content_)[opening_.setup.campaign].classes.front();
        if (scenario_.empty() == (opening_.setup.campaign == content_->tuning.scenario_campaign))
            return Error{ErrorCode::not_a_recording};
        if (opening_.setup.rank > count_of((*content_)[opening_.setup.campaign].ranks))
            return Error{ErrorCode::unknown_key, fmt::format("rank {}", opening_.setup.rank)};
        if (!scenario_.empty()) {
            Problems problems;
            opening_.scenario = parse_scenario(*content_, scenario_, "scenario", problems);
            if (!opening_.scenario) return Error{ErrorCode::bad_line, as_detail(describe(problems.front()))};
        }
        opening_.scenario_source = std::move(scenario_);
        return std::move(opening_);
    }

private:
    HeroSetup unnamed_hero() const { return {content_->tuning.hero_name, {}}; }

    template <class Def>
    MaybeError choose(Id<Def>& id, std::string_view key) const {
        const auto found = content_->find<Def>(tidied(key));
        if (!found) return Error{ErrorCode::unknown_key, as_detail(fmt::format("{}.{}", Def::table, key))};
        id = *found;
        return std::nullopt;
    }

    MaybeError add_head_start(HeadStartPart part, std::string_view words, std::string_view line) {
        const std::optional<HeadStartSlip> slip = add_to(opening_.setup.head_start, *content_, part, words);
        if (slip && slip->fault == HeadStartFault::unknown)
            return Error{ErrorCode::unknown_key, fmt::format("{}.{}", slip->table, slip->key)};
        if (slip || (part == HeadStartPart::at && !scenario_.empty()))
            return Error{ErrorCode::bad_line, as_detail(line)};
        return std::nullopt;
    }

    MaybeError obey(std::string_view line) {
        std::string_view rest = line;
        const std::string word = tidied(take_word(rest));
        Setup& setup = opening_.setup;
        if (!std::exchange(begun_, true))
            return word == "new" && rest.empty() ? MaybeError{} : Error{ErrorCode::not_a_recording};
        if (word == "campaign") return choose(setup.campaign, rest);
        if (word == "class") return choose(setup.heroes.back().class_, rest);
        if (word == "twist") return choose(setup.twist.emplace(), rest);
        if (const auto part = enum_named<HeadStartPart>(word)) return add_head_start(*part, rest, line);

        if (const auto seed = number_in<std::uint32_t>(rest); word == "seed" && seed) setup.seed = *seed;
        else if (const auto rank = number_in<std::uint16_t>(rest); word == "rank" && rank) setup.rank = *rank;
        else if (word == "name" && is_fit_name(rest)) setup.heroes.back().name = rest;
        else if (word == "join" && rest.empty() && count_of(setup.heroes) < max_heroes)
            setup.heroes.push_back(unnamed_hero());
        else if (word == "start" && rest.empty()) started_ = true;
        else return Error{ErrorCode::bad_line, as_detail(line)};
        return std::nullopt;
    }

    const Content* content_;
    Opening opening_;
    std::string scenario_;
    bool begun_ = false;
    bool started_ = false;
};

}  // namespace

Result<Opening> read_opening(const Content& content, std::string_view text, std::string_view scenario) {
    if (without_bom(text).empty()) return Error{ErrorCode::empty};
    // UTF-16 has a zero byte in its first character, mark or no mark.
    if (text.substr(0, 4).find('\0') != std::string_view::npos) return Error{ErrorCode::not_utf8};

    OpeningReader reader(content);
    for (Lines lines(text); lines.advance();) {
        if (MaybeError failure = reader.read(lines.raw())) {
            failure->line = lines.number();
            return *failure;
        }
        if (reader.has_started()) return reader.finish(lines.end(), scenario);
    }
    return Error{ErrorCode::not_a_recording};
}

MadeWith made_with(std::string_view recording) {
    MadeWith made;
    for (Lines lines(recording); lines.advance();) {
        std::string_view line = trimmed(lines.raw());
        const std::string comment = tidied(line);
        if (line.empty()) continue;
        // A scenario's recording has comments alone up to its `start`.
        if (!line.starts_with('#') || line.starts_with(title_lead) || comment == gap_line) break;
        if (!made.version) made.version = parse_version(comment);
        if (take_word(line) != "#" || tidied(take_word(line)) != "pack") continue;
        const std::string id = tidied(take_word(line));
        made.packs.push_back({id, std::string(line)});
    }
    return made;
}

MaybeError find_missing_pack(const Content& content, std::span<const PackName> packs) {
    for (const PackName& pack : packs)
        if (!content.has_pack(pack.id)) return Error{ErrorCode::missing_pack, as_detail(pack.id)};
    return std::nullopt;
}

bool is_fit_name(std::string_view name) {
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
    if (name.empty() || name.size() > max_name_bytes || std::any_of(name.begin(), name.end(), is_control)) return false;
    std::string quoted;
    JsonWriter(quoted).text(name);
    return nlohmann::json::accept(quoted);
}

}  // namespace ark::run
