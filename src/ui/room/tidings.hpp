#pragma once

#include <array>

#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"
#include "ui/scripts/watched_prompt.hpp"

// What a member is told of other heroes that no event tells: their danger out of sight, and their conversations.
namespace ark::ui {

class Tidings {
public:
    // Or the world would slow down for a reason that is not on the screen.
    text::Messages far_danger(const text::Language& language, const View& view);

    // The answer that a hero who is being overheard has just given, which comes before what it led to.
    text::Messages answer_given(const text::Language& language, const View& scene, const Command& command);
    // What others have just been told in a conversation. Most are had only once, and the story is the whole party's.
    text::Messages overheard(const text::Language& language, const View& scene, std::optional<ActorId> own_hero,
                             bool is_read_aloud);

private:
    std::vector<ActorId> friends_in_danger_;
    std::array<std::optional<SeenDialogue>, max_heroes> talks_;
    std::array<WatchedPrompt, max_heroes> prompts_;
};

}  // namespace ark::ui
