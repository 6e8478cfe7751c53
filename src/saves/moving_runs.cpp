// The part of the Store that writes a run as one file, and takes such a file in.

#include <fmt/format.h>

#include "base/strings.hpp"
#include "content/load/packs/archive.hpp"
#include "run/limits.hpp"
#include "saves/recovery.hpp"
#include "saves/seed_history.hpp"
#include "saves/store.hpp"

namespace ark::saves {
namespace {

// That the run was played in, the latest first.
std::vector<run::GameVersion> versions_of(const run::Run& run) {
    std::vector<run::GameVersion> versions;
    const std::string recording = run.recording();
    for (Lines lines(recording); lines.advance();)
        if (const auto version = lines.raw().starts_with('#') ? run::parse_version(lines.raw()) : std::nullopt)
            versions.push_back(*version);
    versions.push_back(run::version_of(run.content()));
    std::ranges::reverse(versions);
    return versions;
}

// Two copies of one run have their checkpoints in different places.
std::string lines_played(const run::Run& run) {
    std::string played;
    const std::string recording = run.recording();
    for (Lines lines(recording); lines.advance();)
        if (!lines.raw().starts_with('#')) played.append(lines.raw()) += '\n';
    return played;
}

}  // namespace

Result<ExportedRun> Store::export_run(const run::Run& run, const std::string& folder) {
    const run::Heading heading = run::heading_of(run, {}, {}, now());
    Result<std::string> save = run::write_checked_save(run, heading, run::SaveParts::state_and_recording);
    if (!save) return save.error();
    run::RunFile file{std::move(*save)};
    for (const run::GameVersion& version : versions_of(run)) {
        if (file.contents.contains(version.content) || file.contents.size() == run::most_contents_in_run_file) continue;
        if (const Library& library = content_.find(version, run.packs());
            library.content.fingerprint == version.content)
            file.contents[version.content] = archive_of(library);
    }
    for (const int commands : folder.empty() ? std::vector<int>{} : layout::keyframes(*storage_, folder))
        if (Result<std::string> keyframe = storage_->read(layout::keyframe(folder, commands), run::max_save_bytes))
            file.keyframes[commands] = std::move(*keyframe);

    Result<std::string> bytes = run::write_run_file(file);
    if (!bytes) return bytes.error();
    const run::Summary& summary = heading.summary;
    return ExportedRun{
        fmt::format("{}-{}-turn-{}{}", summary.campaign, summary.seed, summary.turn, run::run_file_ending),
        std::move(*bytes)};
}

Result<ExportedRun> Store::export_run(RunId finished) {
    const Result<run::Replay> played = replay(finished);
    if (!played) return played.error();
    if (const MaybeError& failure = played->cut_short()) return *failure;
    return export_run(played->run_so_far(), layout::finished_run(finished));
}

Result<ArrivedRun> Store::read_run_file(std::string_view bytes) {
    Result<run::RunFile> file = run::read_run_file(bytes);
    const Result<run::Heading> heading = file ? run::read_heading(file->save) : file.error();
    if (!heading) return heading.error();

    Libraries& libraries = content_.libraries();
    Problems ignored;
    const Library* installed = libraries.with(heading->summary.packs, ignored);
    std::vector<const Content*> contents;
    for (const auto& [fingerprint, archive] : file->contents) {
        const Library* library = libraries.loaded(fingerprint);
        if (const std::optional<PackSources> sources = library == nullptr ? read_archive(archive) : std::nullopt)
            library = libraries.restore(*sources, installed != nullptr ? *installed : libraries.first(), fingerprint);
        if (library != nullptr) contents.push_back(&library->content);
    }
    Result<run::Snapshot> snapshot = run::read_snapshot(file->save, content_.finder());
    if (!snapshot) return snapshot.error();
    return ArrivedRun{run::run_of(std::move(*snapshot)), std::move(contents), std::move(file->keyframes)};
}

bool Store::has_in_hall(const run::Run& run) const {
    return run.has_ended() &&
           std::ranges::any_of(layout::finished(*storage_), [&](RunId id) { return is_in_hall(*storage_, id, run); });
}

Result<ImportedRun> Store::import_run(ArrivedRun arrived) {
    run::Run& run = arrived.run;
    const run::HallList list = run::list_of(run.labels());
    const std::string played = lines_played(run);
    std::optional<RunId> earlier;
    bool goes_back = false;
    for (const RunEntry& entry : runs()) {
        if (!entry.summary || entry.summary->seed != run.view().seed() || run::list_of(entry.summary->labels) != list ||
            entry.summary->campaign != run.playing().campaign)
            continue;
        const Result<Recovery> here = recover(*storage_, entry.id, content_.finder());
        if (!here) continue;
        const std::string played_here = lines_played(here->run);
        if (played_here == played && here->run.view().turn() == run.view().turn()) {
            Result<Opened> opened = open(entry.id);
            if (!opened) return opened.error();
            return ImportedRun{.opened = std::move(*opened), .was_here = true};
        }
        if (played.starts_with(played_here)) earlier = earlier.value_or(entry.id);
        else goes_back = true;
    }

    const bool scouted = list == run::HallList::fair && (goes_back || was_used(*storage_, run, SeedUse::played));
    if (scouted) run.add_label(run::Label::scouted);
    if (run.labels().has(run::Label::daily)) note_use(*storage_, run, SeedUse::daily);
    // Saving the run tells the player if the storage fails.
    for (const Content* content : arrived.contents) content_.keep(*content);
    Opened opened = adopt(std::move(run), std::nullopt);
    opened.found_scouted = scouted;
    if (opened.saved.id() != RunId{})
        for (const auto& [commands, keyframe] : arrived.keyframes)
            storage_->write(layout::keyframe(opened.saved.folder(), commands), keyframe, Durability::quick);
    return ImportedRun{.opened = std::move(opened), .earlier = earlier};
}

}  // namespace ark::saves
