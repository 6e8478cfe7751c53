#pragma once

#include <map>

#include "app/options.hpp"
#include "content/library.hpp"
#include "content/load/packs/pack.hpp"

namespace ark::app {

// The content that the options ask for, and what installed packs can add to it.
class Libraries {
public:
    explicit Libraries(const std::vector<std::string>& pack_folders);

    const Library& first() const { return *first_; }

    // The shipped packs and the player's own. They are looked for on the first call.
    const std::vector<Pack>& installed();
    // Those among them that could not be opened.
    const Problems& broken() const { return broken_; }

    // The first library with these packs added, or why there is none.
    std::variant<const Library*, std::string> with(std::vector<std::string> ids);
    // For the packs that a file names. One that is not installed is left for the file's reader to report.
    const Library& for_file(const std::vector<PackName>& packs);

private:
    std::vector<Pack> given_;
    std::optional<std::vector<Pack>> installed_;
    Problems broken_;
    std::map<std::vector<std::string>, Library> loaded_;
    const Library* first_;
};

struct ScenarioFile {
    Scenario scenario;
    std::string source;
};

std::optional<ScenarioFile> scenario_of(const Options& options, const Content& content);
CampaignId campaign_of(const Options& options, const Content& content);
std::optional<ClassId> class_of(const Options& options, const Content& content);

}  // namespace ark::app
