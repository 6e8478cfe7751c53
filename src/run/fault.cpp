#include "run/fault.hpp"

#include <fmt/format.h>

#include "content/problem.hpp"

namespace ark::run {

namespace {

constexpr std::size_t longest_detail = 72;

std::string english_cause(const Fault& fault) {
    const std::string& detail = fault.detail;
    switch (fault.trouble) {
        case Trouble::missing: return "no such file";
        case Trouble::empty: return "the file is empty";
        case Trouble::not_a_save: return "not an Arkanum save";
        case Trouble::truncated: return "the save is cut short";
        case Trouble::edited: return "the save was edited or damaged: its checksum does not match";
        case Trouble::newer_format:
            return fmt::format("saved in format {} by a newer Arkanum; update the game", detail);
        case Trouble::impossible: return fmt::format("the save holds an impossible game ({})", detail);
        case Trouble::missing_pack:
            return fmt::format("needs the pack '{}', which is not loaded; give it with --pack", detail);
        case Trouble::unknown_key: return fmt::format("names {}, which no loaded pack has", detail);
        case Trouble::too_large: return fmt::format("over the limit of {}", detail);
        case Trouble::in_use: return "the run is open in another Arkanum";
        case Trouble::no_run: return "there is no unfinished run";
        case Trouble::disk_full: return "the disk is full";
        case Trouble::read_only: return "writing is not allowed here";
        case Trouble::unreadable: return fmt::format("cannot be read: {}", detail);
        case Trouble::unwritable: return fmt::format("cannot be written: {}", detail);
        case Trouble::not_a_recording: return "not a recording: it does not start a run with 'new' and 'start'";
        case Trouble::not_utf8: return "not UTF-8 text";
        case Trouble::bad_line: return fmt::format("'{}' is not a line of a recording", detail);
        case Trouble::refused_command: return fmt::format("the rules refuse '{}' here", detail);
        case Trouble::checkpoint_differs: return fmt::format("checkpoint {} differs", detail);
        case Trouble::other_rules: return "made under other rules or content, and plays differently from here on";
        case Trouble::gap: return "commands are missing from the recording";
    }
    return {};
}

}  // namespace

std::string as_detail(std::string_view untrusted) {
    std::string detail(untrusted.substr(0, longest_detail));
    for (char& c : detail)
        if (c < ' ' || c > '~') c = '?';
    return detail;
}

std::string diagnostic(const Fault& fault) {
    if (fault.file.empty() && fault.line == 0) return english_cause(fault);
    return describe(Problem{{fault.file, fault.line, 1}, english_cause(fault)});
}

}  // namespace ark::run
