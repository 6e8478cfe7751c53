#include "net/site.hpp"

#include <fmt/format.h>

#include "base/gzip.hpp"
#include "base/hash.hpp"
#include "base/strings.hpp"
#include "net/site_names.hpp"
#include "net/threads.hpp"
#include "storage/files.hpp"

namespace ark::net {
namespace {

constexpr std::size_t largest_site_file = std::size_t{64} << 20U;
constexpr std::string_view message_type = "text/plain; charset=utf-8";

std::string_view path_of(const Request& request) { return request.target.substr(0, request.target.find('?')); }

// The page's URLs are relative, and would lead below the invite.
bool is_invite_with_slash(std::string_view path) {
    return path.ends_with('/') && is_invite_path(path.substr(0, path.size() - 1));
}

// Where the URLs of a page that was asked for by that path do work. Empty if they work there.
std::string redirection_for(std::string_view path) {
    if (is_invite_with_slash(path)) return fmt::format("..{}", path.substr(0, path.size() - 1));
    return std::string{path} + '/' == workshop_path ? std::string{workshop_path.substr(1)} : "";
}

// The workshop has the game in a frame. The page states the rest of its policy itself, so that it holds on any host.
Response head_for(std::string_view name) {
    return {.content_type = media_type_of(name).name,
            .headers = {{"Cache-Control", has_hash_in_name(name) ? "public, max-age=31536000, immutable" : "no-cache"},
                        {"Vary", "Accept-Encoding"},
                        {"Content-Security-Policy", "frame-ancestors 'self'"},
                        {"X-Frame-Options", "SAMEORIGIN"},
                        {"Cross-Origin-Resource-Policy", "same-origin"},
                        // The page's address may be an invite.
                        {"Referrer-Policy", "same-origin"}}};
}

}  // namespace

bool is_site_built(const std::string& folder) {
    std::error_code ignored;
    return !folder.empty() && std::filesystem::is_regular_file(std::filesystem::path{folder} / index_name, ignored);
}

bool is_from_own_page(const Request& request) {
    const std::string origin = ascii_lower(request.header("origin"));
    const std::string host = ascii_lower(request.header("host"));
    return origin.empty() || origin == "http://" + host || origin == "https://" + host;
}

Site::~Site() {
    for (auto& [key, entry] : entries_)
        if (entry.reader.joinable()) entry.reader.join();
}

// None for what a symbolic link would take from outside the folder.
std::optional<Site::Source> Site::plain_file(const std::string& name) const {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path folder = fs::canonical(folder_, error);
    if (error) return std::nullopt;
    Source source{fs::canonical(folder / name, error)};
    if (error || !source.path.string().starts_with((folder / "").string())) return std::nullopt;
    source.size = fs::file_size(source.path, error);
    if (!error) source.changed = fs::last_write_time(source.path, error);
    return error ? std::nullopt : std::optional{std::move(source)};
}

std::optional<Site::Source> Site::source_for(const std::string& name, std::string_view accepted) const {
    std::optional<Source> plain = plain_file(name);
    if (!plain) return std::nullopt;
    for (const auto& [coding, ending] : {std::pair{"br", ".br"}, std::pair{"gzip", ".gz"}}) {
        std::optional<Source> packed = accepts_coding(accepted, coding) ? plain_file(name + ending) : std::nullopt;
        if (!packed) continue;
        packed->coding = coding;
        return packed;
    }
    plain->needs_gzip = media_type_of(name).compresses && accepts_coding(accepted, "gzip");
    if (plain->needs_gzip) plain->coding = "gzip";
    return plain;
}

bool Site::has(const Request& request) const {
    if (request.method != "GET" && request.method != "HEAD") return false;
    const std::optional<std::string> name = site_file_name(path_of(request));
    if (name == host_file_name || !redirection_for(path_of(request)).empty()) return is_site_built(folder_);
    return name && plain_file(*name);
}

void Site::answer(const Request& request, Respond respond) {
    const std::string_view path = path_of(request);
    if (std::string location = redirection_for(path); !location.empty())
        return respond({.status = 308, .headers = {{"Location", std::move(location)}}});
    const std::string name = site_file_name(path).value_or("");
    if (name == host_file_name)
        return respond({200,
                        media_type_of(name).name,
                        fmt::format("{{\"host\":\"{}\"}}\n", name_of(host_)),
                        {{"Cache-Control", "no-store"}}});
    std::optional<Source> source = source_for(name, request.header("accept-encoding"));
    if (!source) return respond({404, message_type, "There is no such file.\n"});

    Waiter waiter{head_for(name), std::string{request.header("if-none-match")}, std::move(respond)};
    if (!source->coding.empty()) waiter.head.headers.emplace_back("Content-Encoding", source->coding);
    // A new build leaves files behind that nobody will ask for again.
    if (name == index_name)
        std::erase_if(entries_,
                      [this](const auto& one) { return one.second.waiters.empty() && !plain_file(one.first.first); });
    Entry& entry = entries_[{name, source->coding}];
    if (entry.body.bytes && entry.source == *source) return send(entry.body, std::move(waiter));
    entry.waiters.push_back(std::move(waiter));
    if (!entry.reader.joinable()) read(entry, std::move(*source));
}

void Site::read(Entry& entry, Source source) {
    entry.body = {};
    entry.source = source;
    entry.reader = thread_without_signals([&entry, source = std::move(source), loop = loop_] {
        Body body;
        if (run::Result<std::string> bytes = storage::read_file(source.path, largest_site_file)) {
            body.tag = fmt::format("\"{}{}\"", hash_text(hash_bytes(*bytes)), source.needs_gzip ? "-gzip" : "");
            body.bytes =
                std::make_shared<std::string>(source.needs_gzip ? gzip(*bytes, Squeeze::tight) : std::move(*bytes));
        }
        loop->post([&entry, body = std::move(body)] {
            entry.reader.join();
            entry.body = body;
            for (Waiter& waiter : std::exchange(entry.waiters, {})) send(body, std::move(waiter));
        });
    });
}

void Site::send(const Body& body, Waiter waiter) {
    if (!body.bytes) return waiter.respond({500, message_type, "The file cannot be read.\n"});
    Response& response = waiter.head;
    response.headers.emplace_back("ETag", body.tag);
    if (waiter.known_tags.find(body.tag) != std::string::npos) response.status = 304;
    else response.shared_body = body.bytes;
    waiter.respond(std::move(response));
}

}  // namespace ark::net
