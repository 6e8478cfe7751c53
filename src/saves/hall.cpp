#include "saves/hall.hpp"

#include <map>

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "run/limits.hpp"
#include "saves/keyframes.hpp"
#include "saves/layout.hpp"
#include "saves/record_keeping.hpp"

namespace ark::saves {
namespace {

// Memory keeps only so much of the past, so that an endless input does not fill it.
constexpr std::size_t finished_runs_in_memory = 10;
constexpr int longest_recording_in_memory = 25'000;

constexpr const char* campaigns_file = "finished-campaigns";

void write_campaigns(Storage& storage, const std::vector<std::string>& keys) {
    std::string text;
    for (const std::string& key : keys) text += key + '\n';
    // Without the file, the hall is read again.
    storage.write(campaigns_file, text, Durability::quick);
}

void forget_oldest_in_memory(Storage& storage) {
    std::vector<RunId> ids = layout::finished(storage);
    std::erase_if(ids, [&](RunId id) { return !storage.location(layout::finished_run(id)).empty(); });
    if (ids.size() > finished_runs_in_memory) storage.remove(layout::finished_run(ids.front()));
}

// A folder with no summary is what an earlier try left, if it has no recording of another game.
bool is_free_for(const Storage& storage, RunId id, const std::string& recording) {
    const Result<std::string> found =
        storage.read(layout::recording(layout::finished_run(id)), run::max_recording_bytes);
    return !storage.exists(layout::summary(id)) &&
           (found ? *found == recording : found.error().code == ErrorCode::missing);
}

Result<RunId> claim_entry(Storage& storage, RunId id, const std::string& recording) {
    // A run whose own folder could never be made has no id yet.
    if (id == RunId{}) return layout::claim_id(storage, layout::finished_run);
    const MaybeError failure = storage.create_folder(layout::finished_run(id));
    if (failure && failure->code != ErrorCode::in_use) return *failure;
    return !failure || is_free_for(storage, id, recording) ? id : layout::claim_id(storage, layout::finished_run);
}

}  // namespace

Result<run::Heading> read_hall_heading(const Storage& storage, RunId id) {
    const Result<std::string> text = storage.read(layout::summary(id), run::max_save_bytes);
    return text ? run::read_heading(*text) : text.error();
}

Hall read_hall(const Storage& storage) {
    Hall hall;
    for (const RunId id : layout::finished(storage)) {
        Result<run::Heading> heading = read_hall_heading(storage, id);
        // The summary is written last, so a run without one is still on its way here.
        if (!heading && heading.error().code != ErrorCode::missing)
            hall.damaged.push_back(heading.error().in(storage.location(layout::summary(id))));
        if (!heading || !heading->summary.end) continue;
        heading->summary.id = id;
        const run::HallList list = run::list_of(heading->summary.labels);
        hall.entries.push_back({std::move(heading->summary), list, std::nullopt});
    }
    std::ranges::sort(hall.entries, {}, [](const HallEntry& entry) {
        return std::tuple(entry.list, -entry.summary.score, entry.summary.turn, entry.summary.id);
    });

    std::map<std::pair<run::HallList, std::string>, int> listed;
    for (HallEntry& entry : hall.entries)
        if (entry.list < run::HallList::practice) entry.position = ++listed[{entry.list, entry.summary.campaign}];
    return hall;
}

Result<RunId> add_to_hall(Storage& storage, const run::Run& run, run::Heading heading, std::string_view morgue) {
    const bool keeps_recording = storage.persists() || run.commands() <= longest_recording_in_memory;
    const std::string recording = keeps_recording ? run.recording() : "";
    std::vector<std::string> campaigns = finished_campaigns(storage);
    const std::string unfinished = layout::unfinished_run(heading.summary.id);
    Result<RunId> id = claim_entry(storage, heading.summary.id, recording);
    if (!id) return id;
    heading.summary.id = *id;

    const std::string folder = layout::finished_run(*id);
    constexpr Durability durable = Durability::durable;
    if (keeps_recording) {
        if (MaybeError failure = storage.write(layout::recording(folder), recording, durable)) return *failure;
        copy_keyframes(storage, unfinished, folder);
        write_keyframe(storage, folder, run, heading);
    }
    if (MaybeError failure = storage.write(layout::morgue(*id), morgue, durable)) return *failure;
    if (MaybeError failure =
            storage.write(layout::summary(*id), write_save(run, heading, run::SaveParts::heading), durable))
        return *failure;

    if (add_once(campaigns, heading.summary.campaign)) write_campaigns(storage, campaigns);
    update_records(storage);
    if (!storage.persists()) forget_oldest_in_memory(storage);
    return id;
}

bool is_in_hall(const Storage& storage, RunId id, const run::Run& run) {
    const Result<run::Heading> heading = read_hall_heading(storage, id);
    return heading && heading->progress.at == run.checkpoint();
}

std::vector<std::string> finished_campaigns(Storage& storage) {
    std::vector<std::string> keys;
    if (const Result<std::string> text = storage.read(campaigns_file, run::max_save_bytes)) {
        for (Lines lines(*text); lines.advance();) keys.emplace_back(trimmed(lines.raw()));
        return keys;
    }
    for (const HallEntry& entry : read_hall(storage).entries) add_once(keys, entry.summary.campaign);
    if (!keys.empty()) write_campaigns(storage, keys);
    return keys;
}

}  // namespace ark::saves
