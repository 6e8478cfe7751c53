#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "content/builtin.hpp"
#include "content/load/load.hpp"

namespace ark {
namespace {

void open_builtin_library(benchmark::State& state) {
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(library_of_parts(baked_part));
}
BENCHMARK(open_builtin_library)->Name("Open the built-in content");

void check_builtin_sources(benchmark::State& state) {
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(check_core(builtin_library(), ARKANUM_SOURCE_DIR));
}
BENCHMARK(check_builtin_sources)->Name("Read and validate the built-in sources");

// Monsters with an ability and a name each, a hundred to a file.
void write_menagerie(const std::filesystem::path& folder, int monsters) {
    std::filesystem::create_directories(folder / "locales/en");
    std::ofstream{folder / manifest_name} << "id = 'menagerie'\nversion = 1\n";
    for (int i = 0; i < monsters; ++i) {
        const std::string file = fmt::format("{}.toml", i / 100);
        std::ofstream{folder / file, std::ios::app} << fmt::format(
            "[monster.beast_{0}]\nglyph = 'b'\nhealth = 9\ndamage = [1, 4]\nabilities = ['roar_{0}']\n"
            "[ability.roar_{0}]\ncooldown = 5\neffects = [{{ do = 'afflict', status = 'bleed', turns = 3 }}]\n",
            i);
        std::ofstream{folder / "locales/en" / file, std::ios::app} << fmt::format(
            "[monster.beast_{0}]\nname = 'beast {0}'\ndescription = 'One of many, and much like the rest of them.'\n",
            i);
    }
}

void load_menagerie(benchmark::State& state) {
    const auto folder = std::filesystem::temp_directory_path() / fmt::format("arkanum-bench-pack-{}", getpid());
    write_menagerie(folder, static_cast<int>(state.range(0)));
    Problems problems;
    const std::vector<Pack> chosen{open_pack(folder.string(), problems).value_or(Pack{})};
    for ([[maybe_unused]] auto turn : state)
        if (!load_packs(builtin_library(), chosen, {}, problems)) state.SkipWithError(describe(problems).c_str());
    std::filesystem::remove_all(folder);
}
BENCHMARK(load_menagerie)->Name("Load a pack of N monsters")->Arg(900)->Arg(9000);

}  // namespace
}  // namespace ark
