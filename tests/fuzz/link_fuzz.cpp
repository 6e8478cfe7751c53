#include <cstdlib>

#include "base/gzip.hpp"
#include "run/codec/run_file.hpp"
#include "run/links/challenge.hpp"
#include "run/playing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ark;
    const std::string input(data, data + size);
    const run::ReadLink link = run::read_link(input);
    if (const auto* challenge = std::get_if<run::Challenge>(&link))
        static_cast<void>(run::begin_challenge(test::core(), *challenge));

    // A checksum would keep nearly every input from the parts of a run file.
    static_cast<void>(run::read_run_file(gzip("Arkanum run 1\n" + input)));

    const std::optional<std::string> written = run::write_link("x", run::LinkedRecording{run::LinkKind::run, input});
    if (written && !std::holds_alternative<run::LinkedRecording>(run::read_link(*written))) std::abort();
    return 0;
}
