#pragma once

#include <filesystem>
#include <map>
#include <thread>

#include "net/socket_loop.hpp"

// The game's web page, from the folder that it was built into. A file is read and compressed on a thread of its own
// when it is first asked for, and is then sent from memory until it changes.
namespace ark::net {

// What is behind the page, as `host.json` tells it.
ARK_ENUM(SiteHost, server, room)

bool is_site_built(const std::string& folder);

// Whether a browser sent it for a page of the very address that it goes to, or no browser did.
bool is_from_own_page(const Request& request);

// For the thread of the loop, which must outlive it.
class Site {
public:
    Site(std::string folder, SiteHost host, SocketLoop& loop) : folder_(std::move(folder)), host_(host), loop_(&loop) {}
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;
    ~Site();

    // Whether it is for a file of the site. `/` and every invite stand for index.html.
    bool has(const Request& request) const;
    void answer(const Request& request, Respond respond);

private:
    // Where the bytes of one file in one coding come from.
    struct Source {
        std::filesystem::path path;
        std::string_view coding{};  // Empty for none.
        bool needs_gzip = false;
        std::uintmax_t size = 0;
        std::filesystem::file_time_type changed{};
        bool operator==(const Source&) const = default;
    };
    struct Body {
        std::shared_ptr<const std::string> bytes;  // Null if the file could not be read.
        std::string tag;
    };
    struct Waiter {
        Response head;
        std::string known_tags;
        Respond respond;
    };
    struct Entry {
        Source source;
        Body body;
        std::thread reader;  // Joinable while there are waiters.
        std::vector<Waiter> waiters;
    };

    std::optional<Source> plain_file(const std::string& name) const;
    std::optional<Source> source_for(const std::string& name, std::string_view accepted) const;
    void read(Entry& entry, Source source);
    static void send(const Body& body, Waiter waiter);

    std::string folder_;
    SiteHost host_;
    SocketLoop* loop_;
    std::map<std::pair<std::string, std::string_view>, Entry> entries_;  // By name and coding.
};

}  // namespace ark::net
