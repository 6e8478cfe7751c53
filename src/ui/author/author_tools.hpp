#pragma once

#include <memory>

#include "rules/command.hpp"
#include "rules/trace.hpp"
#include "ui/screen.hpp"

// An author's commands in a solo game: `reload`, `flags`, `variables` and `trace`. They make the run practice.
namespace ark::run {
class Run;
}

namespace ark::ui {

class AuthorTools {
public:
    explicit AuthorTools(Session& session) : session_(&session) {}

    static std::span<const text::Word> commands();
    // Unknown for any other word.
    Reply handle(const text::request::Screen& word);

    // It is only told of practice runs.
    void turn_trace_on() { traces_ = true; }
    bool is_tracing() const;
    // Before the command is played, and once its events have been told.
    void prepare_trace(const Command& command);
    void tell_trace();
    void tell_trace_of_start();

private:
    // A run whose commands the last reload did not get through. The next one tries them again, unless the author
    // has played on.
    struct Unfinished {
        std::shared_ptr<const run::Run> run;
        std::string recording_after;
    };

    Reply reveal(std::string_view id);
    Reply reload(int taken_back, bool replays);

    Session* session_;
    bool traces_ = false;
    Trace trace_;
    Unfinished unfinished_;
};

}  // namespace ark::ui
