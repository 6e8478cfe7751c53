#include "text/table.hpp"

// The events that are left out of the log, or told together.
namespace ark::text {
namespace {

const Who reader{hero_actor(0), {}, {1, 1}, Witnesses::all()};

Who bear_number(std::uint32_t id) { return {ActorId{id}, test::id_of<MonsterDef>("bear"), {2, 1}, Witnesses::all()}; }
StatusId status_called(std::string_view key) { return test::id_of<StatusDef>(key); }

std::string news_of(const std::vector<EventKind>& facts) {
    Events events;
    for (const EventKind& fact : facts) events.push_back({Witnesses::all(), fact});
    return test::GameTable{"map = '#@..#'\n"}.told(events);
}

}  // namespace

TEST_CASE("a push that moves nothing is told only if it was all that happened") {
    const event::Changed firm{bear_number(9), Change::stood_firm};
    CHECK(news_of({firm}) == "The bear does not budge.");
    CHECK(news_of({event::Attacked{reader, bear_number(9), BlowResult::hit, 3, 5}, firm}) == "You hit the bear for 3.");
}

TEST_CASE("a monster's ailments are told when they begin, kill or set it free") {
    const StatusId poison = status_called("poison");
    CHECK(news_of({event::Hurt{bear_number(9), 1, 4, poison, {}}, event::StatusEnded{bear_number(9), poison}}).empty());
    CHECK(news_of({event::Hurt{bear_number(9), 1, 0, poison, {}}}) == "The bear loses 1 health (poison).");
    CHECK(news_of({event::Hurt{reader, 1, 4, poison, {}}}) == "You lose 1 health (poison).");
    CHECK(!news_of({event::StatusEnded{bear_number(9), status_called("entangled")}}).empty());
    CHECK(!news_of({event::StatusEnded{reader, poison}}).empty());
}

TEST_CASE("a status that ends and returns at once is no news") {
    const StatusId poison = status_called("poison");
    CHECK(news_of({event::StatusEnded{reader, poison}, event::StatusGained{reader, poison, 3}}).empty());
}

TEST_CASE("repeated gains and losses are summed") {
    CHECK(news_of({event::ManaChanged{reader, 2}, event::Died{bear_number(9), {}}, event::ManaChanged{reader, 2}}) ==
          "The bear dies.\nYou regain 4 mana.");
    CHECK(news_of({event::Healed{reader, 2}, event::Healed{reader, 3}}) == "You regain 5 health.");
    const auto hurt = [](std::uint32_t id) { return event::Hurt{bear_number(id), 2, 9, {}, {}}; };
    CHECK(news_of({hurt(9), hurt(9), hurt(10)}) == "The bear takes 4 damage.\nThe bear takes 2 damage.");
}

TEST_CASE("like effects on like creatures stand side by side") {
    const auto gains = [](std::uint32_t id, std::string_view key) {
        return event::StatusGained{bear_number(id), status_called(key), 3};
    };
    CHECK(news_of({gains(9, "poison"), gains(9, "blind"), gains(10, "poison"), gains(10, "blind")}) ==
          news_of({gains(9, "poison")}) + '\n' + news_of({gains(9, "poison")}) + '\n' + news_of({gains(9, "blind")}) +
              '\n' + news_of({gains(9, "blind")}));
}

}  // namespace ark::text
