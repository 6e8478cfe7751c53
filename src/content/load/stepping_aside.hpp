#pragma once

#include "content/load/messages.hpp"

// A pack may use any name that release 1 left free. Where the built-in pack has taken such a name since, its
// definition or story text steps aside to `core_NAME`, so both keep their own.
namespace ark {

// Whether the catalogues hold the messages of the pack that is being laid.
enum class PackMessages : std::uint8_t { to_come, present };

// While the draft has only the built-in pack.
void note_gained_names(Draft& draft);

// Before the pack's definitions and messages are read.
void step_aside_for(Draft& draft, const std::vector<const Document*>& definitions, const LocaleDocuments& locales,
                    PackMessages messages);

}  // namespace ark
