#include "content/load/packs/archive.hpp"
#include "content/packs.hpp"
#include "room/mischief.hpp"
#include "run/codec/envelope.hpp"
#include "support/sample_size.hpp"

namespace ark::test {
namespace {

bool has_left_in_distrust(Program& guest) {
    const std::optional<room::Exclusion>& why = guest.guest().exclusion();
    return why && std::holds_alternative<run::Error>(*why);
}

std::string with_body_edited(const std::string& save, std::string_view from, std::string_view to) {
    const std::string body = run::open_envelope(save)->body;
    REQUIRE(body.find(from) != std::string::npos);
    return run::write_envelope(replaced(body, from, to));
}

room::to_guest::Packs builtin_packs() {
    room::to_guest::Packs message{{{std::string{core_pack}, {}}}};
    const PackSources sources = sources_of(builtin_library());
    for (const PackSource::File& file : sources.front()->files)
        message.packs[0].files.push_back({file.name, file.text});
    return message;
}

// Changes a number, moves a line, or spoils a byte.
std::string garbled(std::string script, Dice& dice) {
    static constexpr std::array numbers{"0", "1", "2", "3", "4", "5", "-1", "77", "9999", "2147483647", "-2147483648"};
    for (int edits = dice.between(1, 4); edits > 0; --edits) {
        const auto at = static_cast<std::size_t>(dice.below(count_of(script)));
        const std::size_t digit = script.find_first_of("0123456789", at);
        const std::size_t line = script.rfind('\n', at) + 1;
        const int kind = dice.below(8);
        if (kind < 4 && digit != std::string::npos) {
            script.replace(digit, script.find_first_not_of("0123456789", digit) - digit, dice.pick(numbers));
        } else if (kind < 7) {
            const std::string copy = script.substr(line, script.find('\n', line) + 1 - line);
            script.insert(script.rfind('\n', static_cast<std::size_t>(dice.below(count_of(script)))) + 1, copy);
        } else {
            script[at] = static_cast<char>(dice.below(256));
        }
    }
    return script;
}

}  // namespace

TEST_CASE("a guest without the host's packs gets them, once") {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", "[extend.tuning]\nhero_name = \"Pilgrim\"\n"}});
    const Library library = shelf.load({"p"});
    REQUIRE(library.content.fingerprint != core().fingerprint);
    Table table(1, library);
    Program bo(table.internet(), "Bo");
    bo.begin(Table::entry_of("Bo", table.charter(), false));
    table.pass({});
    table.start();
    REQUIRE(bo.is_inside());
    CHECK(bo.copy().content().tuning.hero_name == "Pilgrim");
    const std::size_t before = bo.network().traffic().received;
    bo.network().drop();
    table.pass({});
    CHECK_FALSE(table.play(bo));
    CHECK(bo.heard().desyncs == 0);
    CHECK(bo.network().traffic().received - before < 2000);
}

TEST_CASE("a guest refuses bad packs") {
    FalseHost room;
    room::to_guest::Packs packs = builtin_packs();
    SECTION("none") { packs.packs.clear(); }
    SECTION("no files") { packs.packs[0].files.clear(); }
    SECTION("no TOML") { packs.packs[0].files.back().text = "[["; }
    SECTION("no definitions") { packs.packs[0].files.resize(1); }
    SECTION("in mid-run") { room.let_in(); }
    room.host().tell_guest(packs);
    CHECK(has_left_in_distrust(room.guest()));
}

