#pragma once

#include <string>

#include "run/error.hpp"
#include "run/recording_lines.hpp"
#include "run/summary.hpp"

namespace ark::run {

// Where a snapshot stands in its run's recording.
struct Progress {
    Edition edition;
    Checkpoint at;
    bool replays = true;
    RunId family{};  // The run that this one went back in time from, or its own id.
    ARK_FIELDS(Progress, edition, at, replays, family);
};

// The second line of a save: all that lists need.
struct Heading {
    Summary summary;
    Progress progress;
    ARK_FIELDS(Heading, summary, progress);
};

struct Snapshot {
    Heading heading;
    std::shared_ptr<const State> state;  // Checked, and with its derived fields rebuilt.
    std::string recording;
};

Heading heading_of(const Run& run, RunId id, RunId family, std::optional<Time> time);

enum class Parts : std::uint8_t { heading, state, state_and_recording };

std::string write_save(const Run& run, const Heading& heading, Parts parts);
// The same, but it fails unless it reads back as the run.
Result<std::string> write_checked_save(const Run& run, const Heading& heading, Parts parts);

Result<Heading> read_heading(std::string_view text);
Result<Snapshot> read_snapshot(const Content& content, std::string_view text);

// The run in a save that carries its recording.
Run run_of(const Content& content, Snapshot snapshot);

}  // namespace ark::run
