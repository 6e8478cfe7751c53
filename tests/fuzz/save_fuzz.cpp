#include <cstdlib>
#include <cstring>

#include "run/codec/envelope.hpp"
#include "run/codec/snapshot.hpp"
#include "run/playing.hpp"
#include "support/next_to_act.hpp"

// An input is read as a whole save, and as a list of edits to a real one whose checksum is then mended:
// random bytes alone would never get past the checksum, nor far into the JSON.
namespace {

using namespace ark;

struct Edit {
    std::uint16_t place;
    std::uint8_t kind;
    std::uint8_t value;
};

std::string body_after(int commands) {
    run::Run run = test::new_run(2, test::hardy_core());
    test::ramble(run, commands);
    while (!run.has_ended() && !run.view().battle()) test::ramble(run, 1);
    return run::open_envelope(run::write_save(run, run::heading_of(run, {}, {}, {}), run::SaveParts::state))->body;
}

void apply_edit(std::string& body, Edit edit) {
    static constexpr std::array numbers{-100'000'000, -9999, -1, 9999, 1200, 99'999, 100'000'000};
    const std::size_t at = body.size() * edit.place >> 16U;
    const std::size_t colon = body.find(':', at);
    if (colon == std::string::npos) return;
    const std::size_t number = std::min(body.find_first_of("0123456789", colon), body.size());
    const std::size_t digits = body.find_first_not_of("0123456789", number) - number;
    const std::size_t word = std::min(body.find(":\"", at), body.size());
    const std::size_t other = body.find(":\"", body.size() * edit.value >> 8U);
    const auto word_size = [&](std::size_t from) { return body.find('"', from + 2) - from; };
    switch (edit.kind % 5) {
        case 0: body[at] = static_cast<char>(edit.value); break;
        case 1: body.replace(number, digits, std::to_string(edit.value)); break;
        case 2: body.replace(number, digits, std::to_string(numbers[edit.value % numbers.size()])); break;
        case 3: body.erase(at, body.find(',', at) - at); break;
        default:
            if (other != std::string::npos) body.replace(word, word_size(word), body.substr(other, word_size(other)));
    }
}

void load_and_play(std::string_view save) {
    if (const run::Result<run::Heading> heading = run::read_heading(save); heading && heading->summary.time)
        run::date_text(*heading->summary.time);
    run::Result<run::Snapshot> snapshot = run::read_snapshot(save, run::always(test::hardy_core()));
    if (!snapshot) return;
    run::Run run = run::run_of(std::move(*snapshot));
    if (test::next_to_act(run.state()).has_value() == run.has_ended()) std::abort();
    test::Rambler(1, 50).play(run, 25);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::array bodies{body_after(30), body_after(1500), body_after(4000)};
    constexpr std::size_t most_edits = 6;
    const std::string input(data, data + size);
    load_and_play(input);
    load_and_play(run::write_envelope(input));

    std::string body = bodies[size % bodies.size()];
    for (std::size_t i = 0; i < std::min(most_edits, size / sizeof(Edit)); ++i) {
        Edit edit{};
        std::memcpy(&edit, &input[i * sizeof edit], sizeof edit);
        apply_edit(body, edit);
    }
    load_and_play(run::write_envelope(body));
    return 0;
}
