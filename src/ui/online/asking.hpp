#pragma once

#include "ui/online/answers.hpp"
#include "ui/session/session.hpp"

// Asking a server something, behind a screen that waits for the answer and can be cancelled.
namespace ark::ui::online {

// Of a recording, both ways.
inline constexpr std::size_t most_recording_bytes = std::size_t{2} << 20U;

struct Question {
    std::string path;                     // Such as `/api/rooms`.
    std::optional<std::string> upload{};  // With one, it is a POST.
    // Gets the body of a good answer, with the asking screen on top again. Every failure is told without it.
    std::function<Reply(std::string body)> on_answer{};
};

// It gets a key first if there is none, and another if that has lapsed.
Reply ask(Session& session, const Server& server, Question question);

// For a good answer that makes no sense.
Reply refuse_answer(Session& session, const Server& server);

// The one that the player has named. If there is none, it says so.
std::optional<Server> named_server(Session& session);

}  // namespace ark::ui::online
