#include "run/error.hpp"

#include <fmt/format.h>

#include "content/problem.hpp"

namespace ark::run {

namespace {

constexpr std::size_t longest_detail = 72;

std::string english_cause(const Error& error) {
    const std::string& detail = error.detail;
    switch (error.code) {
        case ErrorCode::missing: return "no such file";
        case ErrorCode::empty: return "the file is empty";
        case ErrorCode::not_a_save: return "not an Arkanum save";
        case ErrorCode::truncated: return "the save is cut short";
        case ErrorCode::edited: return "the save was edited or damaged: its checksum does not match";
        case ErrorCode::newer_format:
            return fmt::format("saved in format {} by a newer Arkanum; update the game", detail);
        case ErrorCode::impossible: return fmt::format("the save holds an impossible game ({})", detail);
        case ErrorCode::missing_pack:
            return fmt::format("needs the pack '{}', which is not loaded; give it with --pack", detail);
        case ErrorCode::unknown_key: return fmt::format("names {}, which no loaded pack has", detail);
        case ErrorCode::too_large: return fmt::format("over the limit of {}", detail);
        case ErrorCode::in_use: return "the run is open in another Arkanum";
        case ErrorCode::no_run: return "there is no unfinished run";
        case ErrorCode::disk_full: return "the disk is full";
        case ErrorCode::read_only: return "writing is not allowed here";
        case ErrorCode::unreadable: return fmt::format("cannot be read: {}", detail);
        case ErrorCode::unwritable: return fmt::format("cannot be written: {}", detail);
        case ErrorCode::not_a_recording: return "not a recording: it does not start a run with 'new' and 'start'";
        case ErrorCode::not_utf8: return "not UTF-8 text";
        case ErrorCode::bad_line: return fmt::format("'{}' is not a line of a recording", detail);
        case ErrorCode::refused_command: return fmt::format("the rules refuse '{}' here", detail);
        case ErrorCode::checkpoint_differs: return fmt::format("checkpoint {} differs", detail);
        case ErrorCode::other_rules:
            return fmt::format("made under other rules or content, and parts ways with them by command {}", detail);
        case ErrorCode::gap: return "commands are missing from the recording";
    }
    return {};
}

}  // namespace

Error too_large(std::size_t limit) { return {ErrorCode::too_large, fmt::format("{} MiB", limit >> 20U)}; }

std::string as_detail(std::string_view untrusted) {
    std::string detail(untrusted.substr(0, longest_detail));
    for (char& c : detail)
        if (c < ' ' || c > '~') c = '?';
    return detail;
}

std::string diagnostic(const Error& error) {
    if (error.file.empty() && error.line == 0) return english_cause(error);
    return describe(Problem{{error.file, error.line, 1}, english_cause(error)});
}

}  // namespace ark::run
