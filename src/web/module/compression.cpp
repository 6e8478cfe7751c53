// base/gzip.hpp and base/zip.hpp, through the page.

#include <nlohmann/json.hpp>

#include "base/gzip.hpp"
#include "base/zip.hpp"
#include "web/module/page.hpp"

namespace ark {

std::string gzip(std::string_view bytes, Squeeze squeeze) {
    page_gzip(bytes.data(), bytes.size(), squeeze == Squeeze::tight);
    return web::take_reserved();
}

std::optional<std::string> gunzip(std::string_view compressed, std::size_t limit) {
    if (!page_gunzip(compressed.data(), compressed.size(), limit)) return std::nullopt;
    return web::take_reserved();
}

// A link reads as a file that holds its target's name, and leads nowhere.
std::optional<std::vector<ZipEntry>> list_zip(std::string_view zip, std::size_t most) {
    if (!page_list_zip(zip.data(), zip.size(), most)) return std::nullopt;
    std::vector<ZipEntry> entries;
    for (const nlohmann::json& entry : nlohmann::json::parse(web::take_reserved(), nullptr, false)) {
        if (!entry.is_object()) return std::nullopt;
        entries.push_back({entry.value("name", ""), entry.value("size", std::uint64_t{0}), entries.size()});
    }
    return entries;
}

std::optional<std::string> unzip(std::string_view zip, const ZipEntry& entry) {
    if (!page_unzip(zip.data(), zip.size(), static_cast<std::size_t>(entry.position))) return std::nullopt;
    return web::take_reserved();
}

}  // namespace ark
