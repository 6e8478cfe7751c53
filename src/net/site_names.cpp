#include "net/site_names.hpp"

#include <array>

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "room/invite.hpp"

namespace ark::net {
namespace {

constexpr std::size_t longest_site_path = 200;
constexpr std::size_t shortest_hash = 8;

struct TypeOfEnding {
    std::string_view ending;
    MediaType type;
};

constexpr auto media_types = std::to_array<TypeOfEnding>({
    {".html", {"text/html; charset=utf-8"}},
    {".js", {"text/javascript; charset=utf-8"}},
    {".css", {"text/css; charset=utf-8"}},
    {".wasm", {"application/wasm"}},
    {".json", {"application/json"}},
    {".map", {"application/json"}},
    {".webmanifest", {"application/manifest+json"}},
    {".txt", {"text/plain; charset=utf-8"}},
    {".svg", {"image/svg+xml"}},
    {".ico", {"image/x-icon"}},
    {".png", {"image/png", false}},
    {".webp", {"image/webp", false}},
    {".woff2", {"font/woff2", false}},
    {".ogg", {"audio/ogg", false}},
    {".zip", {"application/zip", false}},
});

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter_or_digit(char c) { return is_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z'); }

}  // namespace

bool is_invite_path(std::string_view path) {
    return path.starts_with('/') && !contains(path.substr(1), '/') &&
           room::parse_invite("localhost" + std::string{path});
}

std::optional<std::string> site_file_name(std::string_view path) {
    if (path == "/" || is_invite_path(path)) return std::string{index_name};
    if (path == workshop_path) return std::string{workshop_path.substr(1)}.append(index_name);
    const auto is_plain = [](char c) { return is_letter_or_digit(c) || contains(std::string_view{"/.-_"}, c); };
    if (!path.starts_with('/') || path.size() > longest_site_path || !std::ranges::all_of(path, is_plain) ||
        path.find("/.") != std::string_view::npos || path.find("//") != std::string_view::npos)
        return std::nullopt;
    return std::string{path.substr(1)};
}

MediaType media_type_of(std::string_view name) {
    for (const TypeOfEnding& known : media_types)
        if (name.ends_with(known.ending)) return known.type;
    return {"application/octet-stream"};
}

bool has_hash_in_name(std::string_view name) {
    name = name.substr(name.rfind('/') + 1);
    name = name.substr(0, name.rfind('.'));
    const std::size_t start = name.find_last_of("-.");
    if (start == std::string_view::npos) return false;
    const std::string_view last = name.substr(start + 1);
    const auto is_small_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    // A word, as in `icon-maskable.png`, is none.
    return last.size() >= shortest_hash && std::ranges::all_of(last, is_letter_or_digit) &&
           !std::ranges::all_of(last, is_small_letter);
}

bool accepts_coding(std::string_view accepted, std::string_view coding) {
    while (!accepted.empty()) {
        const std::string_view item = accepted.substr(0, accepted.find(','));
        accepted.remove_prefix(std::min(accepted.size(), item.size() + 1));
        const std::size_t end = item.find(';');
        if (ascii_lower(trimmed(item.substr(0, end))) == coding)
            return end == std::string_view::npos || item.find_first_of("123456789", end) != std::string_view::npos;
    }
    return false;
}

}  // namespace ark::net
