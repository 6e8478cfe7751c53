// Puts load on a server on loopback, and prints one line of figures. server_bench.py makes the plan.
// usage: arkanum_load http|rooms PORT SECONDS < PLAN
//
// It has to be far cheaper than what it measures, so it sends bytes that were made beforehand, and reads no more of an
// answer than its length and whether it was ok.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <sstream>
#include <utility>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

class Sockets {
public:
    explicit Sockets(int port) : port_(static_cast<std::uint16_t>(port)) {}

    std::size_t open() {
        const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
        const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
        if (::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
            throw std::runtime_error("cannot connect");
        const int on = 1;
        ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        epoll_event event{EPOLLIN, {.u64 = all_.size()}};
        ::epoll_ctl(poll_, EPOLL_CTL_ADD, socket, &event);
        all_.push_back({socket});
        return all_.size() - 1;
    }

    void send(std::size_t index, std::string_view bytes) const {
        if (std::cmp_not_equal(::write(all_[index].socket, bytes.data(), bytes.size()), bytes.size()))
            throw std::runtime_error("cannot send");
    }

    // `take` gets what has come on a socket, and says how much of it is one whole message, or 0.
    // While it measures it does not wait: waking it would cost the server what no client across a network does.
    template <class Take>
    void read(int wait, const Take& take) {
        std::array<epoll_event, 256> events{};
        const int count = ::epoll_wait(poll_, events.data(), events.size(), wait);
        for (int i = 0; i < count; ++i) {
            const std::size_t index = events[static_cast<std::size_t>(i)].data.u64;
            const ssize_t bytes = ::read(all_[index].socket, buffer_.data(), buffer_.size());
            if (bytes <= 0) throw std::runtime_error("the server has closed a connection");
            std::string& unread = all_[index].unread.append(buffer_.data(), static_cast<std::size_t>(bytes));
            for (std::size_t used = 1; used > 0 && !unread.empty(); unread.erase(0, used)) used = take(index, unread);
        }
    }

private:
    struct One {
        int socket = -1;
        std::string unread{};
    };

    std::uint16_t port_;
    int poll_ = ::epoll_create1(0);
    std::vector<One> all_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);
};

struct Tally {
    std::vector<Clock::duration> waits;
    std::size_t bytes = 0;
    int refused = 0;

    void print(Clock::duration time) {
        std::ranges::sort(waits);
        const auto count = static_cast<double>(waits.size());
        std::cout << count / std::chrono::duration<double>(time).count() << ' '
                  << std::chrono::duration<double, std::milli>(waits.at(waits.size() * 99 / 100)).count() << ' '
                  << static_cast<double>(bytes) / count << ' ' << refused << '\n';
    }
};

// Each line of the plan is a list with tabs between.
std::vector<std::vector<std::string>> read_plan() {
    std::vector<std::vector<std::string>> plan;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream parts(line);
        plan.emplace_back();
        for (std::string part; std::getline(parts, part, '\t');) plan.back().push_back(part);
    }
    return plan;
}

// A line of the plan is one connection's: the path, the key, the token, and then the bodies. It ends when the time is
// up, or any of them has run out.
void load_http(Sockets& sockets, Clock::duration time) {
    const auto plan = read_plan();
    std::vector<std::size_t> next(plan.size(), 3);
    std::vector<Clock::time_point> sent(plan.size());
    bool has_run_out = false;
    const auto send = [&](std::size_t index) {
        const std::vector<std::string>& own = plan[index];
        has_run_out = has_run_out || next[index] == own.size();
        if (has_run_out) return;
        const std::string& body = own[next[index]++];
        sent[index] = Clock::now();
        sockets.send(index, "POST " + own[0] + " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " + own[1] +
                                "\r\nArkanum-Seat: " + own[2] +
                                "\r\nContent-Type: application/json\r\nContent-Length: " + std::to_string(body.size()) +
                                "\r\n\r\n" + body);
    };
    Tally tally;
    const auto take = [&](std::size_t index, const std::string& unread) -> std::size_t {
        constexpr std::string_view length_header = "Content-Length: ";
        const std::size_t head = unread.find("\r\n\r\n");
        if (head == std::string::npos) return 0;
        const std::size_t length = std::stoul(unread.substr(unread.find(length_header) + length_header.size(), 10));
        if (unread.size() < head + 4 + length) return 0;
        tally.waits.push_back(Clock::now() - sent[index]);
        tally.bytes += length;
        if (!unread.starts_with("HTTP/1.1 200") || unread.find(R"("ok":true)") == std::string::npos) ++tally.refused;
        send(index);
        return head + 4 + length;
    };
    for (std::size_t index = 0; index < plan.size(); ++index) sockets.open();
    const Clock::time_point start = Clock::now();
    for (std::size_t index = 0; index < plan.size(); ++index) send(index);
    while (!has_run_out && Clock::now() - start < time) sockets.read(0, take);
    tally.print(Clock::now() - start);
}

