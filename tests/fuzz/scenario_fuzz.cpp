// Any bytes are refused as a scenario, or give a level that can be played.

#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "play_briefly.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ark;
    const Content& content = builtin_library().content;
    Problems problems;
    const auto scenario = parse_scenario(content, std::string{data, data + size}, "scenario.toml", problems);
    if (scenario.has_value() != describe(problems).empty()) std::abort();
    if (!scenario) return 0;
    Events events;
    play_briefly(content,
                 rules::start(content, lone_hero(content, content.tuning.scenario_campaign), *scenario, events));
    return 0;
}
