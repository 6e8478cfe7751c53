#include "base/base64.hpp"
#include "base/gzip.hpp"
#include "run/links/challenge.hpp"
#include "run/results.hpp"

// Links hold what was put into them, and no damage turns one into another run.
namespace ark::test {
namespace {

constexpr std::string_view link_site = "https://example.org/arkanum/";

std::string link_to(const run::Run& played) {
    return run::write_link(link_site, run::LinkedRecording{run::LinkKind::run, played.recording()}).value_or("");
}

std::string fault_of(std::string_view url) {
    const run::ReadLink link = run::read_link(url);
    const auto* fault = std::get_if<run::LinkFault>(&link);
    return fault != nullptr ? std::string{name_of(*fault)} : "none";
}

std::string recording_in(std::string_view url) {
    REQUIRE(fault_of(url) == "none");
    return std::get<run::LinkedRecording>(run::read_link(url)).text;
}

}  // namespace

TEST_CASE("base64 agrees with its standard, and comes back as it went") {
    CHECK(to_base64("foob", Base64::standard) == "Zm9vYg==");
    CHECK(to_base64("\xfb\xff", Base64::standard) == "+/8=");
    CHECK(to_base64("\xfb\xff", Base64::url) == "-_8");
    CHECK(!from_base64url("Zm9v+g"));
    Dice dice{1};
    for (std::string bytes; bytes.size() < 300; bytes += static_cast<char>(dice.below(256)))
        REQUIRE(from_base64url(to_base64(bytes, Base64::url)) == bytes);
}

TEST_CASE("a linked run plays to the same hash, at about a character a command") {
    run::Run played = new_run(3, hardy_core());
    ramble(played, 2000);
    const std::string link = link_to(played);
    CHECK(link.size() < 4000);
    const run::Verified verified = must(verify_with(hardy_core(), recording_in(link)));
    CHECK(verified.end == played.checkpoint());
    CHECK(verified.checkpoints == 1);

    std::string mailed = link + ").\r\n";
    for (std::size_t at = 72; at < link.size(); at += 72) mailed.insert(at, "\r\n ");
    CHECK(recording_in(mailed) == recording_in(link));
}

TEST_CASE("a challenge starts the same run") {
    Setup setup = setup_of(4'294'967'295U, core(), core().tuning.hero_name);
    setup.rank = 2;
    const run::Run first(core(), setup);
    const run::Challenge sent = run::challenge_of(first, hero_actor(0));
    const run::Challenge read = std::get<run::Challenge>(run::read_link(run::write_link(link_site, sent)));
    CHECK((read == sent));
    const run::Run second = must(run::begin_challenge(core(), read));
    CHECK(second.hash() == first.hash());
    CHECK(second.labels().has(run::Label::chosen_seed));
    CHECK(run::challenge_of(must(run::begin_challenge(hardy_core(), read)), hero_actor(0)).game != sent.game);

    const auto with = [&](auto field, auto value) {
        run::Challenge forged = sent;
        forged.*field = value;
        return code_of(run::begin_challenge(core(), forged));
    };
    CHECK(with(&run::Challenge::rank, 99) == "unknown_key");
    CHECK(with(&run::Challenge::class_, "nobody") == "unknown_key");
    CHECK(with(&run::Challenge::twist, "none_such") == "unknown_key");
    CHECK(with(&run::Challenge::campaign, core()[core().tuning.scenario_campaign].key) == "unknown_key");
    CHECK(with(&run::Challenge::packs, std::vector<std::string>{"lost"}) == "missing_pack");
}

TEST_CASE("a link that is cut anywhere says so, and one that is changed anywhere holds no other run") {
    run::Run played = new_run(5);
    ramble(played, 150);
    const bool is_challenge = GENERATE(false, true);
    const run::Challenge challenge = run::challenge_of(played, hero_actor(0));
    const std::string link = is_challenge ? run::write_link(link_site, challenge) : link_to(played);
    const std::size_t data = link.find('=') + 1;
    for (std::size_t length = data; length < link.size(); ++length) {
        INFO(length);
        REQUIRE(fault_of(link.substr(0, length)) == "cut");
    }

    Dice dice{2026};
    for (int round = 0; round < 3000; ++round) {
        std::string changed = link;
        for (int edits = 1 + dice.below(3); edits > 0; --edits)
            changed.replace(data + dice.below(count_of(changed) - static_cast<int>(data)), dice.below(2), dice.below(2),
                            static_cast<char>(dice.below(256)));
        INFO(changed);
        if (fault_of(changed) != "none") continue;
        if (is_challenge) REQUIRE((std::get<run::Challenge>(run::read_link(changed)) == challenge));
        else REQUIRE(recording_in(changed) == recording_in(link));
    }
}

TEST_CASE("links past their limits are neither written nor read") {
    CHECK(fault_of("x#run=1.9." + std::string(run::longest_link, 'A')) == "too_long");
    CHECK(fault_of("x#run=2.anything") == "newer");
    const std::string endless(run::longest_linked_recording + 1, '\n');
    CHECK(!run::write_link(link_site, run::LinkedRecording{run::LinkKind::run, endless}));
    const std::string data = to_base64(gzip(endless), Base64::url);
    CHECK(fault_of("x#run=1." + std::to_string(data.size()) + '.' + data) == "damaged");
    for (const char* other :
         {"chat see x#run=1.1.A", "http://192.168.1.5:4650/k3f9-7hq2-m4xw-9c1d", "x#run", "x#top=1"})
        CHECK(!run::is_link(other));
}

}  // namespace ark::test
