#pragma once

#include <deque>

#include "base/json_writer.hpp"
#include "server/shelf.hpp"

// What can be played on the server. The operator's campaigns are loaded at the start, so that no game waits for them,
// and those from the workshop while they are in use.
namespace ark::server {

class Campaigns {
public:
    struct Offer {
        std::shared_ptr<Shelf> shelf;
        const Library* library = nullptr;
        std::string upload{};  // Its id, if it comes from the workshop.

        CampaignId id() const { return library->content.tuning.campaign; }
        const CampaignDef& definition() const { return library->content[id()]; }
    };

    // The built-in game, the shipped packs and those in these folders. Throws a FatalError for a bad pack.
    Campaigns(const std::vector<std::string>& pack_folders, Database& database);

    Shelf& shelf() const { return *main().shelf; }
    const Offer& main() const { return offers_.front(); }
    const std::vector<Offer>& offers() const { return offers_; }
    // Among the operator's.
    std::optional<Offer> find(std::string_view key) const;
    // None if it is gone. Throws if it no longer loads.
    std::optional<Offer> find_upload(const std::string& id);

private:
    struct Loaded {
        std::weak_ptr<Shelf> shelf;
        const Library* library = nullptr;
    };

    Database* database_;
    std::vector<Offer> offers_;
    std::map<std::string, Loaded> uploads_;
    std::deque<std::shared_ptr<Shelf>> last_loaded_;  // These stay, though no game may have them.
};

std::vector<Pack> shipped_packs();
// All but the id, as members of an object.
void write_offer(JsonWriter& json, const text::Language& language);

}  // namespace ark::server