// With a mask of zeros, which leaves the text as it is.
std::string websocket_frame(std::string_view text) {
    std::string frame{'\x81'};
    if (text.size() < 126) frame += static_cast<char>(0x80U | text.size());
    else frame.append({'\xfe', static_cast<char>(text.size() >> 8U), static_cast<char>(text.size())});
    return frame.append(4, '\0').append(text);
}

// A line of the plan is one room's: four hellos, the wish to start, and then messages, each after its seat's digit.
// The room sends one of those every 125 ms, and a wait counts from then, even if the one before was still unanswered.
class Rooms {
public:
    explicit Rooms(Sockets& sockets) : sockets_(&sockets) {}

    void play(Clock::duration time) {
        for (std::size_t room = 0; room < plan_.size(); ++room) enter(room);
        const Clock::time_point start = Clock::now();
        const auto count = static_cast<int>(plan_.size());
        for (int turn = 0; Clock::now() - start < time; read(0)) {
            for (Clock::time_point due; (due = start + Clock::duration{pace} * turn / count) <= Clock::now(); ++turn) {
                const auto room = static_cast<std::size_t>(turn % count);
                rooms_[room].due.push_back(due);
                if (rooms_[room].due.size() == 1) send_next(room);
            }
        }
        const Clock::time_point end = Clock::now();
        // Those that are still unanswered count by their age, but not towards the rate.
        const std::size_t answered = tally_.waits.size();
        for (const Room& room : rooms_)
            for (const Clock::time_point due : room.due) tally_.waits.push_back(end - due);
        tally_.print((end - start) * tally_.waits.size() / answered);
    }

private:
    static constexpr std::size_t seats = 4;
    static constexpr milliseconds pace{125};

    struct Room {
        std::size_t next = seats + 1;
        std::vector<Clock::time_point> due;
    };

    void read(int wait) {
        sockets_->read(wait, [this](std::size_t index, const std::string& unread) { return take(index, unread); });
    }

    void await(std::size_t index, std::string_view start) {
        awaited_ = {index, start};
        for (const auto limit = Clock::now() + std::chrono::seconds{30}; !awaited_.second.empty(); read(100))
            if (Clock::now() > limit) throw std::runtime_error("no " + std::string{start});
    }

    void enter(std::size_t room) {
        for (std::size_t seat = 0; seat < seats; ++seat) {
            const std::size_t index = sockets_->open();
            sockets_->send(index,
                           "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
            await(index, "HTTP/1.1 101");
            sockets_->send(index, websocket_frame(plan_[room][seat]));
            await(index, R"({"roster")");
        }
        sockets_->send(room * seats, websocket_frame(plan_[room][seats]));
        await(room * seats, R"({"answer")");
    }

    void send_next(std::size_t room) {
        const std::string_view message = plan_[room].at(rooms_[room].next++);
        sockets_->send(room * seats + static_cast<std::size_t>(message[0] - '0'), websocket_frame(message.substr(1)));
    }

    std::size_t take(std::size_t index, std::string_view unread) {
        const auto byte = [&](std::size_t at) { return std::size_t{static_cast<unsigned char>(unread[at])}; };
        if (unread.size() < 10) return 0;
        std::size_t start = 0;
        std::size_t length = 0;
        if (unread.starts_with("HTTP")) {
            if (unread.find("\r\n\r\n") == std::string_view::npos) return 0;
            length = unread.find("\r\n\r\n") + 4;
        } else {
            start = byte(1) < 126 ? 2 : byte(1) == 126 ? 4 : 10;
            for (std::size_t at = start == 2 ? 1 : 2; at < start; ++at) length = length << 8U | byte(at);
        }
        if (unread.size() < start + length) return 0;
        hear(index, unread.substr(start, length));
        return start + length;
    }

    void hear(std::size_t index, std::string_view text) {
        if (index == awaited_.first && text.starts_with(awaited_.second)) awaited_.second = {};
        if (text.starts_with(R"({"ping")")) sockets_->send(index, websocket_frame(R"({"pong":{}})"));
        Room& room = rooms_[index / seats];
        if (!text.starts_with(R"({"answer")") || room.due.empty()) return;
        tally_.waits.push_back(Clock::now() - room.due.front());
        if (text.find(R"("refusal":")") != std::string_view::npos) ++tally_.refused;
        room.due.erase(room.due.begin());
        if (!room.due.empty()) send_next(index / seats);
    }

    Sockets* sockets_;
    std::vector<std::vector<std::string>> plan_ = read_plan();
    std::vector<Room> rooms_ = std::vector<Room>(plan_.size());
    std::pair<std::size_t, std::string_view> awaited_;
    Tally tally_;
};

}  // namespace

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    try {
        Sockets sockets(std::stoi(arguments.at(1)));
        const std::chrono::seconds time{std::stoi(arguments.at(2))};
        if (arguments[0] == "http") load_http(sockets, time);
        else Rooms{sockets}.play(time);
    } catch (const std::exception& error) {
        std::cerr << "arkanum_load: " << error.what() << '\n';
        return 1;
    }
}
