// arkanum-https: the game's way to HTTP and TLS, on libcurl. It is a program of its own so that a solo game loads
// neither. It does one job, as net/https/dialogue.hpp describes, and ends.

#include <curl/curl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "net/https/dialogue.hpp"

namespace ark::net::https {
namespace {

using ui::HttpTrouble;

constexpr long seconds_to_connect = 10;
constexpr std::size_t most_header_bytes = std::size_t{64} << 10U;
constexpr int game = STDIN_FILENO;

using Block = std::array<char, std::size_t{16} << 10U>;

ui::HttpTrouble trouble_of(CURLcode code) {
    switch (code) {
        case CURLE_COULDNT_RESOLVE_HOST:
        case CURLE_COULDNT_CONNECT: return HttpTrouble::unreachable;
        case CURLE_PEER_FAILED_VERIFICATION:
        case CURLE_SSL_CACERT_BADFILE: return HttpTrouble::untrusted;
        case CURLE_OPERATION_TIMEDOUT: return HttpTrouble::timed_out;
        case CURLE_WRITE_ERROR: return HttpTrouble::too_large;
        default: return HttpTrouble::broken;
    }
}

class Transfer {
public:
    explicit Transfer(const ui::HttpRequest& request) : request_(&request) {
        set(CURLOPT_URL, request.url.c_str());
        set(CURLOPT_ERRORBUFFER, error_.data());
        set(CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
        set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
        set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
        // Like a room's plain sockets, it talks to the named server and to nobody else.
        set(CURLOPT_PROXY, "");
        // The library leaves these two variables to its users.
        for (const auto& [name, option] :
             {std::pair{"SSL_CERT_FILE", CURLOPT_CAINFO}, {"SSL_CERT_DIR", CURLOPT_CAPATH}})
            if (const char* path = std::getenv(name); path != nullptr && *path != '\0') set(option, path);
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer() {
        curl_easy_cleanup(curl_);
        curl_slist_free_all(headers_);
    }

    ui::HttpResult ask() {
        set(CURLOPT_TIMEOUT, static_cast<long>(request_->time_limit.count()));
        set(CURLOPT_USERAGENT, "arkanum");
        if (!request_->key.empty()) add_header("Authorization: Bearer " + request_->key);
        if (request_->method != ui::HttpMethod::get) {
            // Left alone, libcurl calls a body a form.
            if (request_->method == ui::HttpMethod::post)
                add_header(request_->body.empty() ? "Content-Type:" : "Content-Type: text/plain; charset=utf-8");
            add_header("Expect:");
            set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request_->body.size()));
            set(CURLOPT_POSTFIELDS, request_->body.data());
        }
        set(CURLOPT_HTTPHEADER, headers_);
        set(CURLOPT_HEADERFUNCTION, &count_header);
        set(CURLOPT_HEADERDATA, this);
        set(CURLOPT_WRITEFUNCTION, &keep_body);
        set(CURLOPT_WRITEDATA, this);
        if (const CURLcode code = curl_easy_perform(curl_); code != CURLE_OK) return failure(code);

        long status = 0;
        curl_off_t retry_after = 0;
        curl_easy_getinfo(curl_, CURLINFO_RESPONSE_CODE, &status);
        curl_easy_getinfo(curl_, CURLINFO_RETRY_AFTER, &retry_after);
        constexpr curl_off_t a_year = 366 * 86'400;
        return ui::HttpResponse{static_cast<int>(status),
                                static_cast<int>(std::clamp<curl_off_t>(retry_after, 0, a_year)), std::move(body_)};
    }

    ui::HttpResult connect() {
        set(CURLOPT_CONNECT_ONLY, 1L);
        if (const CURLcode code = curl_easy_perform(curl_); code != CURLE_OK) return failure(code);
        return ui::HttpResponse{};
    }

