#include "server/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "app/environment.hpp"
#include "app/output.hpp"
#include "server/addresses.hpp"
#include "server/server.hpp"
#include "storage/files.hpp"

namespace ark::server {
namespace {

using app::FatalError;
using app::Status;

// The options that are not settings as they are typed.
struct Typed {
    std::optional<std::string> listen;
    std::optional<std::string> url;
    std::optional<std::string> backup;
    std::optional<std::string> sign_in;
    bool wants_operator_key = false;
    int idle = static_cast<int>(Settings{}.idle.count());
};

void declare(CLI::App& options, Settings& settings, Typed& typed) {
    options
        .add_option("--listen", typed.listen, "Where to listen; 127.0.0.1:8080 unless told. Port 0 picks a free one")
        ->option_text("ADDRESS:PORT");
    options.add_option("--data", settings.data, "The database's folder; ~/.local/share/arkanum/server unless told")
        ->option_text("DIR");
    options
        .add_option("--rate", settings.rate,
                    "Requests a second for each key, 100 unless told; 0 lifts every limit on a client")
        ->option_text("N")
        ->check(CLI::Range(0, 1'000'000));
    options.add_option("--url", typed.url, "The public address, for invites and the Host header")->option_text("URL");
    options.add_option("--proxy", settings.proxies, "Believe X-Forwarded-For from this address")
        ->option_text("ADDRESS");
    options.add_option("--origin", settings.origins, "Let the pages of this site call the API")->option_text("ORIGIN");
    options.add_option("--disk", settings.disk_mebibytes, "The most that the database may hold; 8192 unless told")
        ->option_text("MIB")
        ->check(CLI::Range(1, 1'000'000));
    options.add_option("--idle", typed.idle, "Before an idle game leaves memory; 60 unless told")
        ->option_text("SECONDS")
        ->check(CLI::Range(1, 86'400));
    options.add_option("--pack", settings.packs, "Offer this pack's campaign too")->option_text("DIR");
    options.add_option("--sign-in", typed.sign_in, "The workshop's OpenID Connect providers")->option_text("FILE");
    options.add_flag("--operator-key", typed.wants_operator_key,
                     "Print a new link that can remove anything in the workshop, and exit");
    options.add_option("--backup", typed.backup, "Copy the database, also while it is served, and exit")
        ->option_text("FILE");
}

template <class T>
T or_refuse(std::optional<T> value, std::string_view option, std::string_view example, std::string_view given) {
    if (value) return std::move(*value);
    throw FatalError(Status::bad_options,
                     fmt::format("{} wants something like {}, not \"{}\"", option, example, run::as_detail(given)));
}

std::optional<room::Door> web_address(std::string_view text) {
    std::optional<room::Door> door = text.find("://") != std::string_view::npos ? room::parse_door(text) : std::nullopt;
    return door && door->transport != room::Transport::tcp ? door : std::nullopt;
}

void complete(Settings& settings, const Typed& typed) {
    if (typed.listen)
        settings.listen = or_refuse(room::parse_address(*typed.listen, settings.listen.port), "--listen",
                                    "127.0.0.1:8080", *typed.listen);
    if (typed.url) settings.url = or_refuse(web_address(*typed.url), "--url", "https://example.org", *typed.url);
    for (std::string& proxy : settings.proxies)
        proxy = or_refuse(canonical_address(proxy), "--proxy", "127.0.0.1", proxy);
    for (std::string& origin : settings.origins) {
        const room::Door site = or_refuse(web_address(origin), "--origin", "https://example.org", origin);
        origin = room::door_text({site.transport, site.address});
    }
    if (typed.sign_in) settings.providers = workshop::read_providers(*typed.sign_in);
    settings.idle = std::chrono::seconds{typed.idle};
    if (!settings.data.empty()) return;
    const std::optional<std::string> folder = app::user_data_folder();
    if (!folder) throw FatalError(Status::bad_options, "no home folder was found; set HOME, or give --data");
    settings.data = *folder + "/server";
}

// Two servers would each play their own copy of a game.
storage::Descriptor lock_folder(const std::string& folder) {
    if (const run::MaybeError failure = storage::create_parents(database_path(folder), storage::Durability::durable))
        throw FatalError(*failure);
    storage::Descriptor lock = storage::open_file(folder, O_RDONLY | O_DIRECTORY);
    if (!lock) throw FatalError(storage::read_error(folder));
    if (::flock(lock.number(), LOCK_EX | LOCK_NB) != 0)
        throw FatalError(Status::bad_file, "another server is using " + folder);
    return lock;
}

void print_operator_link(const Settings& settings) {
    const std::string path = database_path(settings.data);
    if (const run::MaybeError failure = storage::create_parents(path, storage::Durability::durable))
        throw FatalError(*failure);
    const std::string site = room::door_text(settings.url.value_or(room::Door{.address = settings.listen}));
    app::print(fmt::format("{}/workshop/#operator/{}\n", site, workshop::new_operator_key(path)));
}

void serve(const Settings& settings) {
    const storage::Descriptor lock = lock_folder(settings.data);
    Server server(settings);
    app::print(fmt::format("listening on http://{}\n", room::address_text(server.address())));
    server.run();
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
    // A closed pipe or a full quota should fail the write, and no more.
    for (const int number : {SIGPIPE, SIGXFSZ}) (void)std::signal(number, SIG_IGN);
    // The database holds invites.
    ::umask(S_IRWXG | S_IRWXO);
    Settings settings;
    Typed typed;
    CLI::App options{"Serves games over HTTP, WebSocket and TCP.", "arkanum serve"};
    declare(options, settings, typed);
    try {
        if (arguments.size() == 1 && arguments.front() == workshop::check_option) {
            workshop::check_upload();
            return 0;
        }
        std::ranges::reverse(arguments);
        options.parse(arguments);
        complete(settings, typed);
        if (typed.backup) back_up(database_path(settings.data), *typed.backup);
        else if (typed.wants_operator_key) print_operator_link(settings);
        else serve(settings);
        return 0;
    } catch (const CLI::CallForHelp&) {
        app::print(options.help());
        return 0;
    } catch (const CLI::ParseError& error) {
        app::complain(FatalError(Status::bad_options, error.what()).what());
        return static_cast<int>(Status::bad_options);
    } catch (const FatalError& failure) {
        app::complain(failure.what());
        return static_cast<int>(failure.status());
    } catch (const std::exception& error) {
        app::complain(fmt::format("arkanum: {}: {}", database_path(settings.data), error.what()));
        return static_cast<int>(Status::bad_file);
    }
}

}  // namespace ark::server