TEST_CASE("a guest refuses a bad snapshot, and keeps its copy") {
    FalseHost room;
    room.let_in();
    REQUIRE(room.guest().is_inside());
    std::string save = snapshot_of(room.run());
    SECTION("cut short") { save.resize(save.size() / 2); }
    SECTION("impossible") { save = with_body_edited(save, R"("health":)", R"("health":-999999)"); }
    SECTION("of other content") { save = with_body_edited(save, hash_text(core().fingerprint), hash_text(1)); }
    SECTION("without the guest's hero") { save = snapshot_of(new_run(1)); }
    SECTION("with a line that is no command") { save = with_body_edited(save, R"(\nstart\n)", R"(\nstart\nquit\n)"); }
    SECTION("with a command for a menu") { save = with_body_edited(save, R"(\nstart\n)", R"(\nstart\nsave 1!\n)"); }
    SECTION("with an escape") { save = with_body_edited(save, R"(\nstart\n)", R"(\nstart\n# \u001b[2J\n)"); }
    room.host().tell_guest(room::to_guest::Snapshot{save});
    CHECK(has_left_in_distrust(room.guest()));
    CHECK(room.guest().heard().snapshots == 1);
}

TEST_CASE("a player's run is not begun anew unasked, nor at all outside a server") {
    FalseHost room;
    room.let_in();
    room.host().tell_guest(room::to_guest::Snapshot{snapshot_of(room.run()), true});
    CHECK(has_left_in_distrust(room.guest()));

    Table table;
    table.start();
    CHECK(table.ask(table.host(), WishKind::restart, "7") == room::Denial::has_started);
}

TEST_CASE("a guest refuses a bad roster") {
    FalseHost room;
    room.let_in();
    room::to_guest::Roster roster = room.roster(room::Phase::playing);
    SECTION("an escape in a name") { roster.charter.seats[0].name = "\x1b[2J"; }
    SECTION("an unknown class") { roster.charter.seats[0].class_ = "nobody"; }
    SECTION("unknown content") { ++roster.content; }
    SECTION("no seat") { roster.you = room::MemberId{9}; }
    SECTION("a seat with no hero") {
        roster.charter.seats.insert(roster.charter.seats.begin(), roster.charter.seats[0]);
    }
    SECTION("back in the lobby") { roster.phase = room::Phase::lobby; }
    SECTION("too much for a ticket") { roster.charter.muted_peers.assign(1000, std::string(100, '1')); }
    room.host().tell_guest(roster);
    CHECK(has_left_in_distrust(room.guest()));
}

TEST_CASE("a request is answered whatever the host's farewell") {
    for (const room::Parting why : values_of<room::Parting>) {
        FalseHost room;
        room.let_in();
        room.guest().act(action::Wait{});
        room.host().tell_guest(room::to_guest::Farewell{why});
        REQUIRE(room.guest().heard().answers.size() == 1);
        CHECK(room.guest().heard().answers[0].refusal == Refusal::disconnected);
    }
}

TEST_CASE("the fuzzers start from messages that can be read") {
    const std::string corpus = checkout + "/tests/fuzz/corpus/";
    for (const std::string side : {"host", "guest"})
        for (const auto& [name, script] : files_below(corpus + side))
            for (Lines lines(script); lines.advance();) {
                const std::size_t brace = lines.raw().find('{');
                if (brace == std::string_view::npos) continue;
                const std::string text = filled_in(lines.raw().substr(brace));
                CAPTURE(text);
                CHECK((side == "host" ? static_cast<bool>(room::decode_for_host(text))
                                      : static_cast<bool>(room::decode_for_guest(text))));
            }
}

TEST_CASE("hosts and guests withstand garbled messages") {
    const std::uint32_t rounds = number_from_environment("ARKANUM_SEEDS", 15);
    for (const auto& [side, withstands] : {std::pair{"host", &host_withstands}, std::pair{"guest", &guest_withstands}})
        for (const auto& [name, script] : files_below(checkout + "/tests/fuzz/corpus/" + side))
            for (std::uint32_t seed = 0; seed < rounds; ++seed) {
                Dice dice{seed};
                const std::string text = seed == 0 ? script : garbled(script, dice);
                CAPTURE(side, name, seed);
                CHECK(withstands(text));
            }
}

}  // namespace ark::test
