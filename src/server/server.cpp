#include "server/server.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include "app/output.hpp"
#include "server/api/guard.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

// It is also how often a socket may send another hundred messages or so.
constexpr room::Milliseconds time_between_tidying{250};
constexpr std::chrono::seconds time_between_folds{10};
constexpr std::chrono::seconds time_between_sweeps{60};
// For the database, the log, and those who are being turned away.
constexpr rlim_t spare_files = 128;

std::size_t connections_allowed() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, most_connections + spare_files);
    setrlimit(RLIMIT_NOFILE, &files);
    return std::max(files.rlim_cur, 2 * spare_files) - spare_files;
}

}  // namespace

std::string database_path(const std::string& data_folder) { return data_folder + "/arkanum.db"; }

Server::Server(Settings settings)
    : settings_(std::move(settings)),
      loop_(*this, connection_limits()),
      listening_(listen()),
      database_(database_path(settings_.data), settings_.disk_mebibytes << 20U, loop_, metrics_),
      campaigns_(settings_.packs, database_),
      store_(database_),
      context_{settings_, settings_.url.value_or(room::Door{.address = listening_.reachable}),
               loop_,     database_,
               store_,    campaigns_,
               metrics_},
      guesses_(settings_.limit(guesses_of_address)),
      keys_(database_),
      games_(context_, [this] { set_alarm(); }),
      workshop_(context_, guesses_),
      door_(context_, games_, workshop_.live, guesses_),
      boards_(campaigns_.main().library->content, database_, loop_),
      router_(context_, keys_, games_, boards_, workshop_, guesses_) {
    loop_.on_signal([this] { drain(); });
}

// A proxy speaks for many, and has to count their connections itself.
net::ConnectionLimits Server::connection_limits() const {
    return {connections_allowed(), [this](const std::string& peer) {
                const bool is_limited = settings_.limits_clients() && !contains(settings_.proxies, peer);
                return is_limited ? std::optional{most_connections_of_address} : std::nullopt;
            }};
}

room::Listening Server::listen() {
    auto result = loop_.listen(settings_.listen);
    if (const auto* cause = std::get_if<std::string>(&result))
        throw app::FatalError(app::Status::bad_file,
                              fmt::format("cannot listen on {}: {}", room::address_text(settings_.listen), *cause));
    return std::get<room::Listening>(std::move(result));
}

void Server::run() {
    log_event(
        "started",
        {{"listen", room::address_text(address())}, {"url", room::door_text(context_.door)}, {"data", settings_.data}});
    set_alarm();
    loop_.run();
    log_event("stopped");
}

std::variant<std::size_t, net::Response> Server::screen(const net::Request& head) { return router_.screen(head); }

void Server::answer(const net::Request& request, net::Respond respond) { router_.answer(request, std::move(respond)); }

std::variant<std::string, net::Response> Server::admit(const net::Request& upgrade) {
    if (const std::optional<Problem> problem = refuse_foreign(settings_, upgrade)) return response_for(*problem);
    return client_address(settings_, upgrade);
}

net::Response Server::refusal(int status, std::string_view cause) {
    metrics_.note_request("other", status, {});
    return response_for({status, std::string{cause}});
}

void Server::take(room::LinkEvent event) {
    if (is_draining_) return;
    if (!settings_.limits_clients()) loop_.resume_reading();
    door_.take(std::move(event));
}

void Server::set_alarm() {
    if (!is_draining_) loop_.wake_at(room::sooner(tidy_at_, games_.deadline()), [this] { do_what_is_due(); });
}

void Server::do_what_is_due() {
    if (is_draining_) return;
    games_.pump_due();
    if (net::steady_time() >= tidy_at_) tidy();
    set_alarm();
}

void Server::tidy() {
    const room::Time now = net::steady_time();
    loop_.resume_reading();
    door_.tidy();
    workshop_.live.tidy();
    tidy_at_ = games_.tidy() ? now : now + time_between_tidying;
    if (database_.is_failing()) return;
    if (now >= fold_at_) {
        fold_at_ = now + time_between_folds;
        store_.journal().fold();
        // Only a write shows that the disk has room again.
        if (!database_.is_well()) database_.write([](Sql& sql) { sql.run("REPLACE INTO keys VALUES ('', 0)"); });
    }
    if (now >= sweep_at_) {
        sweep_at_ = now + time_between_sweeps;
        keys_.tidy();
        for (const std::string& id : store_.abandoned())
            if (games_.loaded(id) == nullptr) games_.remove(id);
    }
}

// Answers go out before the snapshots are made, which may take some seconds.
void Server::drain() {
    log_event("draining", {{"games", std::to_string(games_.size())}});
    is_draining_ = true;
    loop_.stop_listening();
    router_.close();
    workshop_.checker.close();
    database_.after_all([this](bool /*is_saved*/) {
        loop_.post([this] {
            games_.put_all_away();
            store_.journal().fold_at_once();
            database_.after_all([this](bool /*is_saved*/) {
                boards_.close();
                loop_.finish();
            });
        });
    });
}

}  // namespace ark::server
