#pragma once

#include <map>
#include <set>

#include "saves/kept_content.hpp"
#include "server/database/database.hpp"
#include "storage/memory_storage.hpp"
#include "ui/session/words.hpp"

// The content that some games are played with: the operator's packs, or one that was uploaded. Games of one shelf
// never see another's packs, though their ids or their definitions may be the same.
namespace ark::server {

class Shelf {
public:
    // `upload` is empty for the operator's.
    Shelf(std::string upload, std::vector<Pack> packs, Database& database);

    Libraries& libraries() { return libraries_; }
    std::shared_ptr<const ui::Phrasebook> phrasebook(const Library& library, const std::string& language);

    // So that its games open whatever becomes of the packs, or of the built-in one.
    void keep(const Library& library);
    run::FindContent finder() { return kept_content_.finder(); }

private:
    std::string upload_;
    Database* database_;
    Libraries libraries_;
    std::map<std::pair<const Library*, std::string>, std::shared_ptr<const ui::Phrasebook>> phrasebooks_;
    storage::MemoryStorage archives_;
    saves::KeptContent kept_content_;
    // Shared with the write under way, which may outlast the shelf.
    std::shared_ptr<std::set<std::uint64_t>> kept_ = std::make_shared<std::set<std::uint64_t>>();
};

}  // namespace ark::server
