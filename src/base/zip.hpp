#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading a zip file that is in memory. Names and sizes are as the file states them, so the caller must judge them.
namespace ark {

struct ZipEntry {
    std::string name;
    std::uint64_t size = 0;      // Once expanded.
    std::uint64_t position = 0;  // By which unzip() finds it again.
    bool is_link = false;
};

// The first entries, up to that many. None if it is no zip file, or a damaged one.
std::optional<std::vector<ZipEntry>> list_zip(std::string_view zip, std::size_t most);
// Never more than the entry's size. None if it is damaged, encrypted, or packed by another method than deflate.
std::optional<std::string> unzip(std::string_view zip, const ZipEntry& entry);

}  // namespace ark
