#include "ui/room/tidings.hpp"

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace ark::ui {
namespace {

std::string name_in_tidings(const View& view, ActorId hero) {
    return text::shorten(text::printable(view.name_of_hero(hero)), 20);
}

}  // namespace

text::Messages Tidings::far_danger(const text::Language& language, const View& view) {
    const std::vector<ActorId> before = std::exchange(friends_in_danger_, {});
    text::Messages told;
    for (const SeenMember& other : view.friends()) {
        const bool is_known = contains(before, other.id);
        // A player who has a fight of their own is told once it is over.
        if (!other.is_in_danger || (!is_known && view.member(view.hero_id()).is_in_danger)) continue;
        friends_in_danger_.push_back(other.id);
        if (is_known || view.sees(other.at)) continue;
        told.push_back({language.say("party.far_danger", {{"name", name_in_tidings(view, other.id)},
                                                          {"where", text::bearing(language, view.at(), other.at)}}),
                        text::Tone::story});
    }
    return told;
}

text::Messages Tidings::answer_given(const text::Language& language, const View& scene, const Command& command) {
    if (text::Messages told = prompts_[seat_of(command.actor)].answer_given(language, command.action); !told.empty())
        return told;
    const auto* answer = std::get_if<action::Answer>(&command.action);
    if (answer == nullptr) return {};
    const std::optional<SeenDialogue> talk = std::exchange(talks_[seat_of(command.actor)], std::nullopt);
    if (!talk || answer->number > count_of(talk->answers)) return {};
    const TextKey& chosen = talk->answers[static_cast<std::size_t>(answer->number - 1)];
    return {{language.say("party.talk.answer", {{"name", name_in_tidings(scene, command.actor)},
                                                {"text", text::story(language, scene.through(command.actor), chosen)}}),
             text::Tone::story}};
}

text::Messages Tidings::overheard(const text::Language& language, const View& scene, std::optional<ActorId> own_hero,
                                  bool is_read_aloud) {
    const bool is_adventure = scene.content()[scene.campaign()].keeps_places;
    text::Messages told;
    for (std::size_t seat = 0; std::cmp_less(seat, scene.seats()); ++seat) {
        const View talker = scene.through(hero_actor(seat));
        const bool is_heard = talker.hero_id() != own_hero && (is_adventure || scene.sees(talker.at()));
        if (!is_heard) prompts_[seat] = {};
        else
            for (text::Message& line :
                 prompts_[seat].asked(language, talker, is_read_aloud && talker.hero_id() == scene.hero_id()))
                told.push_back(std::move(line));
        const std::optional<SeenDialogue> before =
            std::exchange(talks_[seat], is_heard ? talker.dialogue() : std::nullopt);
        const std::optional<SeenDialogue>& talk = talks_[seat];
        if (!talk || (before && before->text == talk->text)) continue;
        told.push_back(
            {language.say(talk->speaker ? "party.talk.spoken" : "party.talk.found",
                          {{"name", name_in_tidings(scene, talker.hero_id())},
                           {"speaker", talk->speaker ? text::capitalised(language.name(*talk->speaker)) : ""},
                           {"text", text::story(language, talker, talk->text)}}),
             text::Tone::story});
    }
    return told;
}

}  // namespace ark::ui
