#include "web/module/browser_network.hpp"

#include <cstdlib>
#include <random>

#include "web/module/page.hpp"

namespace ark::web {

room::Time steady_time() {
    return std::chrono::duration_cast<room::Time>(std::chrono::steady_clock::now().time_since_epoch());
}

class BrowserNetwork::RoomLinks final : public room::Network {
public:
    explicit RoomLinks(BrowserNetwork& owner) : owner_(&owner) { owner_->rooms_.insert(this); }
    RoomLinks(const RoomLinks&) = delete;
    RoomLinks& operator=(const RoomLinks&) = delete;
    ~RoomLinks() override {
        for (const int link : links_) tell(to_page::Close{link});
        owner_->rooms_.erase(this);
    }

    room::Time now() const override { return steady_time(); }

    // A room's port takes WebSocket whatever its invite says. The secret is no part of the URL, so no proxy logs it.
    room::LinkId connect(const room::Door& door, std::string_view room) override {
        const int link = ++owner_->last_number_;
        links_.insert(link);
        const std::string scheme = door.transport == room::Transport::secure_websocket ? "wss://" : "ws://";
        tell(to_page::Connect{link, scheme + room::address_text(door.address) + door.path + '/' + std::string{room}});
        return static_cast<room::LinkId>(link);
    }
    void send(room::LinkId link, std::string text) override { tell(to_page::Send{static_cast<int>(link)}, text); }
    void close(room::LinkId link) override {
        if (links_.erase(static_cast<int>(link)) != 0) tell(to_page::Close{static_cast<int>(link)});
    }

    // The device is the browser's `crypto.getRandomValues`.
    std::string random_code(std::size_t length) override {
        std::random_device device;
        std::string code;
        while (code.size() < length) code += room::code_alphabet[device() % room::code_alphabet.size()];
        return code;
    }
    // Only a host compares secrets, and `listen` lets none begin.
    std::string digest(std::string_view /*secret*/) const override { std::abort(); }
    std::variant<room::Listening, std::string> listen(const room::Address& /*address*/, std::string /*page*/) override {
        return "a browser accepts no connections";
    }

    std::vector<room::LinkEvent> take_events() override { return std::exchange(events_, {}); }
    void wake_at(std::optional<room::Time> time) override { wake_time_ = time; }
    std::optional<room::Time> wake_time() const { return wake_time_; }

    void take(const to_module::Link& news, std::string_view bytes) {
        if (!links_.contains(news.link)) return;
        room::LinkEvent event{static_cast<room::LinkId>(news.link), room::link_event::Connected{}};
        if (news.news == to_module::LinkNews::received) event.what = room::link_event::Received{std::string{bytes}};
        if (news.news == to_module::LinkNews::closed) {
            event.what = room::link_event::Closed{std::string{bytes}};
            links_.erase(news.link);
        }
        events_.push_back(std::move(event));
    }

private:
    BrowserNetwork* owner_;
    std::set<int> links_;
    std::vector<room::LinkEvent> events_;
    std::optional<room::Time> wake_time_;
};

class BrowserNetwork::Call final : public ui::HttpCall {
public:
    explicit Call(BrowserNetwork& owner) : owner_(&owner), number_(++owner.last_number_) {
        owner_->calls_[number_] = this;
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() override {
        if (owner_->calls_.erase(number_) != 0) tell(to_page::CancelFetch{number_});
    }

    int number() const { return number_; }
    void finish(ui::HttpResult result) { result_ = std::move(result); }
    std::optional<ui::HttpResult> take_result() override { return std::exchange(result_, std::nullopt); }

private:
    BrowserNetwork* owner_;
    int number_;
    std::optional<ui::HttpResult> result_;
};

std::unique_ptr<room::Network> BrowserNetwork::open() { return std::make_unique<RoomLinks>(*this); }

std::unique_ptr<ui::HttpCall> BrowserNetwork::fetch(const ui::HttpRequest& request) {
    auto call = std::make_unique<Call>(*this);
    tell(to_page::Fetch{call->number(), request.method, request.url, request.key, static_cast<int>(request.most_bytes),
                        static_cast<int>(request.time_limit.count())},
         request.body);
    return call;
}

void BrowserNetwork::take(const to_module::Link& news, std::string_view bytes) {
    for (RoomLinks* room : rooms_) room->take(news, bytes);
}

void BrowserNetwork::take(const to_module::Fetched& answer, std::string_view bytes) {
    const auto call = calls_.extract(answer.call);
    if (call.empty()) return;
    if (answer.trouble) call.mapped()->finish(ui::HttpFailure{*answer.trouble, std::string{bytes}});
    else call.mapped()->finish(ui::HttpResponse{answer.status, answer.retry_after, std::string{bytes}});
}

std::optional<room::Time> BrowserNetwork::wake_time() const {
    std::optional<room::Time> soonest;
    for (const RoomLinks* room : rooms_) soonest = room::sooner(soonest, room->wake_time());
    return soonest;
}

bool BrowserNetwork::take_wake() {
    bool is_due = false;
    for (RoomLinks* room : rooms_) {
        if (room->wake_time().value_or(room::Time::max()) > steady_time()) continue;
        room->wake_at(std::nullopt);
        is_due = true;
    }
    return is_due;
}

}  // namespace ark::web
