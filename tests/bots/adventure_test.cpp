#include "content/packs.hpp"
#include "sim/simulate.hpp"
#include "support/arena.hpp"

namespace ark::test {
namespace {

TEST_CASE("the tactician lights the lamp of the Salt Light with every class") {
    Problems problems;
    const std::optional<Pack> pack = open_pack(checkout + "/data/packs/saltlight", problems);
    REQUIRE(pack);
    const std::optional<Library> library = load_packs(builtin_library(), {*pack}, {}, problems);
    REQUIRE(library);
    const Content& content = library->content;

    for (const ClassId class_ : content[content.tuning.campaign].classes) {
        int won = 0;
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const sim::RunResult result = sim::play_one({.content = &content, .class_ = class_}, seed).result;
            INFO(to_json(result));
            CHECK(result.outcome != sim::RunOutcome::stalled);
            if (result.outcome == sim::RunOutcome::won && result.region == "lamp_room") ++won;
        }
        INFO(content[class_].key);
        CHECK(won >= 2);
    }
}

}  // namespace
}  // namespace ark::test
