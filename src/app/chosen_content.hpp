#pragma once

#include <map>

#include "app/options.hpp"
#include "content/libraries.hpp"

// The content, scenario, campaign and class that the options ask for.
namespace ark::app {

// The built-in content with these packs, and the packs that are installed. Throws a FatalError for a bad one.
Libraries open_libraries(const std::vector<std::string>& pack_folders);

struct ScenarioFile {
    Scenario scenario;
    std::string source;
};

std::optional<ScenarioFile> scenario_of(const Options& options, const Content& content);
CampaignId campaign_of(const Options& options, const Content& content);
std::optional<ClassId> class_of(const Options& options, const Content& content);
HeadStart head_start_of(const Options& options, const Library& library);
// The packs and the scenario, as they are now.
ui::EditedFiles files_of(const Options& options);
int rank_of(const Options& options, const Content& content);

}  // namespace ark::app
