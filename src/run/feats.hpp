#pragma once

#include "rules/view/view.hpp"

// The things that a run can be the first to achieve.
namespace ark::run {

// Bosses and branches count in any run, and the rest in a win.
ARK_ENUM(FeatKind, bosses, branches, conducts, twists, talents, relics)

// By key.
struct Feats {
    std::vector<std::string> bosses;
    std::vector<std::string> branches;
    std::vector<std::string> conducts;
    std::vector<std::string> twists;
    std::vector<std::string> talents;
    std::vector<std::string> relics;
    ARK_FIELDS(Feats, bosses, branches, conducts, twists, talents, relics);

    const std::vector<std::string>& operator[](FeatKind kind) const { return this->*member_for(kind); }
    std::vector<std::string>& operator[](FeatKind kind) { return this->*member_for(kind); }

private:
    static std::vector<std::string> Feats::* member_for(FeatKind kind) {
        constexpr std::array members{&Feats::bosses, &Feats::branches, &Feats::conducts,
                                     &Feats::twists, &Feats::talents,  &Feats::relics};
        return members[static_cast<std::size_t>(kind)];
    }
};

// The table that has their definitions and names.
std::string_view table_of(FeatKind kind);

Feats feats_of(const View& view);
// All that the campaign has to offer.
Feats feats_in(const Content& content, CampaignId campaign);

}  // namespace ark::run
