#include "run/codec/run_file.hpp"

#include <fmt/format.h>

#include "base/gzip.hpp"
#include "base/strings.hpp"
#include "run/limits.hpp"
#include "run/recording_lines.hpp"

namespace ark::run {
namespace {

constexpr std::string_view run_file_lead = "Arkanum run ";
constexpr int run_file_format = 1;
constexpr std::size_t most_keyframes_in_run_file = 4096;

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

bool is_bare_save(std::string_view bytes) { return trimmed(without_bom(bytes)).starts_with('{'); }

// False if it is malformed. A kind that a later release has added is passed over.
bool take_part(std::string_view& text, RunFile& file) {
    std::string_view line = take_line(text);
    const std::string_view kind = take_word(line);
    const std::optional<std::uint64_t> number = number_in<std::uint64_t>(take_word(line));
    const std::optional<std::size_t> size = number_in<std::size_t>(line);
    if (!number || !size || *size > text.size()) return false;
    const std::string_view part = text.substr(0, *size);
    text.remove_prefix(*size);
    if (kind == "save") file.save = part;
    if (kind == "content") file.contents[*number] = part;
    if (kind == "keyframe" && *number <= max_saved_number) file.keyframes[static_cast<int>(*number)] = part;
    return file.contents.size() <= most_contents_in_run_file && file.keyframes.size() <= most_keyframes_in_run_file;
}

}  // namespace

bool looks_like_run_file(std::string_view bytes) { return bytes.starts_with("\x1f\x8b") || is_bare_save(bytes); }

Result<std::string> write_run_file(const RunFile& file) {
    std::string text = fmt::format("{}{}\n", run_file_lead, run_file_format);
    const auto add = [&](std::string_view kind, auto number, std::string_view part) {
        text.append(fmt::format("{} {} {}\n", kind, number, part.size())).append(part);
    };
    add("save", 0, file.save);
    for (const auto& [fingerprint, archive] : file.contents) add("content", fingerprint, archive);
    for (const auto& [commands, keyframe] : file.keyframes) add("keyframe", commands, keyframe);
    if (text.size() > max_run_file_bytes) return too_large(max_run_file_bytes);
    return gzip(text);
}

Result<RunFile> read_run_file(std::string_view bytes) {
    if (bytes.size() > max_run_file_bytes) return too_large(max_run_file_bytes);
    if (is_bare_save(bytes)) return RunFile{std::string{bytes}};
    const std::optional<std::string> whole = gunzip(bytes, max_run_file_bytes);
    if (!whole) return Error{ErrorCode::edited};
    if (!whole->starts_with(run_file_lead)) return Error{ErrorCode::not_a_save};

    std::string_view text = std::string_view{*whole}.substr(run_file_lead.size());
    const std::optional<int> format = number_in<int>(take_line(text));
    if (format > run_file_format) return Error{ErrorCode::newer_format, std::to_string(*format)};
    RunFile file;
    while (!text.empty())
        if (!take_part(text, file)) return Error{ErrorCode::edited};
    return file;
}

}  // namespace ark::run
