#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <set>
#include <thread>

#include "app/chosen_content.hpp"
#include "app/commands.hpp"
#include "app/files/input_files.hpp"
#include "app/output.hpp"
#include "base/strings.hpp"
#include "content/builtin.hpp"
#include "run/recording_lines.hpp"
#include "sim/report.hpp"
#include "sim/simulate.hpp"
#include "storage/files.hpp"
#include "terminal/line_stream.hpp"
#include "text/commands/parser.hpp"

namespace ark::app {

namespace {

constexpr std::size_t max_results_bytes = std::size_t{1} << 30U;

// On stderr. Only a terminal sees it grow; a file gets its last line.
class ProgressBar {
public:
    ProgressBar(std::uint64_t total, bool grows) : total_(total), grows_(grows) {}

    void advance() {
        ++done_;
        if (!grows_ || Clock::now() - drawn_ < std::chrono::milliseconds(100)) return;
        drawn_ = Clock::now();
        terminal::write_all(STDERR_FILENO, '\r' + line());
    }
    void finish() const { complain((grows_ ? "\r" : "") + line()); }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint64_t width = 30;

    std::string line() const {
        const double seconds = std::chrono::duration<double>(Clock::now() - began_).count();
        return fmt::format("[{:<{}}] {}/{} runs in {:.1f} s, {:.1f} a second  ",
                           std::string(width * done_ / total_, '#'), width, done_, total_, seconds,
                           static_cast<double>(done_) / seconds);
    }

    std::uint64_t total_;
    bool grows_;
    std::uint64_t done_ = 0;
    Clock::time_point began_ = Clock::now();
    Clock::time_point drawn_ = began_;
};

std::string kept_path(const std::string& folder, std::uint32_t seed) { return fmt::format("{}/{}.txt", folder, seed); }

// Before the first run is played: only earlier recordings may be replaced.
void prepare_to_keep(const std::string& folder, const sim::Study& study, const InputFiles& inputs) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw FatalError(Problems{{{folder}, "cannot be written: " + error.message()}});
    for (const std::string& name : storage::list_folder(folder)) {
        const auto seed = number_in<std::uint32_t>(std::string_view{name}.substr(0, name.find('.')));
        if (!seed || *seed < study.first_seed || *seed - study.first_seed >= study.runs) continue;
        const std::string path = kept_path(folder, *seed);
        const auto refuse = [&](std::string_view why) {
            throw FatalError(Status::bad_options, fmt::format("--keep will not overwrite {}, which {}", path, why));
        };
        struct stat old{};
        if (lstat(path.c_str(), &old) != 0) continue;
        // It may lead to a recording among the saves.
        if (S_ISLNK(old.st_mode)) refuse("is a link");
        if (inputs.contains(old)) refuse("the game reads");
        if (!S_ISREG(old.st_mode) || (old.st_size > 0 && !file_starts_with(path, run::title_line)))
            refuse("is not a recording");
    }
}

void keep_recording(const std::string& folder, const sim::Played& played) {
    const std::string path = kept_path(folder, played.result.seed);
    if (const run::MaybeError failure =
            storage::replace_file(path, played.recording, storage::Durability::quick, storage::shared_folder))
        throw FatalError(*failure);
}

}  // namespace

void simulate(const Options& options) {
    const Libraries libraries = open_libraries(options.packs);
    const Content& content = libraries.first().content;
    const std::optional<ScenarioFile> file = scenario_of(options, content);
    const sim::Study study{
        .content = &content,
        .scenario = file ? &file->scenario : nullptr,
        .scenario_source = file ? std::string_view(file->source) : "",
        .bot = options.bot,
        .class_ = class_of(options, content),
        .rank = rank_of(options, content),
        .party = options.party,
        .first_seed = options.seed.value_or(ui::fixed_seed),
        .runs = options.runs,
        .jobs = options.jobs.value_or(std::max(1, static_cast<int>(std::thread::hardware_concurrency()))),
        .keeps_recordings = options.keep.has_value(),
        .has_understudy = options.understudy};
    if (options.keep) prepare_to_keep(*options.keep, study, InputFiles(options));

    const bool json = options.mode == ui::Mode::json;
    ProgressBar progress(options.runs, isatty(STDERR_FILENO) != 0 && (!json || isatty(STDOUT_FILENO) == 0));
    sim::Report summed;
    // It is called on the pool's threads, which an exception must not leave.
    std::exception_ptr failure;
    sim::simulate(study, [&](const sim::Played& played) {
        try {
            if (options.keep) keep_recording(*options.keep, played);
            summed.add(played.result);
            progress.advance();
            return !json || print(sim::to_json(played.result) + '\n');
        } catch (const FatalError&) {
            failure = std::current_exception();
            return false;
        }
    });
    if (failure) std::rethrow_exception(failure);
    progress.finish();
    if (!json) print(summed.text(builtin_library().content));
}

void report(const Options& options) {
    sim::Report summed;
    std::set<std::tuple<std::uint32_t, std::string, std::string, std::string>> seen;
    int repeats = 0;
    for (const std::string& file : options.files) {
        const std::string lines_of_file =
            or_fail(storage::read_file(file == "-" ? "/dev/stdin" : file, max_results_bytes));
        for (Lines lines(lines_of_file); lines.advance();) {
            if (text::is_skipped(lines.raw())) continue;
            std::string cause;
            const std::optional<sim::RunResult> result = sim::from_json(lines.raw(), cause);
            if (!result) throw FatalError(Problems{{{file, lines.number(), 1}, cause}});
            if (seen.emplace(result->seed, result->class_key, result->bot, result->hash).second) summed.add(*result);
            else ++repeats;
        }
    }
    if (summed.empty()) throw FatalError(Problems{{{options.files.front()}, "holds no lines of --simulate --json"}});
    if (repeats > 0)
        complain(fmt::format("arkanum: shards overlap; runs that were given again and are counted once: {}", repeats));
    print(summed.text(builtin_library().content));
}

}  // namespace ark::app
