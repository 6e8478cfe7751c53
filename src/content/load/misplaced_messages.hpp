#pragma once

#include "content/load/draft.hpp"

// Notices messages in a folder such as `locale/`, where they would be taken for broken definitions.
namespace ark {

// `name` is the file's path within its pack. Complains, and is true, if it holds messages that belong in `locales/`.
bool complain_if_misplaced(Draft& draft, std::string_view name, const Document& document);

}  // namespace ark
