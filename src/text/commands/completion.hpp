#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/commands/parser.hpp"

// What can follow a command word, and the whole lines that a typed start could become.
namespace ark::text {

// The screen's word that the entry spells, or null.
const Word* word_for(const ParseContext& context, const Vocabulary::Entry& entry);
bool understands(const ParseContext& context, const Vocabulary::Entry& entry);
// The context must understand the entry.
Nameables things_after(const Language& language, const ParseContext& context, const Vocabulary::Entry& entry);

std::vector<std::string> completions(const Language& language, const Vocabulary& vocabulary,
                                     const ParseContext& context, std::string_view start);

}  // namespace ark::text
