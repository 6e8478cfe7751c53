#pragma once

#include "ui/frame.hpp"
#include "ui/play/chain.hpp"
#include "ui/room/pushes.hpp"
#include "ui/session/session.hpp"

// The game loop, stepped from outside. It never waits and reads no clock; its owner does this:
//
//   show(loop.frame());
//   while (!loop.exit_reason())
//       if (loop.feed(next input, or a Timeout after loop.deadline()).has_frame) show(loop.frame());
namespace ark::ui {

ARK_ENUM(ExitReason, quit, end_of_input)

// What an input asks of the front end.
struct FeedResult {
    bool has_frame = true;
    // Let the player finish this text as a line, then feed that Line or a PromptCancelled.
    std::optional<std::string> prompt{};
};

class Loop {
public:
    // The session must have its first screen, and outlive the loop.
    explicit Loop(Session& session);
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    // While the seat has a command to answer, lines, keys and clicks are queued, and handled once it has. Without
    // timers each of them then gets a frame of its own, in order, on the Timeouts that deadline() asks for.
    FeedResult feed(Input input);
    // Writes the turns played to disk first, so none is shown that a crash could lose.
    Frame frame();
    // Whether that frame answers no line, without making it.
    bool is_push() const { return pushes_.is_push() && !exit_reason_; }
    // How soon it wants a Timeout if no other input comes. None while there is nothing to do.
    std::optional<Duration> deadline() const;
    // Once there is one, the run has been saved and further input is ignored.
    std::optional<ExitReason> exit_reason() const { return exit_reason_; }

    // A front end that owes a frame for each line reads no further line meanwhile.
    bool awaits_answer() const;
    // Except while this holds: the answer waits for other heroes, and chat or a pause that is fed now goes ahead of it.
    bool is_held() const { return lines_.is_held() && lines_.has_room(); }
    // For a front end that can answer lines out of order: one that has gone ahead, which then gets no other frame.
    struct LineAhead {
        std::size_t place = 0;  // Among the lines that are owed a frame.
        Frame frame;
    };
    std::optional<LineAhead> take_line_ahead();
    // What `again` repeats, for a front end that outlives its loop.
    std::string& last_played_line() { return last_played_line_; }
    // The whole lines that a start typed at the prompt could become.
    std::vector<std::string> completions(std::string_view start);

private:
    void take(const input::Line& line);
    void take(Key key);
    void take(input::Click click);
    bool take(input::Hover hover);
    void take(input::Timeout timeout);
    void take(input::Resize resize);
    void take(input::PromptCancelled cancelled);
    void take(input::GameChanged changed);
    void take(input::End end);

    void handle_queue();
    bool pump_room();
    bool send_line_ahead();
    void follow(const MappedLine& mapped);
    void obey(std::string_view line, bool typed);
    bool can_go_on() const;
    void go_on();
    void obey_next();
    void obey_command(const std::string& line, const text::ParseContext& context);
    void obey_link(std::string_view link);
    void obey_recorded(std::string_view line);
    void note_refusal();
    void give_up_chain();
    Reply answer(const text::Request& request);
    text::ParseContext parse_context();
    bool repeats_explore(std::string_view line);
    bool stops_auto_action(std::string_view line);
    void interrupt_auto_action();

    bool settle();
    bool apply_changes();
    void follow_up();

    std::optional<Duration> screen_deadline() const;
    std::optional<Duration> pause_before_saving() const;
    void save();
    void exit_if_no_screen_is_left();

    Session* session_;
    Buffer buffer_;
    HeldLines lines_;
    Pushes pushes_;
    std::optional<std::string> prompt_;  // To be asked for when feed() returns.
    bool is_prompt_open_ = false;
    bool ok_ = true;
    Duration idle_{};
    Chain chain_;
    bool was_exploring_ = false;
    Duration explore_guard_{};  // While it lasts, `explore` is taken for a late repeat of the one that has just ended.
    std::optional<std::string> submitted_line_;  // Until its command is answered.
    std::string last_played_line_;               // For `again`.
    std::optional<ExitReason> exit_reason_;

    // What the parse context points to.
    std::vector<text::Word> commands_;
    std::vector<text::Meaning> entries_;
    std::optional<View> view_;
};

// The last line of a transcript: that input ended, or goodbye.
const std::string& parting_words(const Session& session, ExitReason reason);

}  // namespace ark::ui
