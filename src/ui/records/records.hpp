#pragma once

#include <string>

#include "content/library.hpp"
#include "run/replay.hpp"
#include "ui/session/session.hpp"

// The screens for saved, finished and recorded runs.
namespace ark::ui::records {

// What went wrong, in whole sentences.
std::string error_message(const Session& session, const run::Error& error);
// Says what a run that was just opened was recovered from, what an update did to it, and how it will be ranked.
void tell_of_opening(Session& session, const saves::Opened& opened, run::Labels labels);

// A finished run as a page of plain text.
std::string morgue_text(const Session& session, const run::Run& run);

Reply open_runs(Session& session);
Reply open_slots(Session& session);
Reply open_hall(Session& session);

// These three show the session's own run.
Reply watch_last_battle(Session& session);
Reply watch_last_turns(Session& session);
Reply watch_run(Session& session);

// The viewer, paused where the replay stands.
std::unique_ptr<Screen> replay_screen(Session& session, run::Replay replay);

}  // namespace ark::ui::records
