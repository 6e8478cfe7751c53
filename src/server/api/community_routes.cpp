#include <fmt/format.h>

#include "base/strings.hpp"
#include "server/api/call.hpp"
#include "server/log.hpp"

// The routes that every key shares: open rooms, live games and the boards.
namespace ark::server {
namespace {

void write_card(JsonWriter& json, const Game& game) {
    const run::Run* run = game.host().run();
    json.key("id").text(game.record().id);
    json.key("campaign").text(game.record().plan.campaign);
    json.key("rank").number(game.record().plan.rank);
    json.key("state").text(name_of(game.host().phase()));
    json.key("seats").number(game.host().charter().capacity);
    json.key("players").list([&] {
        for (const room::SeatCard& seat : game.host().charter().seats) {
            if (seat.occupant == room::Occupant::free) continue;
            json.object([&] {
                json.key("name").text(seat.name);
                json.key("class").text(seat.class_);
            });
        }
    });
    json.key("depth").number(run != nullptr ? run->view().depth() : 0);
    json.key("turn").number(run != nullptr ? run->view().turn() : 0);
}

// Those in memory, since nobody is in the others. Lobbies come first, or the games that have got furthest.
template <class Fits>
std::vector<const Game*> games_that(const Games& games, const Fits& fits, bool furthest_first) {
    std::vector<const Game*> found;
    games.for_each([&](const Game& game) {
        if (game.host().phase() != room::Phase::ended && fits(game)) found.push_back(&game);
    });
    const auto order = [furthest_first](const Game* game) {
        const int depth = game->host().run() != nullptr ? game->host().run()->view().depth() : -1;
        return std::pair<int, std::string_view>{furthest_first ? -depth : depth, game->record().id};
    };
    std::ranges::sort(found, {}, order);
    found.resize(std::min<std::size_t>(found.size(), most_listed));
    return found;
}

Refused show_board(Call& call, const std::string& board) {
    call.respond(json_response(200, [&](JsonWriter& json) {
        json.key("board").text(board);
        json.key("entries").objects(call.api.boards.best(board), [&](const Boards::Placed& placed) {
            const BoardEntry& entry = placed.entry;
            json.key("id").text(placed.id);
            json.key("place").number(placed.place);
            json.key("name").text(entry.name);
            json.key("class").text(entry.class_);
            json.key("score").number(entry.score);
            json.key("depth").number(entry.depth);
            json.key("turn").number(entry.turn);
            json.key("outcome").text(name_of(entry.outcome));
            json.key("seed").number(entry.seed);
            json.key("sent").text(time_text(entry.sent));
        });
    }));
    return std::nullopt;
}

bool is_date(std::string_view text) {
    if (text.size() != std::size("2027-01-04") - 1 || text[4] != '-' || text[7] != '-') return false;
    const auto part = [text](std::size_t start, std::size_t length) {
        return number_in<unsigned>(text.substr(start, length)).value_or(0);
    };
    return part(0, 4) > 0 && (std::chrono::year{static_cast<int>(part(0, 4))} / std::chrono::month{part(5, 2)} /
                              std::chrono::day{part(8, 2)})
                                 .ok();
}

}  // namespace

Refused list_rooms(Call& call) {
    const auto has_a_seat = [](const Game& game) {
        const room::Charter& charter = game.host().charter();
        return game.record().plan.is_open &&
               std::ranges::count(charter.seats, room::Occupant::person, &room::SeatCard::occupant) < charter.capacity;
    };
    call.respond(json_response(200, [&](JsonWriter& json) {
        json.key("rooms").objects(games_that(call.api.games, has_a_seat, false), [&](const Game* game) {
            write_card(json, *game);
            json.key("invite").text(game->link_with(game->host().charter().secret));
        });
    }));
    return std::nullopt;
}

Refused list_live_games(Call& call) {
    const auto is_live = [](const Game& game) {
        return game.record().plan.is_watchable && game.host().run() != nullptr;
    };
    call.respond(json_response(200, [&](JsonWriter& json) {
        json.key("games").objects(games_that(call.api.games, is_live, true), [&](const Game* game) {
            write_card(json, *game);
            json.key("watch").text(game->link_with(game->host().charter().watch_secret));
        });
    }));
    return std::nullopt;
}

Refused get_daily_board(Call& call) {
    const std::optional<std::string_view> date = call.parameter("date");
    if (date && !is_date(*date)) return Problem{400, "\"date\" must be like 2027-01-04."};
    return show_board(call, date ? fmt::format("daily-{}", *date) : daily_board(unix_time()));
}

Refused get_rank_board(Call& call) {
    const int highest = count_of(call.api.shared.campaigns.main().definition().ranks);
    const int rank = number_in<int>(call.id).value_or(-1);
    if (rank < 0 || rank > highest) return Problem{404, fmt::format("The ranks are 0 to {}.", highest)};
    return show_board(call, rank_board(rank));
}

Refused send_in_run(Call& call) {
    if (Refused refused = refuse_if_full(call.api.shared.database)) return refused;
    if (const auto wait = call.api.runs.take(call.key.digest)) return too_many("runs", *wait);
    call.api.boards.send_in(call.key, std::string{call.request.body},
                            [respond = call.respond](OrProblem<Boards::Placed> outcome) {
                                if (const auto* problem = std::get_if<Problem>(&outcome))
                                    return respond(response_for(*problem));
                                const auto& placed = std::get<Boards::Placed>(outcome);
                                respond(json_response(201, [&](JsonWriter& json) {
                                    json.key("id").text(placed.id);
                                    json.key("board").text(placed.board);
                                    json.key("place").number(placed.place);
                                    json.key("score").number(placed.entry.score);
                                }));
                            });
    return std::nullopt;
}

Refused get_run_recording(Call& call) {
    std::optional<std::string> recording = call.api.boards.recording(call.id);
    if (!recording) return Problem{404, "No board has that run."};
    call.respond({200, text_type, std::move(*recording)});
    return std::nullopt;
}

}  // namespace ark::server
