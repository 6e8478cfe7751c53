#include "server/games/games.hpp"

#include "net/secrets.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

constexpr std::size_t game_id_length = 8;
constexpr room::Milliseconds longest_slice{3};

}  // namespace

Games::Games(GameContext& context, std::function<void()> on_deadline)
    : context_(&context), on_deadline_(std::move(on_deadline)) {
    context.database.on_failure([this] { drop_unsaved(); });
}

Game* Games::loaded(const std::string& id) {
    const auto found = games_.find(id);
    return found != games_.end() ? found->second.game.get() : nullptr;
}

OrProblem<Game*> Games::find(const std::string& id, const std::function<bool(const GameRecord&)>& may_see) {
    if (Game* game = loaded(id)) {
        if (may_see(game->record())) return game;
        return no_such_game();
    }
    try {
        std::optional<GameRecord> record = context_->store.read(id);
        if (!record || !may_see(*record)) return no_such_game();
        if (leaving_.contains(id)) return Problem{503, "The game is being written to disk."};
        return &load(std::move(*record));
    } catch (const std::exception& error) {
        log_event("game_damaged", {{"game", id}, {"cause", error.what()}});
        return Problem{500, "The game cannot be opened. The server's log has the cause."};
    }
}

Game& Games::load(GameRecord record) {
    Campaigns& campaigns = context_->campaigns;
    const bool is_uploaded = !record.plan.upload.empty();
    const std::optional<Campaigns::Offer> offered =
        is_uploaded ? campaigns.find_upload(record.plan.upload) : campaigns.find(record.plan.campaign);
    Campaigns::Offer offer = offered.value_or(campaigns.main());
    std::optional<GameStore::StoredRun> stored = context_->store.read_run(record, *offer.shelf);
    if (!offered && (!stored || is_uploaded)) throw std::runtime_error("its campaign is no longer offered");
    if (stored) offer.library = &offer.shelf->libraries().library_of(stored->run.content());
    ++context_->metrics.games_loaded;
    log_event("game_loaded", {{"game", record.id}});
    return hold(std::make_unique<Game>(*context_, std::move(record), std::move(offer), std::move(stored)));
}

Game& Games::hold(std::unique_ptr<Game> game) {
    Entry& entry = games_[game->record().id];
    entry.game = std::move(game);
    plan(entry, entry.game->deadline());
    return *entry.game;
}

Game& Games::create(const KeyId& key, Campaigns::Offer offer, GamePlan plan, int seats) {
    std::string id;
    do id = net::random_code(game_id_length);
    while (games_.contains(id) || context_->store.has(id));
    ++context_->metrics.games_created;
    log_event("game_created", {{"game", id}, {"campaign", plan.campaign}, {"seats", std::to_string(seats)}});
    room::Charter charter{id, net::random_code(room::secret_length), net::random_code(room::secret_length), seats};
    GameRecord record{std::move(id), key, std::move(plan), {std::move(charter)}};
    const BatchNumber batch = context_->store.add(record);
    Game& game = hold(std::make_unique<Game>(*context_, std::move(record), std::move(offer), std::nullopt));
    game.note_write(batch);
    return game;
}

BatchNumber Games::remove(const std::string& id) {
    const BatchNumber batch = context_->store.remove(id);
    log_event("game_deleted", {{"game", id}});
    drop(id, no_such_game());
    return batch;
}

void Games::plan(Entry& entry, std::optional<room::Time> deadline) {
    if (entry.deadline == deadline) return;
    if (entry.deadline) deadlines_.erase({*entry.deadline, entry.game.get()});
    entry.deadline = deadline;
    if (deadline && deadlines_.emplace(*deadline, entry.game.get()).first == deadlines_.begin()) on_deadline_();
}

void Games::pump(Game& game) {
    try {
        game.pump();
        plan(games_.at(game.record().id), game.deadline());
    } catch (const std::exception& error) {
        log_event("game_failed", {{"game", game.record().id}, {"cause", error.what()}});
        drop(std::string{game.record().id}, {500, "The game has failed, and goes on from its last answered command."});
    }
}

void Games::pump_due() {
    const room::Time now = net::steady_time();
    std::vector<Game*> due;
    for (auto next = deadlines_.begin(); next != deadlines_.end() && next->first <= now; ++next)
        due.push_back(next->second);
    for (Game* game : due) {
        pump(*game);
        if (net::steady_time() - now > longest_slice) break;
    }
}

std::optional<room::Time> Games::deadline() const {
    return deadlines_.empty() ? std::nullopt : std::optional{deadlines_.begin()->first};
}

void Games::drop(const std::string& id, const Problem& problem) {
    leaving_.insert(id);
    context_->database.after_all([this, id](bool /*is_saved*/) { leaving_.erase(id); });
    auto node = games_.extract(id);
    if (node.empty()) return;
    plan(node.mapped(), std::nullopt);
    node.mapped().game->end_requests(problem);
}

// What is in memory is ahead of the disk, and nobody has been told of it.
void Games::drop_unsaved() {
    std::vector<std::string> unsaved;
    for (const auto& [id, entry] : games_)
        if (!entry.game->is_saved()) unsaved.push_back(id);
    for (const std::string& id : unsaved) drop(id, not_saved());
}

// A game is first written down, and leaves on a later call if nothing has happened since.
bool Games::tidy() {
    const room::Time now = net::steady_time();
    std::vector<std::pair<room::Time, Entry*>> idle;
    for (auto& [id, entry] : games_)
        if (const std::optional<room::Time> since = entry.game->idle_since()) idle.emplace_back(*since, &entry);
    std::ranges::sort(idle);
    std::size_t staying = idle.size();
    for (const auto& [since, entry] : idle) {
        if (now - since < context_->settings.idle && staying <= most_idle_games) break;
        if (net::steady_time() - now > longest_slice) return true;
        --staying;
        Game& game = *entry->game;
        if (!game.is_saved()) continue;
        if (game.is_put_away()) {
            const std::string id = game.record().id;
            log_event("game_put_away", {{"game", id}});
            plan(*entry, std::nullopt);
            games_.erase(id);
        } else if (!context_->database.is_failing()) {
            game.put_away();
        }
    }
    return false;
}

void Games::put_all_away() {
    for (auto& [id, entry] : games_) {
        if (!entry.game->is_put_away()) entry.game->put_away();
        entry.game->end_requests(shutting_down());
    }
    deadlines_.clear();
    games_.clear();
}

}  // namespace ark::server
