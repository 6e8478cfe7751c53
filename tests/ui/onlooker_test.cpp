#include "friends.hpp"
#include "text/narration/sentences.hpp"
#include "text/unicode.hpp"

// What spectators are told.
namespace ark::ui::test {

TEST_CASE("a spectator's log names the hero whom it follows") {
    const auto [language, second_person] =
        GENERATE(table<std::string, std::vector<std::string>>({{"en", {"you", "your"}},
                                                               {"de", {"du", "dich", "dir", "deine"}},
                                                               {"es", {"te", "ti", "tu"}},
                                                               {"bg", {"те", "ти"}}}));
    Pair pair;
    pair.start();
    Player watcher(pair.internet, language);
    watcher.type({"watch " + pair.host.room().watch_link()});
    pair.guest.type({"menu", "title", "yes"});
    for (int round = 0; round < 25; ++round) pair.advance();
    REQUIRE(pair.host.was_told("You hit"));

    const auto check_log = [&, &words = second_person] {
        int about_the_hero = 0;
        for (const Log::Row& row : watcher.desk.session().log.rows())
            for (const Log::Piece& piece : row.pieces) {
                // The story speaks to its reader.
                if (piece.message.tone == text::Tone::story) continue;
                INFO(piece.message.text);
                about_the_hero += piece.message.text.find("Mira") != std::string::npos ? 1 : 0;
                std::string plain = text::fold(piece.message.text);
                std::erase_if(plain, [](char sign) { return sign == '.' || sign == '!'; });
                for (const std::string_view word : text::split_words(plain)) CHECK_FALSE(contains(words, word));
            }
        CHECK(about_the_hero > 0);
    };
    check_log();
    watcher.press("backspace");
    REQUIRE(watcher.screen().top() == "replay");
    check_log();
}

TEST_CASE("an onlooker is told whom a passage of the story speaks to") {
    Desk desk;
    const View view = desk.in_new_run(1).view();
    const Events passage{{Witnesses::all(), event::Said{{"story.depth_11"}}}};
    text::Messages told;
    text::tell_onlooker(desk.session().language(), view, view.hero_id(), passage, told);
    text::tell_onlooker(desk.session().language(), view, std::nullopt, passage, told);
    REQUIRE(told.size() == 2);
    CHECK(told[1].text == "To Mira: “" + told[0].text + "”");
}

TEST_CASE("what is said and done during a rewind is in the log afterwards") {
    Pair pair;
    pair.start();
    Player watcher(pair.internet);
    watcher.type({"watch " + pair.host.room().watch_link()});
    pair.host.type({"wait", "chat before"});
    watcher.press("backspace");
    pair.host.type({"chat meanwhile"});
    CHECK(watcher.was_told("Mira: meanwhile"));
    watcher.press("left");
    watcher.type({"follow"});
    REQUIRE(watcher.screen().top() == "replay");
    pair.guest.type({"give potion to Mira"});
    watcher.press("escape");
    const std::vector<std::string> log = watcher.log();
    const std::vector<std::string> last{"Mira: before", "Mira: meanwhile", "Boris hands a potion of healing to Mira."};
    CHECK(std::vector(log.end() - 3, log.end()) == last);
}

}  // namespace ark::ui::test
