#include <cstdlib>

#include "base/strings.hpp"
#include "run/playing.hpp"
#include "text/commands/parser.hpp"

// Each line is read as a recording's and as a player's, and whatever it comes to is put to the rules.
namespace {

using namespace ark;

void attempt(run::Run& run, const Action& action) {
    const std::uint64_t before = run.hash();
    if (!run.play({hero_actor(0), action}).accepted()) {
        if (run.hash() != before) std::abort();
    } else if (parse_canonical(run.content(), canonical_line(run.content(), action)) != action) {
        std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::array languages{text::Language(builtin_library(), "en"), text::Language(builtin_library(), "bg"),
                                      text::Language(builtin_library(), "de"), text::Language(builtin_library(), "es")};
    static constexpr std::array<text::Word, 4> words{{{"save", text::Takes::number, false, 1, 9},
                                                      {"name", text::Takes::text},
                                                      {"class", text::Takes::hero_class},
                                                      {"back"}}};
    const std::string input(data, data + size);
    run::Run run = test::new_run(static_cast<std::uint32_t>(size % 3));
    text::Parser parser(languages[size % languages.size()]);
    for (Lines lines(input); lines.advance();) {
        if (const std::optional<Action> action = parse_canonical(run.content(), lines.raw())) attempt(run, *action);
        const View view = run.view();
        const text::Request request = parser.parse(lines.raw(), {words, &view});
        if (const auto* act = std::get_if<text::request::Act>(&request)) attempt(run, act->action);
    }
    return 0;
}
