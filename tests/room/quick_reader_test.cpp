#include "room/quick_reader.hpp"

#include "base/dice.hpp"
#include "room/json_codec.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

using room::RequestId;
using room::ToGuest;
using room::ToHost;
namespace to_guest = room::to_guest;
namespace to_host = room::to_host;

std::string slipped(std::string text, Dice& dice) {
    constexpr std::string_view signs = "0019\"\\n,:{}[] -.e\x7f\xc3\n";
    for (int slips = dice.between(1, 2); slips > 0; --slips) {
        const auto at = static_cast<std::size_t>(dice.below(count_of(text)));
        text.replace(at, static_cast<std::size_t>(dice.below(2)), static_cast<std::size_t>(dice.below(2)),
                     dice.pick(signs));
    }
    return text;
}

template <class Message, class... Kinds>
void check_against_general_reader(const Message& message) {
    const std::string written = room::encode(message);
    CHECK(room::QuickReader{written}.one_of<Message, Kinds...>() == message);
    Dice dice{1};
    for (int trial = 0; trial < 3000; ++trial) {
        const std::string text = slipped(written, dice);
        const std::optional<Message> quick = room::QuickReader{text}.one_of<Message, Kinds...>();
        if (!quick) continue;
        const run::Result<Message> general = room::value_in<Message>(room::parse_wrapped(text));
        if (!general || *general != *quick) FAIL(text);
    }
}

}  // namespace

TEST_CASE("the quick reader reads what is usually sent, and never otherwise than the general one") {
    using to_host::Manner;
    for (const ToHost& message :
         {ToHost{to_host::Act{RequestId{429'496'729}, "wait", 0, {}}},
          ToHost{
              to_host::Act{RequestId{7}, "throw c 3 4", 1234, {Manner::warned, Manner::waits}, run::max_saved_number}},
          ToHost{to_host::Pong{}}})
        check_against_general_reader<ToHost, to_host::Act, to_host::Pong>(message);
    for (const ToGuest& message :
         {ToGuest{to_guest::Played{"@2 wait!\nnorth!\n", UINT32_MAX}}, ToGuest{to_guest::Played{"wait!\n"}},
          ToGuest{to_guest::Answer{RequestId{1}}}, ToGuest{to_guest::Ping{86'400'000, 12}},
          ToGuest{to_guest::Answer{RequestId{10}, Refusal::paused, autoplay::Stop::arrived, room::Denial::full}}})
        check_against_general_reader<ToGuest, to_guest::Played, to_guest::Answer, to_guest::Ping>(message);
}

}  // namespace ark::test
