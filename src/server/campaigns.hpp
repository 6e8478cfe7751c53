#pragma once

#include <map>

#include "content/libraries.hpp"
#include "ui/session/words.hpp"

// What can be played on the server, all loaded at the start so that no game waits for it.
namespace ark::server {

class Campaigns {
public:
    struct Offer {
        const Library* library = nullptr;
        CampaignId id;

        const CampaignDef& definition() const { return library->content[id]; }
    };

    // The built-in game, the shipped packs and those in these folders. Throws a FatalError for a bad pack.
    explicit Campaigns(const std::vector<std::string>& pack_folders);

    Libraries& libraries() { return libraries_; }
    // The main campaign first.
    const std::vector<Offer>& offers() const { return offers_; }
    const Offer* find(std::string_view key) const;
    std::shared_ptr<const ui::Phrasebook> phrasebook(const Library& library, const std::string& language);

private:
    Libraries libraries_;
    std::vector<Offer> offers_;
    std::map<std::pair<const Library*, std::string>, std::shared_ptr<const ui::Phrasebook>> phrasebooks_;
};

}  // namespace ark::server
