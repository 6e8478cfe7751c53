#pragma once

#include "run/codec/snapshot.hpp"
#include "run/replay.hpp"
#include "saves/common.hpp"

// States that are kept beside a recording for good, so that it can still be watched once the rules have changed.
// They are a help to the viewer, and nothing is lost without them.
namespace ark::saves {

// Over about 6,000 commands they thin out, so an endless run does not fill the disk.
constexpr int commands_between_keyframes(int commands) { return std::max(200, commands / 32); }

MaybeError write_keyframe(Storage& storage, const std::string& folder, const run::Run& run,
                          const run::Heading& heading);
void copy_keyframes(Storage& storage, const std::string& from, const std::string& to);
// Those past so many commands belong to a future that the run no longer has.
void remove_keyframes_after(Storage& storage, const std::string& folder, int commands);

// It passes over those that cannot be read. The storage must outlive it.
run::FindKeyframe keyframe_finder(const Storage& storage, const std::string& folder, run::FindContent find_content);

}  // namespace ark::saves
