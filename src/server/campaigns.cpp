#include "server/campaigns.hpp"

#include "app/environment.hpp"
#include "app/output.hpp"
#include "content/builtin.hpp"

namespace ark::server {
namespace {

std::vector<Pack> packs_to_offer(const std::vector<std::string>& folders) {
    Problems problems;
    std::vector<Pack> packs = find_packs({app::shipped_packs_folder()}, problems);
    for (const std::string& folder : folders) {
        std::optional<Pack> pack = open_pack(folder, problems);
        if (!pack) continue;
        if (!pack->campaign) throw app::FatalError(app::Status::bad_file, folder + " names no campaign to offer");
        std::erase_if(packs, [&](const Pack& other) { return other.id == pack->id; });
        packs.push_back(std::move(*pack));
    }
    if (!problems.empty()) throw app::FatalError(problems);
    return packs;
}

}  // namespace

Campaigns::Campaigns(const std::vector<std::string>& pack_folders)
    : libraries_(builtin_library(), [packs = packs_to_offer(pack_folders)](Problems& /*broken*/) { return packs; }) {
    offers_.push_back({&libraries_.builtin(), libraries_.builtin().content.tuning.campaign});
    for (const Pack& pack : libraries_.installed()) {
        if (!pack.campaign) continue;
        Problems problems;
        const Library* library = libraries_.with(std::array{PackName{pack.id, pack.version}}, problems);
        if (library == nullptr) throw app::FatalError(problems);
        if (find(*pack.campaign) != nullptr)
            throw app::FatalError(app::Status::bad_file, pack.folder + " names a campaign that is offered already");
        offers_.push_back({library, library->content.tuning.campaign});
    }
}

const Campaigns::Offer* Campaigns::find(std::string_view key) const {
    const auto found = std::ranges::find_if(offers_, [key](const Offer& one) { return one.definition().key == key; });
    return found != offers_.end() ? &*found : nullptr;
}

std::shared_ptr<const ui::Phrasebook> Campaigns::phrasebook(const Library& library, const std::string& language) {
    std::shared_ptr<const ui::Phrasebook>& kept = phrasebooks_[{&library, language}];
    if (!kept) kept = std::make_shared<ui::Phrasebook>(library, language);
    return kept;
}

}  // namespace ark::server
