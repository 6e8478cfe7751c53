#include <cstdlib>

#include "run/playing.hpp"
#include "run/replay.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ark;
    run::Result<run::Replay> replay = run::Replay::of(std::string(data, data + size), run::always(test::core()));
    if (!replay) return 0;

    const std::uint64_t end = replay->hash();
    replay->seek(replay->last() / 2);
    const run::Run taken = replay->take_over();
    const run::Result<run::Verified> verified = run::verify(taken.recording(), run::always(test::core()));
    if (!verified || verified->end.hash != replay->hash()) std::abort();
    replay->seek(replay->last());
    if (replay->hash() != end) std::abort();
    return 0;
}
