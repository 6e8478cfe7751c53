#include "bots/player.hpp"

#include "autoplay/pursuit.hpp"
#include "bots/level_explorer.hpp"
#include "bots/prompt_answers.hpp"
#include "bots/tactician/tactician.hpp"

namespace ark::bots {
namespace {

class RandomPlayer final : public Player {
public:
    explicit RandomPlayer(Dice dice) : dice_(dice) {}

    Action choose(const View& view, std::span<const Event> /*events*/) override {
        const std::vector<Action> legal = view.legal();
        return dice_.pick(legal);
    }

private:
    Dice dice_;
};

// Explores, rests, takes the first talent on offer, and hits the nearest foe.
class Brawler final : public Player {
public:
    explicit Brawler(Dice dice) : explorer_(dice) {}

    Action choose(const View& view, std::span<const Event> events) override {
        patience_.observe(view, events);
        if (const auto choices = view.talent_choices(); !choices.empty()) return action::Choose{choices.front()};
        const autoplay::Next blow = pursuit_.take(view);
        if (const auto* action = std::get_if<Action>(&blow); action != nullptr && patience_.pursues(view)) {
            explorer_.interrupt();
            return *action;
        }
        const bool is_alone = blow == autoplay::Next{autoplay::Stop::no_foe};
        if (is_alone && view.is_safe(view.at()) && view.turns_left().value_or(1) > 0 &&
            view.health() < view.hero().body.stats.health) {
            explorer_.interrupt();
            return action::Wait{};
        }
        return explorer_.next(view, events);
    }

private:
    LevelExplorer explorer_;
    autoplay::Pursuit pursuit_;
    Patience patience_;
};

// Deals with prompts first, and keeps what happens meanwhile for the player within.
class Answering final : public Player {
public:
    explicit Answering(std::unique_ptr<Player> player) : player_(std::move(player)) {}

    Action choose(const View& view, std::span<const Event> events) override {
        const std::optional<Action> answer = answers_.next(view, view.content()[view.campaign()].keeps_places);
        if (!answer && missed_.empty()) return player_->choose(view, events);
        missed_.insert(missed_.end(), events.begin(), events.end());
        return answer ? *answer : player_->choose(view, std::exchange(missed_, {}));
    }

private:
    std::unique_ptr<Player> player_;
    PromptAnswers answers_;
    Events missed_;
};

}  // namespace

std::unique_ptr<Player> make_player(Bot bot, std::uint32_t seed) {
    const Dice dice = Dice::stream(seed, "", "bot");
    if (bot == Bot::random) return std::make_unique<RandomPlayer>(dice);
    if (bot == Bot::brawler) return std::make_unique<Answering>(std::make_unique<Brawler>(dice));
    return std::make_unique<Answering>(
        std::make_unique<Tactician>(dice, bot == Bot::plain ? Repertoire::plain : Repertoire::full));
}

}  // namespace ark::bots
