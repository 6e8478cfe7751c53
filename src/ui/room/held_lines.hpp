#pragma once

#include <deque>
#include <functional>

#include "text/commands/request.hpp"
#include "ui/input.hpp"

// The player's input that has to wait: a command that is held for other heroes, and whatever is typed while a command
// has no answer. Chat, a pause and the host's powers go ahead of a held command, since they may be what ends the wait.
namespace ark::ui {

struct Session;

class HeldLines {
public:
    struct Entry {
        Input input;
        bool is_judged = false;    // It has been asked whether it may go ahead.
        std::optional<bool> ok{};  // It has gone ahead, and only its frame is still to come.
    };
    using Reader = std::function<text::Request(std::string_view line)>;

    explicit HeldLines(Session& session) : session_(&session) {}

    void add(Input input);
    bool empty() const { return queue_.empty(); }
    const Entry& front() const { return queue_.front(); }
    Entry take();
    void clear() { queue_.clear(); }

    // True if the request must be made again once other heroes have had their turns.
    bool hold(const text::Request& request);
    void release_if_free();

    // The line under way has no answer yet.
    bool is_busy() const;
    // And that is for other heroes, so it may last.
    bool is_held() const;
    bool has_room() const;
    // Whether the next command may be taken now.
    bool takes_input() const;

    // Carries out the first waiting line that may go ahead. False if there is none.
    bool send_ahead(const Reader& read);
    // Removes one that has gone ahead and been answered, and gives its place and whether it was ok.
    std::optional<std::pair<std::size_t, bool>> take_gone_ahead();
    // Whether the room has refused the line under way, since this was last asked.
    bool take_denial();

private:
    Session* session_;
    std::deque<Entry> queue_;
    bool is_holding_ = false;
    std::optional<std::size_t> ahead_;  // The entry that has gone ahead, until the room has answered it.
};

}  // namespace ark::ui
