#pragma once

#include "base/hash.hpp"
#include "base/strings.hpp"
#include "room/table.hpp"
#include "run/codec/snapshot.hpp"

// Scripts of messages for a live host and a live guest. Each function says whether the receiver has stayed sound.
namespace ark::test {

inline constexpr int longest_script = 40;  // In lines.

inline std::string snapshot_of(const run::Run& run) {
    return run::write_save(run, run::heading_of(run, {}, {}, std::nullopt), run::SaveParts::state_and_recording);
}

// Signs stand for what changes between releases: `$` for the content's fingerprint, and `%` for the rules' version.
inline std::string filled_in(std::string_view line) {
    std::string text;
    for (const char c : line) {
        if (c == '$') text += hash_text(core().fingerprint);
        else if (c == '%') text += std::to_string(rules::version);
        else text += c;
    }
    return text;
}

// A guest, Bo, whose host is a puppet.
class FalseHost {
public:
    FalseHost() {
        host_.network().listen(room_door.address, "");
        guest_.begin(Table::entry_of("Bo", usual_charter, false));
        internet_.pass({});
    }

    Internet& internet() { return internet_; }
    Puppet& host() { return host_; }
    Program& guest() { return guest_; }
    run::Run& run() { return run_; }

    room::to_guest::Roster roster(room::Phase phase) const {
        room::to_guest::Roster roster{phase,
                                      usual_charter,
                                      {},
                                      room::MemberId{2},
                                      room::MemberId{1},
                                      {},
                                      core().fingerprint,
                                      core()[core().tuning.campaign].key};
        for (const Hero& hero : run_.state().heroes)
            roster.charter.seats.push_back(
                {static_cast<room::MemberId>(roster.charter.seats.size() + 1), hero.name, core()[hero.class_].key});
        return roster;
    }
    void let_in() {
        host_.tell_guest(room::to_guest::Snapshot{snapshot_of(run_)});
        host_.tell_guest(roster(room::Phase::playing));
    }

private:
    static Setup two_heroes() {
        Setup setup = setup_of(1, core(), "Ada");
        setup.heroes.push_back({"Bo", setup.heroes[0].class_});
        return setup;
    }

    Internet internet_;
    Puppet host_{internet_, "Ada"};
    Program guest_{internet_, "Bo"};
    run::Run run_{core(), two_heroes()};
};

// A line's first letter says who sends the rest: a player, a watcher, a newcomer, or as a wish the host's own player.
// With any other letter, time passes. A member who keeps to the protocol must stay in step through it all.
inline bool host_withstands(std::string_view script) {
    Table table;
    Program& bystander = table.join("Bo");
    Puppet& player = table.puppet(hello_of("Cy"));
    Puppet& watcher = table.puppet(hello_of("Wyn", true));
    for (Lines lines(script); lines.advance() && lines.number() <= longest_script;) {
        if (lines.raw().empty()) continue;
        const char sender = lines.raw().front();
        const std::string text = filled_in(lines.raw().substr(1));
        if (sender == 'p') {
            player.send(text);
        } else if (sender == 'w') {
            watcher.send(text);
        } else if (sender == 'n') {
            player.connect();
            player.send(text);
        } else if (sender == 'h') {
            const run::Result<room::ToHost> message = room::decode_for_host(text);
            if (const auto* wish = message ? std::get_if<room::to_host::Wish>(&*message) : nullptr)
                table.ask(table.host(), wish->kind, wish->text, wish->number);
        } else {
            table.pass(sender == '.' ? 50ms : 1100ms);
        }
    }
    table.pass(50ms);
    // One who knows Bo's token may take Bo's place.
    if (bystander.parting() == room::Parting::kicked || bystander.parting() == room::Parting::replaced) return true;
    return bystander.is_inside() && bystander.heard().desyncs == 0 && room::is_sound(table.charter()) &&
           (!bystander.has_copy() || bystander.copy().hash() == table.run().hash());
}

// A line is a message, or a word for what chance would never hit on. A guest that stays must have a seat in its run.
inline bool guest_withstands(std::string_view script) {
    FalseHost room;
    Program& guest = room.guest();
    for (Lines lines(script); lines.advance() && lines.number() <= longest_script;) {
        const std::string_view line = lines.raw();
        const bool may_ask = guest.is_inside() && guest.has_copy() && !guest.guest().is_waiting();
        if (line == "lobby") {
            room.host().tell_guest(room.roster(room::Phase::lobby));
        } else if (line == "start") {
            room.let_in();
        } else if (line == "act") {
            if (may_ask) guest.act(action::Wait{});
        } else if (line == "drop") {
            guest.network().drop();
            room.internet().pass(1200ms);
        } else if (const std::optional<Command> command = run::parse_command(core(), line)) {
            room.run().play(*command);
            room.host().tell_guest(
                room::to_guest::Played{std::string{line}, static_cast<std::uint32_t>(room.run().hash())});
        } else {
            room.host().send(filled_in(line));
        }
        if (!guest.is_inside()) continue;
        if (!guest.guest().seat() || !room::is_sound(guest.roster().charter)) return false;
        if (guest.roster().phase != room::Phase::lobby && *guest.guest().seat() >= guest.copy().state().heroes.size())
            return false;
    }
    return guest.guest().standing() != room::Standing::outside || !guest.guest().is_waiting();
}

}  // namespace ark::test
