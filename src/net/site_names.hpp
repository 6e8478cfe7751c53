#pragma once

#include <optional>
#include <string>
#include <string_view>

// What the site's paths, file names and request headers mean.
namespace ark::net {

inline constexpr std::string_view index_name = "index.html";
inline constexpr std::string_view workshop_path = "/workshop/";
inline constexpr std::string_view host_file_name = "host.json";

bool is_invite_path(std::string_view path);
// Within the site's folder. None for a path with anything but plain names in it, so that none leads out.
std::optional<std::string> site_file_name(std::string_view path);

struct MediaType {
    std::string_view name;
    bool compresses = true;
};
MediaType media_type_of(std::string_view name);
// As in `main-5F2KQ7ZD.js`: another version of the file would have another name.
bool has_hash_in_name(std::string_view name);

// Of an Accept-Encoding header.
bool accepts_coding(std::string_view accepted, std::string_view coding);

}  // namespace ark::net
