#include "saves/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/strings.hpp"

namespace ark::saves::layout {
namespace {

constexpr std::size_t longest_counter_file = 32;
constexpr const char* last_id_file = "last-id";

std::uint32_t number_of(RunId id) { return static_cast<std::uint32_t>(id); }

// Holds a number that is higher the later the run was opened.
std::string played(RunId id) { return unfinished_run(id) + "/played"; }

std::vector<RunId> ids_in(const Storage& storage, const std::string& folder) {
    std::vector<RunId> ids;
    for (const std::string& name : storage.list(folder))
        if (const auto number = number_in<int>(name); number && *number > 0 && std::to_string(*number) == name)
            ids.push_back(static_cast<RunId>(*number));
    std::ranges::sort(ids);
    return ids;
}

std::uint32_t counter_in(const Storage& storage, const std::string& path) {
    const Result<std::string> text = storage.read(path, longest_counter_file);
    if (!text) return 0;
    Lines lines(*text);
    return lines.advance() ? static_cast<std::uint32_t>(std::max(0, number_in<int>(lines.raw()).value_or(0))) : 0;
}

// The numbers in a file's name. Callers write the name again from them, so a copy's name is never taken for one.
std::vector<int> numbers_in(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::vector<int> numbers;
    for (auto at = name.find_first_of(digits); at != std::string_view::npos; at = name.find_first_of(digits, at)) {
        const std::string_view number = name.substr(at, name.find_first_not_of(digits, at) - at);
        numbers.push_back(number_in<int>(number).value_or(0));
        at += number.size();
    }
    return numbers;
}

}  // namespace

std::string slot(int number) { return fmt::format("slot-{}.json", number); }
std::string bug_report(std::uint64_t number) { return fmt::format("desyncs/{}.txt", number); }
std::string content(std::uint64_t fingerprint) { return fmt::format("content/{}.json.gz", hash_text(fingerprint)); }
std::string unfinished_run(RunId id) { return fmt::format("runs/{}", number_of(id)); }
std::string finished_run(RunId id) { return fmt::format("hall/{}", number_of(id)); }
std::string recording(const std::string& folder) { return folder + "/recording.txt"; }
std::string summary(RunId id) { return finished_run(id) + "/summary.json"; }
std::string morgue(RunId id) { return finished_run(id) + "/morgue.txt"; }

std::string keyframe(const std::string& folder, int commands) {
    return fmt::format("{}/keyframes/{}.json.gz", folder, commands);
}

std::vector<int> keyframes(const Storage& storage, const std::string& folder) {
    std::vector<int> found;
    for (const std::string& file : storage.list(folder + "/keyframes"))
        if (const std::vector<int> numbers = numbers_in(file);
            numbers.size() == 1 && keyframe(folder, numbers[0]).ends_with('/' + file))
            found.push_back(numbers[0]);
    std::ranges::sort(found);
    return found;
}

std::string snapshot(RunId id, SnapshotName name) {
    return fmt::format("{}/snapshot-{}-after-{}.json", unfinished_run(id), name.serial, name.commands);
}

std::vector<SnapshotName> snapshots(const Storage& storage, RunId id) {
    std::vector<SnapshotName> names;
    for (const std::string& file : storage.list(unfinished_run(id))) {
        const std::vector<int> numbers = numbers_in(file);
        if (numbers.size() != 2) continue;
        const SnapshotName name{static_cast<std::uint32_t>(numbers[0]), numbers[1]};
        if (snapshot(id, name).ends_with('/' + file)) names.push_back(name);
    }
    std::ranges::sort(names, std::greater{});
    return names;
}

bool can_resume(const Storage& storage, RunId id) {
    return storage.exists(recording(unfinished_run(id))) || !snapshots(storage, id).empty();
}

std::optional<RunId> any_unfinished(const Storage& storage) {
    for (const RunId id : ids_in(storage, "runs"))
        if (can_resume(storage, id)) return id;
    return std::nullopt;
}

std::vector<RunId> unfinished(const Storage& storage) {
    std::vector<std::pair<std::uint32_t, RunId>> ranked;
    for (const RunId id : ids_in(storage, "runs"))
        if (can_resume(storage, id)) ranked.emplace_back(counter_in(storage, played(id)), id);
    std::ranges::sort(ranked, std::greater{});
    std::vector<RunId> ids(ranked.size());
    std::ranges::transform(ranked, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

std::vector<RunId> finished(const Storage& storage) { return ids_in(storage, "hall"); }

Result<RunId> claim_id(Storage& storage, std::string (*folder_of)(RunId)) {
    std::uint32_t highest = counter_in(storage, last_id_file);
    // In this order, a run that another process is moving to the hall is seen in at least one.
    for (const char* folder : {"runs", "hall"})
        for (const RunId id : ids_in(storage, folder)) highest = std::max(highest, number_of(id));
    for (;;) {
        const RunId id{++highest};
        const MaybeError failure = storage.create_folder(folder_of(id));
        if (!failure) return id;
        if (failure->code != ErrorCode::in_use) return *failure;
    }
}

MaybeError remove_unfinished(Storage& storage, RunId id) {
    // On a full disk this fails, and deleting must still work.
    if (number_of(id) > counter_in(storage, last_id_file))
        storage.write(last_id_file, fmt::format("{}\n", number_of(id)), Durability::quick);
    return storage.remove(unfinished_run(id));
}

MaybeError mark_played(Storage& storage, RunId id) {
    std::uint32_t latest = 0;
    for (const RunId other : ids_in(storage, "runs"))
        if (other != id) latest = std::max(latest, counter_in(storage, played(other)));
    if (counter_in(storage, played(id)) > latest) return std::nullopt;
    return storage.write(played(id), fmt::format("{}\n", latest + 1), Durability::quick);
}

MaybeError set_aside(Storage& storage, RunId id, std::string_view text) {
    for (int number = 1;; ++number) {
        const std::string path = fmt::format("{}/set-aside-{}.txt", unfinished_run(id), number);
        if (!storage.exists(path)) return storage.write(path, text, Durability::durable);
        if (const Result<std::string> copy = storage.read(path, text.size()); copy && *copy == text)
            return std::nullopt;
    }
}

}  // namespace ark::saves::layout
