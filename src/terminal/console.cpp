#include "terminal/console.hpp"

namespace ark::terminal {

ui::ExitReason run_loop(ui::Session& session, Console& console) {
    ui::Loop loop(session);
    console.present(loop.frame());
    while (!loop.exit_reason()) {
        const ui::FeedResult result =
            loop.feed(loop.awaits_answer() ? console.await_answer(loop.deadline(), loop.is_held())
                                           : console.read(loop.deadline()));
        if (result.prompt)
            console.open_prompt(*result.prompt, [&loop](std::string_view start) { return loop.completions(start); });
        if (result.has_frame) console.present(loop.frame());
    }
    return *loop.exit_reason();
}

}  // namespace ark::terminal
