#include "content/load/lint/lint.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/checks/validate.hpp"
#include "content/programs/compiled.hpp"

namespace ark {
namespace {

bool is_new(const Draft& draft, const std::string& name) {
    const auto info = draft.definitions.find(name);
    return info != draft.definitions.end() && info->second.is_new;
}

bool is_of_kind(std::string_view name, std::string_view table) { return name.substr(0, name.find('.')) == table; }

// Whether play gets to it only by way of another definition.
bool must_be_reached(const Draft& draft, const std::string& name) {
    return is_new(draft, name) && (is_of_kind(name, PlaceDef::table) || is_of_kind(name, DialogueDef::table) ||
                                   is_of_kind(name, SpotDef::table) || is_of_kind(name, ScriptDef::table));
}

void lint_reach(Draft& draft) {
    std::multimap<std::string_view, std::string> leads_to;
    std::vector<std::string> frontier;
    // A spot that is never drawn has its own message, and what it leads to needs none.
    const Content& content = draft.library.content;
    const std::set<SpotId> drawn = drawn_spots(content);
    for (const SpotId spot : content.spots.by_key)
        if (!drawn.contains(spot)) frontier.push_back(full_name(SpotDef::table, content[spot].key));
    for (const Mention& mention : draft.findings.mentions) {
        // Naming a spot as an address does not put it on any map.
        if (mention.field == "at" || mention.field == "arrive") continue;
        std::string target = full_name(mention.table, mention.key);
        if (must_be_reached(draft, mention.owner)) leads_to.emplace(mention.owner, std::move(target));
        else frontier.push_back(std::move(target));
    }
    std::set<std::string, std::less<>> reached;
    while (!frontier.empty()) {
        const auto [name, is_first] = reached.insert(std::move(frontier.back()));
        frontier.pop_back();
        if (!is_first) continue;
        for (auto [edge, end] = leads_to.equal_range(*name); edge != end; ++edge) frontier.push_back(edge->second);
    }
    for (const auto& [name, info] : draft.definitions) {
        if (!info.is_new || reached.contains(name)) continue;
        const std::string key = in_quotes(name.substr(name.find('.') + 1));
        const Location at = info.declarations.front().location();
        if (is_of_kind(name, PlaceDef::table))
            draft.complain(
                at, "unreachable place " + key + ": no exit, stairs or effect leads there from a campaign's start");
        else if (is_of_kind(name, DialogueDef::table))
            draft.complain(at, "unreachable dialogue " + key + ": no creature, effect or reachable answer leads to it");
    }
}

void lint_flags(Draft& draft) {
    std::set<std::string, std::less<>> raised = draft.findings.raised_flags;
    for (const Mention& mention : draft.findings.mentions)
        if (mention.table == FlagDef::table && mention.field == "once") raised.insert(mention.key);
    for (const Mention& mention : draft.findings.mentions) {
        const bool is_test = mention.table == FlagDef::table && (mention.field == "has" || mention.field == "lacks");
        if (is_test && !raised.contains(mention.key) && is_new(draft, full_name(mention.table, mention.key)))
            draft.complain(mention.at, "flag " + in_quotes(mention.key) + " is tested but never set");
    }
}

void lint_texts(Draft& draft) {
    constexpr int max_hints = 50;
    const Library& library = draft.library;
    std::vector<std::string_view> keys;
    int hints = 0;
    for (const Mention& mention : draft.findings.mentions) {
        if (mention.table != Mention::message || library.message(core_language, mention.key)) continue;
        if (keys.empty())
            for (const Catalogue& catalogue : library.catalogues)
                for (std::size_t i = 0; i < catalogue.size(); ++i) keys.push_back(catalogue[i].key);
        const std::string hint = ++hints <= max_hints ? did_you_mean(mention.key, keys) : "";
        draft.complain(mention.at, "no language has the message " + in_quotes(mention.key) + hint);
    }
}

// The first script that this one runs at once, come what may.
std::optional<ScriptId> surely_runs(const ScriptDef& script, std::size_t& effect) {
    while (!script.when && effect < script.effects.size()) {
        const Effect& one = script.effects[effect++];
        const auto* run = std::get_if<effect::RunScript>(&one.do_);
        if (run != nullptr && run->script.is_set() && run->after == 0 && !one.when && !one.at && one.chance == 100)
            return run->script;
    }
    return std::nullopt;
}

void lint_script_cycles(Draft& draft) {
    enum class Seen : std::uint8_t { not_yet, on_path, done };
    struct Frame {
        std::size_t script = 0;
        std::size_t effect = 0;
    };
    const std::vector<ScriptDef>& scripts = draft.library.content.scripts.rows;
    std::vector<Seen> seen(scripts.size());
    for (std::size_t first = 0; first < scripts.size(); ++first) {
        std::vector<Frame> path;
        if (seen[first] == Seen::not_yet) path.push_back({first});
        while (!path.empty()) {
            const std::size_t current = path.back().script;
            const auto next = surely_runs(scripts[current], path.back().effect);
            seen[current] = next ? Seen::on_path : Seen::done;
            if (!next) path.pop_back();
            else if (seen[next->index] == Seen::not_yet) path.push_back({next->index});
            else if (seen[next->index] == Seen::on_path)
                subject_named(draft, full_name(ScriptDef::table, scripts[current].key))
                    .complain("effects", fmt::format("cycle of scripts: running \"{}\" always leads back here; give it "
                                                     "a \"when\" or an \"after\"",
                                                     scripts[next->index].key));
        }
    }
}

void lint_campaigns(Draft& draft) {
    const Content& content = draft.library.content;
    for (const CampaignId id : content.campaigns.by_key) {
        const std::string name = full_name(CampaignDef::table, content[id].key);
        if (id == content.tuning.campaign || id == content.tuning.scenario_campaign) continue;
        if (is_new(draft, name) && is_own(draft, draft.library.origins.at(name)))
            draft.complain(
                draft.library.origins.at(name),
                fmt::format(R"(campaign "{0}" is never played: pack.toml must say campaign = "{0}")", content[id].key));
    }
}

// They may open any way, so nothing can be called unreachable. The built-in ones are never needed to go on.
bool has_scripts_of_packs(const Content& content) {
    return !std::ranges::all_of(content.programs.files, programs::is_builtin);
}

}  // namespace

bool is_own(const Draft& draft, const Location& at) {
    const std::string_view manifest = draft.manifest.file;
    return at.file.starts_with(manifest.substr(0, manifest.rfind('/') + 1));
}

bool is_own(const Draft& draft, const std::string& definition) {
    const auto info = draft.definitions.find(definition);
    return info != draft.definitions.end() && !info->second.declarations.empty() &&
           is_own(draft, info->second.declarations.back().location());
}

Location where_named(const Draft& draft, const std::string& owner, std::string_view table, std::string_view key,
                     std::initializer_list<std::string_view> fields) {
    for (const Mention& mention : draft.findings.mentions)
        if (mention.owner == owner && mention.table == table && mention.key == key && contains(fields, mention.field))
            return mention.at;
    return draft.definitions.at(owner).declarations.back().location();
}

void lint(Draft& draft) {
    const Problems& problems = draft.findings.problems;
    // What could not be read may be just what these would miss.
    if (problems.empty()) {
        lint_campaigns(draft);
        lint_undrawn_spots(draft);
    }
    lint_reach(draft);
    lint_maps(draft);
    lint_definitions(draft);
    lint_flags(draft);
    lint_script_cycles(draft);
    if (problems.empty() && !has_scripts_of_packs(draft.library.content)) lint_progress(draft);
    lint_texts(draft);
    lint_assets(draft);
}

}  // namespace ark
