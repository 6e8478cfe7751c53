#pragma once

#include "content/packs.hpp"
#include "run/envelope.hpp"
#include "run/playing.hpp"
#include "run/snapshot.hpp"
#include "run/store.hpp"

namespace ark::test {

inline constexpr run::RunId first_run{1};
inline constexpr run::RunId second_run{2};

inline std::string save_of(const run::Run& run, run::Parts parts = run::Parts::state_and_recording) {
    return run::write_save(run, run::heading_of(run, first_run, first_run, {}), parts);
}

// The name of what went wrong, which reads better than its number in a failed check.
inline std::string trouble_of(const run::MaybeError& failure) {
    return failure ? std::string(name_of(failure->code)) : "none";
}

template <class T>
std::string trouble_of(const run::Result<T>& result) {
    return result ? "none" : trouble_of(result.error());
}

template <class T>
T must(run::Result<T> result) {
    if (!result) FAIL(run::diagnostic(result.error()));
    return std::move(*result);
}

// An edit by someone who knows how to mend the checksum.
inline std::string forged(const std::string& save, std::string_view from, std::string_view to) {
    std::string body = must(run::open_envelope(save)).body;
    const std::size_t at = body.find(from, body.find("\"state\":"));
    REQUIRE(at != std::string::npos);
    return run::write_envelope(body.replace(at, from.size(), to));
}

inline void write_file(const std::string& path, std::string_view text) {
    std::ofstream{path, std::ios::binary} << text;
}

// A save folder on disk. Each store made from it is like another start of the program.
class SaveFolder {
public:
    std::string path(const std::string& name = "") const { return shelf_.path("saves/" + name); }
    run::Store store(run::Store::Access access = run::Store::Access::read_write) const {
        return {shelf_.path("saves"), access};
    }

    Files files() const {
        Files files = files_below(path());
        std::sort(files.begin(), files.end());
        return files;
    }

    // Of the first run, the oldest first.
    std::vector<std::string> snapshots() const {
        std::vector<std::string> paths;
        for (const auto& [name, text] : files())
            if (name.starts_with("runs/1/snapshot")) paths.push_back(path(name));
        return paths;
    }
    std::string journal() const { return path("runs/1/recording.txt"); }

private:
    Shelf shelf_;
};

}  // namespace ark::test
