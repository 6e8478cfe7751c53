#pragma once

#include "content/load/draft.hpp"

// Reading a pack's locales into the catalogues.
namespace ark {

// Such as `de`, `fil` or `pt_BR`.
bool is_language_code(std::string_view code);
// The cause to give when it is not.
std::string no_language_code(std::string_view code);

// The documents of one pack, by language.
using LocaleDocuments = std::map<std::string, std::vector<const Document*>>;

// Adds a pack's messages to the catalogues, in place of any with the same keys.
void read_messages(Draft& draft, std::string_view pack, const LocaleDocuments& documents);

}  // namespace ark
