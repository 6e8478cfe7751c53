#include "run/snapshot.hpp"

#include <fmt/format.h>

#include "run/disk.hpp"
#include "run/envelope.hpp"
#include "run/opening.hpp"
#include "run/save_reader.hpp"
#include "run/save_writer.hpp"
#include "run/state_validation.hpp"
#include "world/state.hpp"

namespace ark::run {

namespace {

using Json = nlohmann::json;

void rename_fields(Json& json) {
    if (!json.is_structured()) return;
    for (Json& child : json) rename_fields(child);
    for (const auto& [was, now] :
         {std::pair{"agenda", "schedule"}, {"errand", "heard_noise"}, {"marks", "spots"}, {"tally", "statistics"}})
        if (json.contains(was)) json[now] = std::move(json[was]), json.erase(was);
}

void from_format_1(Json& save) { rename_fields(save); }

// The step at index N turns a save of format N + 1 into one of the next. It may be given the heading alone.
using Migration = void (*)(Json& save);
constexpr std::array<Migration, 1> migrations{from_format_1};
static_assert(migrations.size() == save_format - 1, "each new format needs its step");

bool nests_too_deeply(std::string_view json) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < json.size() && depth <= max_save_nesting; ++i) {
        const char c = json[i];
        if (c == '\\') ++i;
        else if (c == '"') in_string = !in_string;
        else if (!in_string && (c == '[' || c == '{')) ++depth;
        else if (!in_string && (c == ']' || c == '}')) --depth;
    }
    return depth > max_save_nesting;
}

Result<Json> parse_save(std::string_view text, Parts parts) {
    if (text.size() > max_save_bytes) return disk::too_large(max_save_bytes);
    const Result<Envelope> envelope = open_envelope(text);
    if (!envelope) return envelope.error();

    std::string_view members = envelope->body;
    if (parts == Parts::heading) members = members.substr(0, members.find(",\n"));
    if (nests_too_deeply(members)) return Error{ErrorCode::impossible, "nesting"};
    Json save = Json::parse(fmt::format("{{{}}}", members), nullptr, false);
    if (!save.is_object()) return Error{ErrorCode::impossible, "JSON"};
    for (const Migration step : std::span(migrations).subspan(static_cast<std::size_t>(envelope->format - 1)))
        step(save);
    return save;
}

Result<Heading> heading_in(const Json& save) {
    SaveReader reader(nullptr);
    Heading heading;
    reader.field(save, "summary", heading.summary);
    reader.field(save, "progress", heading.progress);
    if (const MaybeError& failure = reader.failure()) return *failure;
    if (!is_fit_name(heading.summary.name)) return Error{ErrorCode::impossible, "summary.name"};
    if (heading.progress.at.commands < 0) return Error{ErrorCode::impossible, "progress.at.commands"};
    return heading;
}

}  // namespace

Heading heading_of(const Run& run, RunId id, RunId family, std::optional<Time> time) {
    return {summary_of(run, id, time), {edition_of(run.content()), run.checkpoint(), !run.earliest(), family}};
}

std::string write_save(const Run& run, const Heading& heading, Parts parts) {
    std::string body;
    SaveWriter writer(run.content(), body);
    writer.field("summary", heading.summary);
    writer.field("progress", heading.progress);
    if (parts != Parts::heading) {
        body += ",\n";
        writer.field("state", run.state());
    }
    if (parts == Parts::state_and_recording) {
        body += ",\n";
        writer.field("recording", run.recording());
    }
    return write_envelope(body);
}

Result<std::string> write_checked_save(const Run& run, const Heading& heading, Parts parts) {
    std::string text = write_save(run, heading, parts);
    const Result<Snapshot> read_back = read_snapshot(run.content(), text);
    if (!read_back) return read_back.error();
    if (*read_back->state != run.state()) return Error{ErrorCode::impossible, "state"};
    return text;
}

Result<Heading> read_heading(std::string_view text) {
    const Result<Json> save = parse_save(text, Parts::heading);
    return save ? heading_in(*save) : save.error();
}

Result<Snapshot> read_snapshot(const Content& content, std::string_view text) {
    const Result<Json> save = parse_save(text, Parts::state_and_recording);
    if (!save) return save.error();
    Result<Heading> heading = heading_in(*save);
    if (!heading) return heading.error();
    if (const MaybeError failure = find_missing_pack(content, heading->summary.packs)) return *failure;

    const auto state = std::make_shared<State>();
    std::optional<std::string> recording;
    SaveReader reader(&content);
    reader.field(*save, "state", *state);
    reader.field(*save, "recording", recording);
    if (const MaybeError& failure = reader.failure()) return *failure;
    const bool changed = heading->progress.edition != edition_of(content);
    if (const MaybeError failure = check_and_restore(content, *state, changed)) return *failure;
    return Snapshot{std::move(*heading), state, std::move(recording).value_or("")};
}

Run run_of(const Content& content, Snapshot snapshot) {
    const Progress& progress = snapshot.heading.progress;
    Past past{std::move(snapshot.recording), progress.at.commands, snapshot.heading.summary.labels, progress.replays};
    if (!past.recording.ends_with(checkpoint_line(progress.at))) {
        past.recording = fmt::format("{}\n{}\n", title_line, gap_line);
        past.replays = false;
    }
    if (progress.edition != edition_of(content)) {
        past.recording += edition_line(edition_of(content));
        past.replays = false;
    }
    return {content, *snapshot.state, std::move(past)};
}

}  // namespace ark::run