    // Both ways, until either end closes. The game always reads on, so writing to it may block.
    void relay() {
        curl_socket_t server = -1;
        curl_easy_getinfo(curl_, CURLINFO_ACTIVESOCKET, &server);
        Block outgoing{};
        std::string_view unsent;
        while (pass_on_what_has_come()) {
            std::array<pollfd, 2> watched{{{game, static_cast<short>(unsent.empty() ? POLLIN : 0), 0},
                                           {server, static_cast<short>(POLLIN | (unsent.empty() ? 0 : POLLOUT)), 0}}};
            if (poll(watched.data(), watched.size(), -1) < 0 && errno != EINTR) return;
            if (watched[0].revents != 0) {
                const ssize_t got = unsent.empty() ? read(game, outgoing.data(), outgoing.size()) : 0;
                if (got <= 0) return;
                unsent = {outgoing.data(), static_cast<std::size_t>(got)};
            }
            if (unsent.empty()) continue;
            std::size_t sent = 0;
            const CURLcode code = curl_easy_send(curl_, unsent.data(), unsent.size(), &sent);
            if (code != CURLE_OK && code != CURLE_AGAIN) return;
            unsent.remove_prefix(sent);
        }
    }

private:
    // An option that did not take could be one that safety rests on.
    template <class Value>
    void set(CURLoption option, Value value) {
        if (const CURLcode code = curl_easy_setopt(curl_, option, value); code != CURLE_OK)
            throw std::runtime_error(curl_easy_strerror(code));
    }

    void add_header(const std::string& line) { headers_ = curl_slist_append(headers_, line.c_str()); }

    ui::HttpFailure failure(CURLcode code) const {
        return {trouble_of(code), error_.front() != '\0' ? error_.data() : curl_easy_strerror(code)};
    }

    static std::size_t count_header(char* /*bytes*/, std::size_t /*one*/, std::size_t size, void* self) {
        return (static_cast<Transfer*>(self)->header_bytes_ += size) <= most_header_bytes ? size : 0;
    }

    static std::size_t keep_body(char* bytes, std::size_t /*one*/, std::size_t size, void* self) {
        auto& transfer = *static_cast<Transfer*>(self);
        if (transfer.body_.size() + size > transfer.request_->most_bytes) return 0;
        transfer.body_.append(bytes, size);
        return size;
    }

    // To the last byte, since `poll` does not see what the library has read ahead. False once either end has closed.
    bool pass_on_what_has_come() {
        for (Block block;;) {
            std::size_t got = 0;
            const CURLcode code = curl_easy_recv(curl_, block.data(), block.size(), &got);
            if (code == CURLE_AGAIN) return true;
            if (code != CURLE_OK || got == 0 || !send_all(game, {block.data(), got})) return false;
        }
    }

    const ui::HttpRequest* request_;
    CURL* curl_ = curl_easy_init();
    curl_slist* headers_ = nullptr;
    std::array<char, CURL_ERROR_SIZE> error_{};
    std::size_t header_bytes_ = 0;
    std::string body_;
};

int serve_game() {
    const std::optional<Job> job = isatty(game) == 0 ? receive_job(game) : std::nullopt;
    if (!job) {
        (void)std::fputs("arkanum-https is started by arkanum, and is of no use by itself.\n", stderr);
        return 2;
    }
    try {
        Transfer transfer(job->request);
        const ui::HttpResult result = job->is_tunnel ? transfer.connect() : transfer.ask();
        if (send_all(game, encode(result)) && job->is_tunnel && std::holds_alternative<ui::HttpResponse>(result))
            transfer.relay();
        return 0;
    } catch (const std::runtime_error& error) {
        send_all(game, encode(ui::HttpFailure{HttpTrouble::unavailable, error.what()}));
        return 1;
    }
}

}  // namespace
}  // namespace ark::net::https

int main() {
    (void)std::signal(SIGPIPE, SIG_IGN);
    return ark::net::https::serve_game();
}
