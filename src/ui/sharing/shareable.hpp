#pragma once

#include "run/links/link.hpp"
#include "ui/session/session.hpp"

// The commands that hand a run to someone else, for each screen that shows one.
namespace ark::ui {

// A run that is being played, is in the hall, or is being watched.
struct Shareable {
    std::function<run::Result<run::Replay>()> replay;
    std::function<run::Result<saves::ExportedRun>()> file{};  // Empty for one that is only watched.
    std::optional<int> position{};                            // Its battle is the last that had begun by then.
    ActorId hero = hero_actor(0);
};

Shareable own_run(Session& session);
Shareable finished_run(Session& session, run::RunId id);
Shareable watched_run(Session& session, const run::Replay& replay, ActorId hero);

inline constexpr auto sharing_words = std::to_array<text::Word>(
    {{"share"}, {"share_seed"}, {"share_run"}, {"share_battle"}, {"export", text::Takes::text, true}});

bool asks_to_share(const text::Request& request);
Reply handle_sharing(Session& session, const text::Request& request, const Shareable& run);

// Those that the run has anything for.
EnumSet<run::LinkKind> kinds_of_link(const Shareable& run);
Reply share_link(Session& session, run::LinkKind kind, const Shareable& run);
// With no path, under a name of its own.
Reply export_run(Session& session, const Shareable& run, const std::string& path);

// What links begin with.
std::string site_for_links(const Session& session);
// `set site URL`, given the URL. An empty one clears the setting.
Reply change_site(Session& session, std::string_view typed);

// What follows a screen's word; empty if nothing does.
std::string text_after(const text::request::Screen& word);

}  // namespace ark::ui
