#pragma once

#include "text/commands/referents.hpp"
#include "text/commands/request.hpp"
#include "text/narration/surroundings.hpp"

// What earlier lines leave for later ones to refer to.
namespace ark::text {

struct Recollection {
    Listing listing{};
    std::optional<PlaceId> listed_in{};
    std::vector<request::Which::Candidate> asked{};
    Referents referents{};
    std::optional<std::string> spelt_out{};
    ARK_FIELDS(Recollection, listing, listed_in, asked, referents, spelt_out);
};

}  // namespace ark::text
