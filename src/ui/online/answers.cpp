#include "ui/online/answers.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "text/unicode.hpp"
#include "world/values.hpp"

namespace ark::ui::online {
namespace {

using Json = nlohmann::json;

constexpr int widest_name = 14;
constexpr int widest_detail = 160;
constexpr std::size_t longest_run_id = 64;
constexpr std::size_t day_length = 10;

// It has no members unless it is an object. The library reads and frees any depth without recursion.
Json parsed(std::string_view body) { return Json::parse(body, nullptr, false); }

const Json& member(const Json& object, const char* name) {
    static const Json nothing;
    const auto found = object.find(name);
    return found != object.end() ? *found : nothing;
}

std::string_view text_at(const Json& object, const char* name) {
    const auto* text = member(object, name).get_ptr<const std::string*>();
    return text != nullptr ? std::string_view{*text} : std::string_view{};
}

// 0 for what is no count.
template <class Number = int>
Number count_at(const Json& object, const char* name) {
    const auto* number = member(object, name).get_ptr<const Json::number_unsigned_t*>();
    return number != nullptr && std::in_range<Number>(*number) ? static_cast<Number>(*number) : Number{0};
}

// Leaves out the items that `read` makes nothing of.
template <class Item, class Read>
std::optional<std::vector<Item>> list_at(const Json& object, const char* name, std::size_t most, Read read) {
    const Json& list = member(object, name);
    if (!list.is_array()) return std::nullopt;
    std::vector<Item> items;
    for (std::size_t index = 0; index < list.size() && items.size() < most; ++index)
        if (std::optional<Item> item = read(list[index])) items.push_back(std::move(*item));
    return items;
}

ListedPlayer player_in(const Json& object) {
    return {tamed(text_at(object, "name"), widest_name), tamed(text_at(object, "class"), widest_name)};
}

std::optional<std::vector<ListedGame>> read_games(std::string_view body, const Server& server, const char* list,
                                                  const char* link) {
    return list_at<ListedGame>(parsed(body), list, most_listed, [&](const Json& game) -> std::optional<ListedGame> {
        std::optional<room::Invite> invite = room::parse_invite(text_at(game, link));
        auto players = list_at<ListedPlayer>(game, "players", max_heroes, player_in);
        if (!invite || !players) return std::nullopt;
        invite->door = server.door;
        return ListedGame{tamed(text_at(game, "campaign"), widest_detail),
                          std::move(*players),
                          std::min(count_at(game, "seats"), max_heroes),
                          count_at<std::uint8_t>(game, "rank"),
                          count_at(game, "depth"),
                          count_at(game, "turn"),
                          text_at(game, "state") == "lobby",
                          std::move(*invite)};
    });
}

std::optional<BoardEntry> entry_in(const Json& entry) {
    const auto number = count_at<std::uint64_t>(entry, "id");
    const std::string id = number > 0 ? std::to_string(number) : std::string{text_at(entry, "id")};
    constexpr std::string_view signs = "0123456789abcdefghijklmnopqrstuvwxyz-_";
    if (id.empty() || id.size() > longest_run_id || ascii_lower(id).find_first_not_of(signs) != std::string::npos)
        return std::nullopt;
    return BoardEntry{id,
                      player_in(entry),
                      count_at(entry, "place"),
                      count_at(entry, "score"),
                      count_at(entry, "depth"),
                      count_at(entry, "turn"),
                      count_at<std::uint32_t>(entry, "seed"),
                      text_at(entry, "outcome") == "won",
                      parse_day(text_at(entry, "sent").substr(0, day_length))};
}

std::optional<BoardName> board_named_in(const Json& object) {
    const std::string_view name = text_at(object, "board");
    const std::string_view rest = name.substr(name.find('-') + 1);
    if (const auto day = parse_day(rest); day && name.starts_with("daily-")) return *day;
    if (const auto rank = number_in<std::uint8_t>(rest); rank && name.starts_with("rank-")) return int{*rank};
    return std::nullopt;
}

}  // namespace

std::optional<std::string> read_key(std::string_view body) {
    std::string key{text_at(parsed(body), "key")};
    return is_fit_key(key) ? std::optional{std::move(key)} : std::nullopt;
}

std::optional<room::Invite> read_invite(std::string_view body, const Server& server) {
    std::optional<room::Invite> invite = room::parse_invite(text_at(parsed(body), "invite"));
    if (invite) invite->door = server.door;
    return invite;
}

std::optional<std::vector<ListedGame>> read_rooms(std::string_view body, const Server& server) {
    return read_games(body, server, "rooms", "invite");
}

std::optional<std::vector<ListedGame>> read_live_games(std::string_view body, const Server& server) {
    return read_games(body, server, "games", "watch");
}

std::optional<Board> read_board(std::string_view body) {
    const Json answer = parsed(body);
    const std::optional<BoardName> name = board_named_in(answer);
    auto entries = list_at<BoardEntry>(answer, "entries", most_listed, entry_in);
    return name && entries ? std::optional{Board{*name, std::move(*entries)}} : std::nullopt;
}

std::optional<Placing> read_placing(std::string_view body) {
    const Json answer = parsed(body);
    const std::optional<BoardName> board = board_named_in(answer);
    const int place = count_at(answer, "place");
    return board && place > 0 ? std::optional{Placing{*board, place, count_at(answer, "score")}} : std::nullopt;
}

ServerProblem read_problem(std::string_view body) {
    const Json answer = parsed(body);
    return {enum_named<Rejection>(text_at(answer, "reason")), tamed(text_at(answer, "detail"), widest_detail)};
}

std::optional<std::chrono::sys_days> parse_day(std::string_view text) {
    if (text.size() != day_length || text[4] != '-' || text[7] != '-') return std::nullopt;
    const auto part = [&](std::size_t at, std::size_t size) {
        return int{number_in<std::uint16_t>(text.substr(at, size)).value_or(0)};
    };
    const std::chrono::year_month_day day = std::chrono::year{part(0, 4)} / part(5, 2) / part(8, 2);
    return day.ok() && part(0, 4) >= 1970 ? std::optional{std::chrono::sys_days{day}} : std::nullopt;
}

std::string day_text(std::chrono::sys_days day) {
    const std::chrono::year_month_day date{day};
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

// Marks take no cells, so the bytes are limited too.
std::string tamed(std::string_view text, int cells) {
    constexpr std::size_t most_bytes_a_cell = 12;
    return text::shorten(text::printable(text.substr(0, cells * most_bytes_a_cell)), cells);
}

}  // namespace ark::ui::online
