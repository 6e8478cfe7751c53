#include "net/sockets.hpp"

#include <future>
#include <mutex>

#include "net/secrets.hpp"
#include "net/site.hpp"
#include "net/socket_loop.hpp"
#include "net/threads.hpp"

namespace ark::net {
namespace {

using room::LinkId;

constexpr std::size_t most_connections = 256;
constexpr std::string_view plain_text = "text/plain; charset=utf-8";

// Any but that of a file, which a browser must not take the explanation for.
bool is_page_path(std::string_view target) { return target.find('.') >= target.find('?'); }

class Sockets final : public room::Network, private Service {
public:
    Sockets(std::function<void()> wake, std::string https_program, std::string site_folder)
        : wake_(std::move(wake)),
          https_program_(std::move(https_program)),
          site_(std::move(site_folder), SiteHost::room, loop_),
          thread_(thread_without_signals([this] { loop_.run(); })) {}
    Sockets(const Sockets&) = delete;
    Sockets& operator=(const Sockets&) = delete;

    ~Sockets() override {
        loop_.post([this] { loop_.finish(); });
        thread_.join();
    }

    room::Time now() const override { return steady_time(); }
    std::string random_code(std::size_t length) override { return net::random_code(length); }
    std::string digest(std::string_view secret) const override { return net::digest(secret); }

    std::variant<room::Listening, std::string> listen(const room::Address& address, std::string page) override {
        std::packaged_task<std::variant<room::Listening, std::string>()> task([&] {
            page_ = std::move(page);
            return loop_.listen(address);
        });
        auto result = task.get_future();
        loop_.post([&task] { task(); });
        return result.get();
    }

    LinkId connect(const room::Door& door, std::string_view room) override {
        const LinkId link = loop_.new_link();
        loop_.post([this, link, door, room = std::string{room}] { loop_.connect(link, door, room, https_program_); });
        return link;
    }

    void send(LinkId link, std::string text) override {
        loop_.post([this, link, text = std::move(text)] { loop_.send(link, text); });
    }
    void close(LinkId link) override {
        loop_.post([this, link] { loop_.close(link); });
    }

    std::vector<room::LinkEvent> take_events() override {
        std::vector<room::LinkEvent> events;
        {
            const std::lock_guard lock(mutex_);
            events.swap(events_);
        }
        if (!events.empty()) loop_.post([this] { loop_.resume_reading(); });
        return events;
    }

    void wake_at(std::optional<room::Time> time) override {
        loop_.post([this, time] { loop_.wake_at(time, wake_); });
    }

private:
    // These run on the thread.

    std::variant<std::size_t, Response> screen(const Request& /*head*/) override { return std::size_t{0}; }
    void answer(const Request& request, Respond respond) override {
        if (site_.has(request)) site_.answer(request, std::move(respond));
        else respond({is_page_path(request.target) ? 200 : 404, plain_text, page_});
    }
    std::variant<std::string, Response> admit(const Request& upgrade) override {
        if (!is_from_own_page(upgrade)) return refusal(403, "Pages of other sites may not enter this room.\n");
        return std::string{upgrade.peer};
    }
    Response refusal(int status, std::string_view cause) override { return {status, plain_text, std::string{cause}}; }
    void take(room::LinkEvent event) override {
        const std::lock_guard lock(mutex_);
        if (events_.empty()) wake_();
        events_.push_back(std::move(event));
    }

    std::function<void()> wake_;
    std::string https_program_;
    std::mutex mutex_;
    std::vector<room::LinkEvent> events_;
    std::string page_;
    SocketLoop loop_{*this, {most_connections}};
    Site site_;
    std::thread thread_;  // Last, so that it starts once all else is there.
};

}  // namespace

std::unique_ptr<room::Network> open_network(std::function<void()> wake, std::string https_program,
                                            std::string site_folder) {
    return std::make_unique<Sockets>(std::move(wake), std::move(https_program), std::move(site_folder));
}

}  // namespace ark::net
