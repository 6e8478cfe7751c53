#include "app/chosen_content.hpp"

#include <fmt/format.h>

#include "app/environment.hpp"
#include "app/output.hpp"
#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "content/load/toml/toml.hpp"
#include "ui/author/author_text.hpp"

namespace ark::app {

namespace {

std::vector<Pack> open_given(const std::vector<std::string>& pack_folders, Problems& problems) {
    std::vector<Pack> given;
    for (const std::string& folder : pack_folders)
        if (std::optional<Pack> pack = open_pack(folder, problems)) given.push_back(std::move(*pack));
    return given;
}

}  // namespace

Libraries open_libraries(const std::vector<std::string>& pack_folders) {
    Libraries libraries(builtin_library(), [](Problems& broken) {
        std::vector<std::string> shelves{shipped_packs_folder()};
        if (const std::optional<std::string> folder = data_folder()) shelves.push_back(*folder + "/packs");
        return find_packs(shelves, broken);
    });
    Problems problems;
    std::vector<Pack> given = open_given(pack_folders, problems);
    if (!problems.empty() || !libraries.start_with(std::move(given), problems)) throw FatalError(problems);
    return libraries;
}

std::optional<ScenarioFile> scenario_of(const Options& options, const Content& content) {
    if (!options.scenario) return std::nullopt;
    Problems problems;
    std::optional<std::string> source = read_source(*options.scenario, problems);
    if (!source) throw FatalError(problems);
    std::optional<Scenario> scenario = parse_scenario(content, *source, *options.scenario, problems);
    if (!scenario) throw FatalError(problems);
    return ScenarioFile{std::move(*scenario), std::move(*source)};
}

CampaignId campaign_of(const Options& options, const Content& content) {
    return options.scenario ? content.tuning.scenario_campaign : content.tuning.campaign;
}

std::optional<ClassId> class_of(const Options& options, const Content& content) {
    if (!options.class_key) return std::nullopt;
    std::string choices;
    for (const ClassId one : content[campaign_of(options, content)].classes) {
        if (content[one].key == *options.class_key) return one;
        choices += (choices.empty() ? "" : ", ") + content[one].key;
    }
    throw FatalError(Status::bad_options,
                     fmt::format("--class wants one of {}, not {}", choices, in_quotes(*options.class_key)));
}

HeadStart head_start_of(const Options& options, const Library& library) {
    HeadStart head_start;
    for (const auto& [part, words] : options.head_start)
        if (const std::optional<run::HeadStartSlip> slip = run::add_to(head_start, library.content, part, words))
            throw FatalError(Status::bad_options,
                             fmt::format("--{}: {}", name_of(part), ui::explain({library, core_language}, *slip)));
    return head_start;
}

ui::EditedFiles files_of(const Options& options) {
    ui::EditedFiles files;
    files.packs = open_given(options.packs, files.problems);
    files.scenario_name = options.scenario.value_or("");
    if (options.scenario) files.scenario = read_source(*options.scenario, files.problems).value_or("");
    return files;
}

int rank_of(const Options& options, const Content& content) {
    const int highest = count_of(content[campaign_of(options, content)].ranks);
    const int rank = options.rank.value_or(0);
    if (rank <= highest) return rank;
    throw FatalError(Status::bad_options, highest == 0 ? "--rank wants 0, as what is played has no ranks"
                                                       : fmt::format("--rank wants 0 to {}, not {}", highest, rank));
}

}  // namespace ark::app
