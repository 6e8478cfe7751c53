// usage: arkanum_bench [PATTERN]    Prints a row for each benchmark whose name the pattern matches.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "bench/measure.hpp"

namespace ark::bench {
namespace {

std::string_view verdict(bool met) { return met ? "met" : "MISSED"; }

std::string three_digits(double number) {
    return fmt::format("{:.{}f}", number, number >= 100 ? 0 : number >= 10 ? 1 : number >= 0.1 ? 2 : 3);
}

std::string duration_text(double seconds) {
    if (seconds < 1e-6) return three_digits(seconds * 1e9) + " ns";
    return seconds < 1e-3 ? three_digits(seconds * 1e6) + " µs" : three_digits(seconds * 1e3) + " ms";
}

// In Markdown, so that it reads in a terminal and can be pasted into the docs.
class TableReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override {
        unit_ = measure_unit();
        fmt::print("U = {}\n\n", duration_text(unit_));
        print_row("Work", "Time", "In U", "Target");
        print_row(std::string(name_width, '-'), std::string(10, '-'), std::string(8, '-'), "------");
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            const std::string name =
                run.run_name.function_name + (run.run_name.args.empty() ? "" : ", N = " + run.run_name.args);
            if (run.iterations == 0 || run.real_accumulated_time <= 0) {
                print_row(name, "failed", "", "");
                failed_ = true;
                continue;
            }
            const std::optional<double> rate = counter(run, "items_per_second");
            const double seconds = rate ? 1 / *rate : run.real_accumulated_time / static_cast<double>(run.iterations);
            const double units = seconds / unit_;
            print_row(name, duration_text(seconds), units < 1000 ? three_digits(units) : "", target_text(run, seconds));
        }
    }

    bool failed() const { return failed_; }

private:
    static constexpr std::size_t name_width = 56;

    static std::optional<double> counter(const Run& run, const std::string& name) {
        const auto found = run.counters.find(name);
        return found == run.counters.end() ? std::nullopt : std::optional{found->second.value};
    }

    static void print_row(std::string_view name, std::string_view time, std::string_view units,
                          std::string_view target) {
        fmt::print("| {:{}} | {:>10} | {:>8} | {} |\n", name, name_width, time, units, target);
        static_cast<void>(std::fflush(stdout));
    }

    std::string target_text(const Run& run, double seconds) const {
        if (const auto units = counter(run, "target_u"))
            return fmt::format("{:.3g} U: {}", *units, verdict(seconds <= *units * unit_));
        if (const auto ms = counter(run, "target_ms"))
            return fmt::format("{:.3g} ms: {}", *ms, verdict(seconds * 1e3 <= *ms));
        return run.report_label;
    }

    double unit_ = 0;
    bool failed_ = false;
};

}  // namespace

void compare(benchmark::State& state, const std::function<void()>& ours, const std::function<void()>& other,
             Ratio ratio) {
    std::vector<double> ratios;
    for ([[maybe_unused]] auto pass : state) {
        const double our_seconds = seconds_of(ours);
        ratios.push_back(seconds_of(other) / our_seconds);
        state.SetIterationTime(our_seconds);
    }
    std::sort(ratios.begin(), ratios.end());
    const double median = ratios[ratios.size() / 2];
    const bool at_least = ratio.least > 0;
    state.SetLabel(fmt::format("{}× {}; at {} {}×: {}", three_digits(median), ratio.meaning,
                               at_least ? "least" : "most", at_least ? ratio.least : ratio.most,
                               verdict(at_least ? median >= ratio.least : median <= ratio.most)));
}

}  // namespace ark::bench

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    ark::bench::TableReporter table;
    const std::size_t ran = benchmark::RunSpecifiedBenchmarks(&table, count > 1 ? arguments[1] : "");
    return ran == 0 || table.failed() ? 1 : 0;
}
