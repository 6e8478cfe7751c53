#include "run/layout.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace ark::run::layout {

namespace {

constexpr std::size_t longest_ordinal = 32;

std::uint32_t number_of(RunId id) { return static_cast<std::uint32_t>(id); }

std::vector<RunId> ids_in(const Folder& folder, const std::string& shelf) {
    std::vector<RunId> ids;
    for (const std::string& name : folder.list(shelf))
        if (const auto number = number_in<int>(name); number && *number > 0 && std::to_string(*number) == name)
            ids.push_back(static_cast<RunId>(*number));
    std::sort(ids.begin(), ids.end());
    return ids;
}

std::int64_t ordinal_of(const Folder& folder, RunId id) {
    const Result<std::string> text = folder.read(played(id), longest_ordinal);
    if (!text) return 0;
    Lines lines(*text);
    return lines.advance() ? number_in<std::uint32_t>(lines.raw()).value_or(0) : 0;
}

std::optional<SnapshotName> parse_snapshot_name(RunId id, const std::string& file) {
    const std::size_t first = file.find('-');
    const std::size_t last = file.rfind('-');
    if (first == last) return std::nullopt;
    const SnapshotName name{
        number_in<std::uint32_t>(file.substr(first + 1, file.find('-', first + 1) - first - 1)).value_or(0),
        number_in<int>(file.substr(last + 1, file.rfind('.') - last - 1)).value_or(0)};
    return snapshot(id, name) == run(id) + '/' + file ? std::optional{name} : std::nullopt;
}

}  // namespace

std::string slot(int number) { return fmt::format("slot-{}.json", number); }

std::string run(RunId id) { return fmt::format("runs/{}", number_of(id)); }
std::string journal(RunId id) { return run(id) + "/recording.txt"; }
std::string played(RunId id) { return run(id) + "/played"; }

std::string hall(RunId id) { return fmt::format("hall/{}", number_of(id)); }
std::string hall_summary(RunId id) { return hall(id) + "/summary.json"; }
std::string hall_morgue(RunId id) { return hall(id) + "/morgue.txt"; }
std::string hall_recording(RunId id) { return hall(id) + "/recording.txt"; }

std::string snapshot(RunId id, SnapshotName name) {
    return fmt::format("{}/snapshot-{}-after-{}.json", run(id), name.serial, name.commands);
}

std::vector<SnapshotName> snapshots(const Folder& folder, RunId id) {
    std::vector<SnapshotName> names;
    for (const std::string& file : folder.list(run(id)))
        if (const auto name = parse_snapshot_name(id, file)) names.push_back(*name);
    std::sort(names.begin(), names.end(), std::greater{});
    return names;
}

std::vector<RunId> unfinished(const Folder& folder) {
    std::vector<std::pair<std::int64_t, RunId>> ranked;
    for (const RunId id : ids_in(folder, "runs"))
        if (folder.list(run(id)).contains("recording.txt") || !snapshots(folder, id).empty())
            ranked.emplace_back(ordinal_of(folder, id), id);
    std::sort(ranked.begin(), ranked.end(), std::greater{});
    std::vector<RunId> ids(ranked.size());
    std::transform(ranked.begin(), ranked.end(), ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

std::vector<RunId> finished(const Folder& folder) { return ids_in(folder, "hall"); }

RunId next_id(const Folder& folder) {
    std::uint32_t highest = 0;
    // In this order, a run that another process is moving to the hall is seen in at least one.
    for (const char* shelf : {"runs", "hall"})
        for (const RunId id : ids_in(folder, shelf)) highest = std::max(highest, number_of(id));
    return RunId{highest + 1};
}

MaybeError mark_played(Folder& folder, RunId id) {
    std::int64_t latest = 0;
    for (const RunId other : ids_in(folder, "runs"))
        if (other != id) latest = std::max(latest, ordinal_of(folder, other));
    if (ordinal_of(folder, id) > latest) return std::nullopt;
    return folder.replace(played(id), fmt::format("{}\n", latest + 1), disk::Care::quick);
}

MaybeError set_aside(Folder& folder, RunId id, std::string journal) {
    const std::set<std::string> taken = folder.list(run(id));
    std::string name;
    for (int number = 1; name.empty() || taken.contains(name); ++number) name = fmt::format("set-aside-{}.txt", number);
    return folder.replace(run(id) + '/' + name, std::move(journal), disk::Care::durable);
}

}  // namespace ark::run::layout
