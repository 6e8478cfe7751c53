#pragma once

#include <map>
#include <memory>
#include <set>

#include "room/network.hpp"
#include "web/module/messages.hpp"

// Rooms and servers through the page's WebSocket and fetch. It must outlive what it gives out.
namespace ark::web {

room::Time steady_time();

class BrowserNetwork {
public:
    std::unique_ptr<room::Network> open();
    std::unique_ptr<ui::HttpCall> fetch(const ui::HttpRequest& request);

    void take(const to_module::Link& news, std::string_view bytes);
    void take(const to_module::Fetched& answer, std::string_view bytes);
    // The soonest that a room has asked for.
    std::optional<room::Time> wake_time() const;
    // Whether that has come. It is then forgotten.
    bool take_wake();

private:
    class RoomLinks;
    class Call;

    std::set<RoomLinks*> rooms_;
    std::map<int, Call*> calls_;
    int last_number_ = 0;  // Of links and calls.
};

}  // namespace ark::web
