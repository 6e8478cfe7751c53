#include "run/codec/snapshot.hpp"

#include <fmt/format.h>

#include "content/matching_keys.hpp"
#include "run/codec/envelope.hpp"
#include "run/codec/migrations.hpp"
#include "run/codec/save_reader.hpp"
#include "run/codec/save_writer.hpp"
#include "run/codec/state_validation.hpp"
#include "run/opening.hpp"
#include "world/state.hpp"

namespace ark::run {

namespace {

Result<Json> parse_save(std::string_view text, SaveParts parts) {
    if (text.size() > max_save_bytes) return too_large(max_save_bytes);
    const Result<Envelope> envelope = open_envelope(text);
    if (!envelope) return envelope.error();

    std::string_view members = envelope->body;
    if (parts == SaveParts::heading) members = members.substr(0, members.find(",\n"));
    Result<Json> save = parse_members(members);
    if (save) migrate(*save, envelope->format);
    return save;
}

Result<Heading> heading_in(const Json& save) {
    SaveReader reader(nullptr);
    Heading heading;
    reader.field(save, "summary", heading.summary);
    reader.field(save, "progress", heading.progress);
    if (const MaybeError& failure = reader.failure()) return *failure;
    if (!is_fit_name(heading.summary.name) || !std::ranges::all_of(heading.summary.friends, is_fit_name))
        return Error{ErrorCode::impossible, "summary.name"};
    if (heading.summary.rank < 0) return Error{ErrorCode::impossible, "summary.rank"};
    if (heading.progress.at.commands < 0) return Error{ErrorCode::impossible, "progress.at.commands"};
    return heading;
}

Result<State> state_in(const Json& save, const Content& content, bool content_changed) {
    State state;
    SaveReader reader(&content);
    reader.field(save, "state", state);
    if (const MaybeError& failure = reader.failure()) return *failure;
    if (const MaybeError failure = check_and_restore(content, state, content_changed)) return *failure;
    return state;
}

}  // namespace

Heading heading_of(const Run& run, RunId id, RunId family, std::optional<Time> time) {
    return {summary_of(run, id, time), {run.checkpoint(), family}};
}

std::string write_save(const Run& run, const Heading& heading, SaveParts parts) {
    const Content& content = run.content();
    std::string body =
        member_text(content, "summary", heading.summary) + ',' + member_text(content, "progress", heading.progress);
    if (parts != SaveParts::heading) body += ",\n" + member_text(content, "state", run.state());
    if (parts == SaveParts::state_and_recording) body += ",\n" + member_text(content, "recording", run.recording());
    return write_envelope(body);
}

Result<std::string> write_checked_save(const Run& run, const Heading& heading, SaveParts parts) {
    std::string text = write_save(run, heading, parts);
    const Result<Snapshot> read_back = read_snapshot(text, always(run.content()));
    if (!read_back) return read_back.error();
    if (*read_back->moment.state != run.state()) return Error{ErrorCode::impossible, "state"};
    return text;
}

Result<Heading> read_heading(std::string_view text) {
    const Result<Json> save = parse_save(text, SaveParts::heading);
    return save ? heading_in(*save) : save.error();
}

Result<Snapshot> read_snapshot(std::string_view text, const FindContent& find_content) {
    const Result<Json> save = parse_save(text, SaveParts::state_and_recording);
    if (!save) return save.error();
    Result<Heading> heading = heading_in(*save);
    if (!heading) return heading.error();

    const Summary& summary = heading->summary;
    const Content& content = find_content(summary.version, summary.packs);
    Result<State> state = state_in(*save, content, summary.version != version_of(content));
    if (!state && state.error().code == ErrorCode::unknown_key)
        return find_missing_pack(content, summary.packs).value_or(state.error());
    if (!state) return state.error();

    std::string recording;
    SaveReader reader(nullptr);
    reader.field(*save, "recording", recording);
    if (const MaybeError& failure = reader.failure()) return *failure;
    Moment moment{&content, std::make_shared<State>(std::move(*state)), heading->progress.at.commands, summary.version};
    return Snapshot{std::move(*heading), std::move(moment), std::move(recording)};
}

Run run_of(Snapshot snapshot) {
    const auto& [summary, progress] = snapshot.heading;
    std::string& recording = snapshot.recording;
    if (const std::string checkpoint = checkpoint_line(progress.at); !recording.ends_with(checkpoint)) {
        if (!recording.ends_with('\n')) recording = fmt::format("{}\n", title_line);
        recording += fmt::format("{}\n{}{}", gap_line, version_line(summary.version), checkpoint);
    }
    return {*snapshot.moment.content,
            *snapshot.moment.state,
            {std::move(recording), progress.at.commands, summary.version, summary.labels, summary.packs}};
}

Result<State> carried_over(const State& state, const Content& from, const Content& to) {
    const std::optional<Content> matched = with_keys_of(from, to);
    const std::string text = member_text(matched ? *matched : from, "state", state);
    return state_in(Json::parse('{' + text + '}', nullptr, false), to, true);
}

}  // namespace ark::run
