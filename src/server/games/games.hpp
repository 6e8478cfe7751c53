#pragma once

#include <set>

#include "server/games/game.hpp"

// The games that are in memory. They are loaded when asked for, pumped when due, and put away when idle.
namespace ark::server {

class Games {
public:
    // `on_deadline` is called when deadline() has become sooner.
    Games(GameContext& context, std::function<void()> on_deadline);

    // Null if it is not in memory.
    Game* loaded(const std::string& id);
    // `may_see` is asked first, so that a stranger cannot have games loaded.
    OrProblem<Game*> find(const std::string& id, const std::function<bool(const GameRecord&)>& may_see);
    Game& create(const KeyId& key, Campaigns::Offer offer, GamePlan plan, int seats);
    BatchNumber remove(const std::string& id);

    // After anything has been asked of it. A game that throws is dropped, and comes back from the disk.
    void pump(Game& game);
    void pump_due();
    std::optional<room::Time> deadline() const;

    // A few milliseconds of putting games away. True if there is more to do.
    bool tidy();
    void put_all_away();

    std::size_t size() const { return games_.size(); }
    template <class Visit>
    void for_each(const Visit& visit) const {
        for (const auto& [id, entry] : games_) visit(std::as_const(*entry.game));
    }

private:
    struct Entry {
        std::unique_ptr<Game> game;
        std::optional<room::Time> deadline{};
    };

    Game& load(GameRecord record);
    Game& hold(std::unique_ptr<Game> game);
    void plan(Entry& entry, std::optional<room::Time> deadline);
    void drop(const std::string& id, const Problem& problem);
    void drop_unsaved();

    GameContext* context_;
    std::function<void()> on_deadline_;
    std::unordered_map<std::string, Entry> games_;
    std::set<std::pair<room::Time, Game*>> deadlines_;
    // Dropped with writes under way. Until those are settled, the database has them otherwise than they were.
    std::set<std::string> leaving_;
};

}  // namespace ark::server
