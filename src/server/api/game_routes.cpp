#include <fmt/ranges.h>

#include "app/environment.hpp"
#include "base/strings.hpp"
#include "net/secrets.hpp"
#include "server/api/body.hpp"
#include "server/api/call.hpp"
#include "server/log.hpp"
#include "text/commands/parser.hpp"

// The routes that create games, seat players and play.
namespace ark::server {
namespace {

constexpr std::size_t seat_token_length = 32;

bool is_known_to(const GameRecord& game, const KeyId& key) {
    return game.key == key || find_by(game.seats, &SeatRecord::key, key) != nullptr;
}

OrProblem<Game*> own_game(Call& call) {
    return call.api.games.find(call.id, [&](const GameRecord& game) { return is_known_to(game, call.key); });
}

// Does the work with the seat that the request names, and then lets its game play.
template <class Work>
Refused at_seat(Call& call, const Work& work) {
    const OrProblem<Game*> found = own_game(call);
    if (const auto* problem = std::get_if<Problem>(&found)) return *problem;
    Game& game = *std::get<Game*>(found);
    const std::string token = net::digest(call.request.header("arkanum-seat"));
    const SeatRecord* record = find_by(game.record().seats, &SeatRecord::token, token);
    HttpSeat* const seat = record != nullptr && record->key == call.key ? game.seat(token) : nullptr;
    Refused refused =
        seat != nullptr
            ? work(game, *seat)
            : Problem{403, "The header Arkanum-Seat must hold a token that this key was given for this game."};
    call.api.games.pump(game);
    return refused;
}

OrProblem<SeatWish> seat_wish(Body& body, const KeyId& key, const Library& library, const CampaignDef& campaign) {
    SeatWish wish{key, {}, body.text("name").value_or(""), ascii_lower(body.text("class").value_or(""))};
    OrProblem<std::string> language = language_named(library, body.text("lang").value_or(std::string{core_language}));
    if (body.problem()) return *body.problem();
    if (const auto* problem = std::get_if<Problem>(&language)) return *problem;
    wish.language = std::get<std::string>(std::move(language));
    if (!wish.name.empty() && !room::is_fit_text(wish.name, room::longest_name))
        return Problem{422, fmt::format("\"name\" must be printable, and {} bytes at most.", room::longest_name)};
    std::vector<std::string_view> classes;
    classes.reserve(campaign.classes.size());
    for (const ClassId one : campaign.classes) classes.emplace_back(library.content[one].key);
    if (!wish.class_.empty() && !contains(classes, wish.class_))
        return Problem{422, fmt::format("\"class\" must be one of: {}.", fmt::join(classes, ", "))};
    return wish;
}

OrProblem<GamePlan> game_plan(Body& body, const Campaigns::Offer& offer, bool is_main) {
    const CampaignDef& campaign = offer.definition();
    const std::optional<std::int64_t> seed = body.number("seed", 0, UINT32_MAX);
    GamePlan plan{.campaign = campaign.key,
                  .seed = seed ? static_cast<std::uint32_t>(*seed) : app::fresh_seed(),
                  .rank = static_cast<int>(body.number("rank", 0, count_of(campaign.ranks)).value_or(0)),
                  .is_open = body.flag("open"),
                  .is_watchable = body.flag("watchable"),
                  .upload = offer.upload};
    if (seed) plan.labels.add(run::Label::chosen_seed);
    if (!body.flag("daily")) return plan;
    if (seed || plan.rank > 0 || !is_main) return Problem{422, "The daily run has its own campaign, seed and rank."};
    const run::Time today{unix_time()};
    plan.seed = run::daily_seed(today);
    if (const auto twist = run::daily_twist(campaign, today)) plan.twist = offer.library->content[*twist].key;
    plan.labels.add(run::Label::daily);
    return plan;
}

std::optional<Campaigns::Offer> offer_named(const Call& call, const std::optional<std::string>& name) {
    Campaigns& campaigns = call.api.shared.campaigns;
    if (!name) return campaigns.main();
    const std::string id = ascii_lower(*name);
    if (call.api.shared.database.reader().number("SELECT 1 FROM uploads WHERE id = ? AND is_published", id))
        return campaigns.find_upload(id);
    return campaigns.find(id);
}

Refused refuse_another_game(Call& call) {
    GameContext& shared = call.api.shared;
    if (Refused refused = refuse_if_full(shared.database)) return refused;
    if (shared.settings.limits_clients() && shared.store.count_of_key(call.key) >= most_games_of_key)
        return Problem{429, fmt::format("A key may have {} games. Delete some first.", most_games_of_key),
                       std::chrono::hours{1}};
    if (const auto wait = call.api.new_games.take(call.key.digest)) return too_many("new games", *wait);
    return std::nullopt;
}

// The frame is JSON already, and becomes the last member.
net::Respond with_frame(net::Respond respond, net::Response created) {
    created.body.resize(created.body.rfind('}'));
    return [respond = std::move(respond), created = std::move(created)](net::Response frame) mutable {
        if (frame.status != 200) return respond(std::move(frame));
        created.body.append(",\"frame\":").append(trimmed(frame.body)).append("}\n");
        respond(std::move(created));
    };
}

// Compared by their digests, so the time that it takes tells nothing of them.
bool is_same_secret(std::string_view given, std::string_view secret) {
    return net::digest(given) == net::digest(secret);
}

}  // namespace

Refused create_game(Call& call) {
    Body body(call.request.body,
              {"campaign", "seed", "seats", "name", "class", "lang", "rank", "daily", "open", "watchable", "empty"});
    const std::optional<Campaigns::Offer> offer = offer_named(call, body.text("campaign"));
    if (!offer) return Problem{422, "There is no such campaign. GET /api/campaigns lists them."};
    const auto seats = static_cast<int>(body.number("seats", 1, max_heroes).value_or(1));
    const bool is_empty = body.flag("empty");
    OrProblem<GamePlan> plan = game_plan(body, *offer, offer->library == call.api.shared.campaigns.main().library);
    OrProblem<SeatWish> wish = seat_wish(body, call.key, *offer->library, offer->definition());
    if (const auto* problem = std::get_if<Problem>(&wish)) return *problem;
    if (const auto* problem = std::get_if<Problem>(&plan)) return *problem;
    if (Refused refused = refuse_another_game(call)) return refused;

    Game& game = call.api.games.create(call.key, *offer, std::get<GamePlan>(std::move(plan)), seats);
    const room::Charter& charter = game.host().charter();
    const std::string token = net::random_code(seat_token_length);
    net::Response created = json_response(201, [&](JsonWriter& json) {
        json.key("id").text(game.record().id);
        if (!is_empty) json.key("token").text(token);
        json.key("invite").text(game.link_with(charter.secret));
        json.key("watch").text(game.link_with(charter.watch_secret));
    });
    created.headers.emplace_back("Location", call.api.shared.door.path + "/api/games/" + game.record().id);
    if (is_empty) {
        game.respond(call.respond, std::move(created));
    } else {
        std::get<SeatWish>(wish).secret = charter.secret;
        HttpSeat& seat = *std::get<HttpSeat*>(game.add_seat(net::digest(token), std::get<SeatWish>(wish)));
        net::Respond respond = with_frame(call.respond, std::move(created));
        if (seats == 1) seat.submit({"start", {}, std::move(respond)});
        else seat.poll(std::nullopt, std::move(respond));
    }
    call.api.games.pump(game);
    return std::nullopt;
}

Refused take_seat(Call& call) {
    Body body(call.request.body, {"invite", "name", "class", "lang"});
    const std::optional<std::string> typed = body.text("invite");
    if (body.problem()) return body.problem();
    if (!typed) return Problem{422, "\"invite\" is missing."};
    if (const auto wait = call.api.guesses.wait_for(call.client)) return too_many("wrong guesses", *wait);
    const room::Invite invite = room::parse_invite(*typed).value_or(room::Invite{});
    const auto leads_to = [&](const std::string& secret) {
        return is_same_secret(invite.room + invite.secret, call.id + secret);
    };
    const OrProblem<Game*> found = call.api.games.find(call.id, [&](const GameRecord& game) {
        return is_known_to(game, call.key) || leads_to(game.room.charter.secret) ||
               leads_to(game.room.charter.watch_secret);
    });
    const auto* problem = std::get_if<Problem>(&found);
    if (problem != nullptr || !leads_to(std::get<Game*>(found)->host().charter().secret)) {
        if (problem == nullptr || problem->status == 404) call.api.guesses.charge(call.client);
        return problem != nullptr ? *problem : Problem{403, "That is not this game's invite to play."};
    }
    if (call.api.shared.database.is_failing()) return not_saved();

    Game& game = *std::get<Game*>(found);
    const Content& content = game.library().content;
    const CampaignId campaign = game.host().run() != nullptr
                                    ? game.host().run()->view().campaign()
                                    : content.find<CampaignDef>(game.record().plan.campaign).value();
    OrProblem<SeatWish> wish = seat_wish(body, call.key, game.library(), content[campaign]);
    if (const auto* bad_wish = std::get_if<Problem>(&wish)) return *bad_wish;
    std::get<SeatWish>(wish).secret = invite.secret;
    const std::string token = net::random_code(seat_token_length);
    const OrProblem<HttpSeat*> seat = game.add_seat(net::digest(token), std::get<SeatWish>(wish));
    const auto* refusal = std::get_if<Problem>(&seat);
    if (refusal == nullptr) {
        log_event("seat_taken", {{"game", call.id}});
        const auto write_token = [&](JsonWriter& json) { json.key("token").text(token); };
        std::get<HttpSeat*>(seat)->poll(std::nullopt, with_frame(call.respond, json_response(201, write_token)));
    }
    call.api.games.pump(game);
    return refusal != nullptr ? Refused{*refusal} : std::nullopt;
}

Refused send_line(Call& call) {
    return at_seat(call, [&](Game& game, HttpSeat& seat) -> Refused {
        Body body(call.request.body, {"line"});
        std::optional<std::string> line = body.text("line");
        if (body.problem()) return body.problem();
        if (!line) return Problem{422, "\"line\" is missing."};
        if (trimmed(*line).find_first_of("\r\n") != std::string_view::npos)
            return Problem{422, "\"line\" must be one line. Commands can be joined with full stops."};
        const std::string_view name = call.request.header("idempotency-key");
        if (name.size() > longest_idempotency_key)
            return Problem{400, fmt::format("An Idempotency-Key may be {} bytes at most.", longest_idempotency_key)};
        HttpSeat::Request request{std::string{trimmed(*line)}, name.empty() ? "" : net::digest(name), call.respond};
        if (seat.answers_as_repeat(request)) return std::nullopt;
        if (call.api.shared.database.is_failing()) return not_saved();
        if (game.is_at_limit())
            return Problem{409, fmt::format("A game may have {} commands. Its recording plays on in the terminal.",
                                            most_commands_of_game)};
        seat.submit(std::move(request));
        return std::nullopt;
    });
}

Refused get_frame(Call& call) {
    return at_seat(call, [&](Game& /*game*/, HttpSeat& seat) -> Refused {
        const std::optional<std::string_view> typed = call.parameter("after");
        const std::optional<std::int64_t> after = typed ? number_in<std::int64_t>(*typed) : std::nullopt;
        if (typed && !after) return Problem{400, "\"after\" must be a whole number."};
        seat.poll(after, call.respond);
        return std::nullopt;
    });
}

Refused get_recording(Call& call) {
    return at_seat(call, [&](Game& game, HttpSeat& /*seat*/) -> Refused {
        if (game.host().run() == nullptr) return Problem{409, "The game has not begun."};
        game.respond(call.respond, {200, text_type, game.host().run()->recording()});
        return std::nullopt;
    });
}

Refused list_games(Call& call) {
    const std::string before{call.parameter("before").value_or("")};
    call.respond(json_response(200, [&](JsonWriter& json) {
        json.key("games").objects(call.api.shared.store.list(call.key, before), [&](const GameStore::Listed& game) {
            json.key("id").text(game.id);
            json.key("campaign").text(game.campaign);
            json.key("state").text(name_of(game.phase));
            json.key("created").text(time_text(game.created));
        });
    }));
    return std::nullopt;
}

// It needs no loading, so a damaged game can go too.
Refused delete_game(Call& call) {
    const std::optional<GameRecord> game = call.api.shared.store.read(call.id);
    if (!game || !is_known_to(*game, call.key)) return no_such_game();
    if (game->key != call.key) return Problem{403, "Only the key that created a game can delete it."};
    call.respond_after(call.api.games.remove(call.id), {204});
    return std::nullopt;
}

}  // namespace ark::server
