#pragma once

#include "ui/session/session.hpp"
#include "ui/sharing/sharing.hpp"

// The `import` command, and what links, run files and packs share on their way in.
namespace ark::ui {

inline constexpr text::Word import_word{"import", text::Takes::text, true};

// With a path or a link it opens that, and else the screen that asks for one.
Reply handle_import(Session& session, const text::request::Screen& word);
// The link that a line consists of, alone or after `import`. Such a line may be longer than a command.
std::optional<std::string_view> link_in_line(const Session& session, std::string_view line);

// Checks it, and keeps it beside the saves.
Reply import_pack(Session& session, const std::string& name, const std::string& zip);
Reply ask_to_remove_pack(Session& session, const std::string& id);

// For what would leave the current game: refuses in a room, and first asks if the run cannot be saved.
Reply in_place_of_game(Session& session, std::function<Reply()> work);
// Someone who has followed a link must not miss why nothing has opened.
Reply refuse_loudly(Session& session, std::string why);

}  // namespace ark::ui
