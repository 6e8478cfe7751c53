#include "app/libraries.hpp"

#include <fmt/format.h>

#include "app/environment.hpp"
#include "app/output.hpp"
#include "base/lists.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "content/load/toml/spelling.hpp"
#include "content/load/toml/toml.hpp"

namespace ark::app {

Libraries::Libraries(const std::vector<std::string>& pack_folders) : first_(&builtin_library()) {
    if (pack_folders.empty()) return;
    Problems problems;
    for (const std::string& folder : pack_folders)
        if (std::optional<Pack> pack = open_pack(folder, problems)) given_.push_back(std::move(*pack));
    std::optional<Library> library =
        problems.empty() ? load_packs(builtin_library(), given_, installed(), problems) : std::nullopt;
    if (!library) throw FatalError(problems);
    first_ = &loaded_.emplace(std::vector<std::string>{}, std::move(*library)).first->second;
}

const std::vector<Pack>& Libraries::installed() {
    if (installed_) return *installed_;
    std::vector<std::string> shelves{shipped_packs_folder()};
    if (const std::optional<std::string> folder = data_folder()) shelves.push_back(*folder + "/packs");
    return installed_.emplace(find_packs(shelves, broken_));
}

std::variant<const Library*, std::string> Libraries::with(std::vector<std::string> ids) {
    std::erase_if(
        ids, [this](const std::string& id) { return find_by(first_->content.packs, &PackName::id, id) != nullptr; });
    if (ids.empty()) return first_;
    if (const auto known = loaded_.find(ids); known != loaded_.end()) return &known->second;

    std::vector<Pack> chosen = given_;
    for (const std::string& id : ids) {
        const Pack* pack = find_by(installed(), &Pack::id, id);
        if (pack == nullptr) return run::diagnostic({run::ErrorCode::missing_pack, run::as_detail(id)});
        if (find_by(chosen, &Pack::id, id) == nullptr) chosen.push_back(*pack);
    }
    Problems problems;
    std::optional<Library> library = load_packs(builtin_library(), chosen, installed(), problems);
    if (!library) return describe(problems.front());
    return &loaded_.emplace(std::move(ids), std::move(*library)).first->second;
}

const Library& Libraries::for_file(const std::vector<PackName>& packs) {
    std::vector<std::string> ids;
    for (const PackName& pack : packs)
        if (pack.id != core_pack && find_by(installed(), &Pack::id, pack.id) != nullptr) ids.push_back(pack.id);
    const auto library = with(std::move(ids));
    if (const auto* cause = std::get_if<std::string>(&library)) throw FatalError(Status::bad_file, *cause);
    return *std::get<const Library*>(library);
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

}  // namespace ark::app
