#pragma once

#include "content/packs.hpp"
#include "run/codec/envelope.hpp"
#include "run/codec/snapshot.hpp"
#include "run/playing.hpp"
#include "run/replay.hpp"

// Helpers for tests of what can fail with an Error.
namespace ark::test {

inline constexpr run::RunId first_run{1};
inline constexpr run::RunId second_run{2};

inline std::string save_of(const run::Run& run, run::SaveParts parts = run::SaveParts::state_and_recording) {
    return run::write_save(run, run::heading_of(run, first_run, first_run, {}), parts);
}

// The name of what went wrong, which reads better than its number in a failed check.
inline std::string code_of(const run::MaybeError& failure) {
    return failure ? std::string(name_of(failure->code)) : "none";
}

template <class T>
std::string code_of(const run::Result<T>& result) {
    return result ? "none" : code_of(result.error());
}

template <class T>
T must(run::Result<T> result) {
    if (!result) FAIL(run::diagnostic(result.error()));
    return std::move(*result);
}

inline run::Result<run::Snapshot> snapshot_in(const Content& content, std::string_view save) {
    return run::read_snapshot(save, run::always(content));
}

inline run::Result<run::Verified> verify_with(const Content& content, std::string recording) {
    return run::verify(std::move(recording), run::always(content));
}

inline run::Result<run::Replay> replay_with(const Content& content, std::string recording) {
    return run::Replay::of(std::move(recording), run::always(content));
}

// An edit by someone who knows how to mend the checksum.
inline std::string forged(const std::string& save, std::string_view from, std::string_view to) {
    std::string body = must(run::open_envelope(save)).body;
    const std::size_t at = body.find(from, body.find("\"state\":"));
    REQUIRE(at != std::string::npos);
    return run::write_envelope(body.replace(at, from.size(), to));
}

inline void write_file(const std::string& path, std::string_view text) {
    std::ofstream{path, std::ios::binary} << text;
}

}  // namespace ark::test
