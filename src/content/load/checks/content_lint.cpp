#include "content/load/checks/content_lint.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"
#include "content/load/toml/spelling.hpp"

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

bool is_drawn_in(const Content& content, SpotId spot, const Sketch& sketch) {
    for (const std::vector<Legend>* legend : {&sketch.legend, &content.tuning.legend})
        for (const Legend& entry : *legend)
            for (const std::string& row : sketch.map.rows)
                if (entry.spot == spot && contains(row, static_cast<char>(entry.glyph.code))) return true;
    return false;
}

void lint_arrivals(Draft& draft) {
    const Content& content = draft.library.content;
    for (const SpotDef& spot : content.spots.rows) {
        if (!spot.exit || !spot.exit->arrive) continue;
        const PlaceDef& place = content[spot.exit->to];
        if (!place.sketch.map.rows.empty() && !is_drawn_in(content, *spot.exit->arrive, place.sketch))
            subject_named(draft, full_name(SpotDef::table, spot.key))
                .complain("exit", fmt::format(R"(the map of place "{}" has no spot "{}" to arrive at)", place.key,
                                              content[*spot.exit->arrive].key));
    }
}

}  // namespace

void lint(Draft& draft) {
    lint_reach(draft);
    lint_arrivals(draft);
    lint_flags(draft);
    lint_texts(draft);
    lint_script_cycles(draft);
}

}  // namespace ark
