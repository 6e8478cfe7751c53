#pragma once

#include <map>

#include "run/error.hpp"

// One file that holds all of a run, to take it elsewhere. It is gzipped, and within has the line `Arkanum run 1` and
// then parts: a line such as `keyframe 200 8123`, with a kind, a number and a size, and that many bytes.
namespace ark::run {

inline constexpr std::string_view run_file_ending = ".arkrun";
inline constexpr std::size_t max_run_file_bytes = std::size_t{64} << 20U;  // Also once expanded.
inline constexpr std::size_t most_contents_in_run_file = 16;

struct RunFile {
    std::string save;                                 // With its recording.
    std::map<std::uint64_t, std::string> contents{};  // Archives, by fingerprint.
    std::map<int, std::string> keyframes{};           // By the commands before them.
};

// By its first bytes. A slot's file counts too, as a run file with nothing but the save.
bool looks_like_run_file(std::string_view bytes);

Result<std::string> write_run_file(const RunFile& file);
Result<RunFile> read_run_file(std::string_view bytes);

}  // namespace ark::run
