#pragma once

#include "run/error.hpp"
#include "run/playback.hpp"
#include "run/summary.hpp"

// A run as the text of a save, and back.
namespace ark::run {

// Where a snapshot stands in its run's recording.
struct Progress {
    Checkpoint at;
    RunId family{};  // The run that this one went back in time from, or its own id.
    ARK_FIELDS(Progress, at, family);
};

// The second line of a save: all that lists need.
struct Heading {
    Summary summary;
    Progress progress;
    ARK_FIELDS(Heading, summary, progress);
};

struct Snapshot {
    Heading heading;
    Moment moment;  // Its state is checked, and has its derived fields rebuilt.
    std::string recording;
};

Heading heading_of(const Run& run, RunId id, RunId family, std::optional<Time> time);

enum class SaveParts : std::uint8_t { heading, state, state_and_recording };
std::string write_save(const Run& run, const Heading& heading, SaveParts parts);
// The same, but it fails unless it reads back as the run.
Result<std::string> write_checked_save(const Run& run, const Heading& heading, SaveParts parts);

Result<Heading> read_heading(std::string_view text);
Result<Snapshot> read_snapshot(std::string_view text, const FindContent& find_content);

// If the snapshot's recording does not lead to it, a gap comes between.
Run run_of(Snapshot snapshot);

// The same state in other content, which finds each definition by its key, or by what it says became of that.
Result<State> carried_over(const State& state, const Content& from, const Content& to);

}  // namespace ark::run
