#include "server/campaigns.hpp"

#include "app/environment.hpp"
#include "app/output.hpp"
#include "content/load/packs/zipped_pack.hpp"

namespace ark::server {
namespace {

constexpr std::size_t uploads_kept_loaded = 8;

void lay_over(std::vector<Pack>& packs, Pack pack) {
    std::erase_if(packs, [&](const Pack& other) { return other.id == pack.id; });
    packs.push_back(std::move(pack));
}

std::vector<Pack> packs_to_offer(const std::vector<std::string>& folders) {
    Problems problems;
    std::vector<Pack> packs = shipped_packs();
    for (const std::string& folder : folders) {
        std::optional<Pack> pack = open_pack(folder, problems);
        if (!pack) continue;
        if (!pack->campaign) throw app::FatalError(app::Status::bad_file, folder + " names no campaign to offer");
        lay_over(packs, std::move(*pack));
    }
    if (!problems.empty()) throw app::FatalError(problems);
    return packs;
}

const Library& library_with(Shelf& shelf, const Pack& pack) {
    Problems problems;
    const Library* library = shelf.libraries().with(std::array{PackName{pack.id, pack.version}}, problems);
    if (library == nullptr) throw app::FatalError(problems);
    return *library;
}

// The server shows no pictures, and need not hold them.
Pack without_assets(Pack pack, Problems& problems) {
    std::vector<PackSource::File> files;
    for (const std::string& name : source_names(*pack.files, problems))
        files.push_back({name, pack.files->read(name, max_folder_bytes, problems).value_or("")});
    pack.files = files_in_memory(pack.folder, std::move(files));
    return pack;
}

}  // namespace

std::vector<Pack> shipped_packs() {
    Problems problems;
    std::vector<Pack> packs = find_packs({app::shipped_packs_folder()}, problems);
    if (!problems.empty()) throw app::FatalError(problems);
    return packs;
}

Campaigns::Campaigns(const std::vector<std::string>& pack_folders, Database& database) : database_(&database) {
    const auto shelf = std::make_shared<Shelf>("", packs_to_offer(pack_folders), database);
    offers_.push_back({shelf, &shelf->libraries().builtin()});
    for (const Pack& pack : shelf->libraries().installed()) {
        if (!pack.campaign) continue;
        const Library& library = library_with(*shelf, pack);
        if (find(*pack.campaign))
            throw app::FatalError(app::Status::bad_file, pack.folder + " names a campaign that is offered already");
        offers_.push_back({shelf, &library});
    }
}

std::optional<Campaigns::Offer> Campaigns::find(std::string_view key) const {
    const auto found = std::ranges::find_if(offers_, [key](const Offer& one) { return one.definition().key == key; });
    return found != offers_.end() ? std::optional{*found} : std::nullopt;
}

std::optional<Campaigns::Offer> Campaigns::find_upload(const std::string& id) {
    if (!database_->reader().number("SELECT 1 FROM uploads WHERE id = ?", id)) return std::nullopt;
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.shelf.expired(); });
    if (const auto known = uploads_.find(id); known != uploads_.end())
        return Offer{known->second.shelf.lock(), known->second.library, id};

    Problems problems;
    std::optional<Pack> pack;
    database_->reader().each(
        "SELECT zip FROM uploads WHERE id = ?",
        [&](const Statement& row) { pack = open_zipped_pack(id, std::string{row.text(0)}, problems); }, id);
    if (!pack) throw app::FatalError(problems);
    std::vector<Pack> packs = shelf().libraries().installed();
    lay_over(packs, without_assets(*pack, problems));
    const auto loaded = std::make_shared<Shelf>(id, std::move(packs), *database_);
    const Library& library = library_with(*loaded, *pack);
    uploads_[id] = {loaded, &library};
    last_loaded_.push_back(loaded);
    if (last_loaded_.size() > uploads_kept_loaded) last_loaded_.pop_front();
    return Offer{loaded, &library, id};
}

void write_offer(JsonWriter& json, const text::Language& language) {
    const Content& content = language.content();
    const CampaignId id = content.tuning.campaign;
    json.key("name").text(language.name(id));
    json.key("description").text(language.description(id));
    json.key("classes").objects(content[id].classes, [&](ClassId one) {
        json.key("id").text(content[one].key);
        json.key("name").text(language.name(one));
    });
    json.key("ranks").number(std::ssize(content[id].ranks));
}

}  // namespace ark::server
