#include "base/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>

namespace ark {
namespace {

// The bytes, as a file that minizip has open.
class OpenZip {
public:
    explicit OpenZip(std::string_view bytes) : bytes_(bytes) {
        zlib_filefunc64_def functions{
            .zopen64_file = [](void* self, const void*, int) { return self; },
            .zread_file = [](void* self, void*, void* into, uLong size) { return of(self).read(into, size); },
            .ztell64_file = [](void* self, void*) { return of(self).at_; },
            .zseek64_file = [](void* self, void*, ZPOS64_T by, int origin) { return of(self).seek(by, origin); },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
        file_ = unzOpen2_64("", &functions);
    }
    OpenZip(const OpenZip&) = delete;
    OpenZip& operator=(const OpenZip&) = delete;
    ~OpenZip() {
        if (file_ != nullptr) unzClose(file_);
    }

    // Null if it is no zip file.
    unzFile file() const { return file_; }

private:
    static OpenZip& of(void* self) { return *static_cast<OpenZip*>(self); }

    uLong read(void* into, uLong size) {
        const std::size_t count = bytes_.copy(static_cast<char*>(into), size, at_);
        at_ += count;
        return count;
    }

    long seek(ZPOS64_T by, int origin) {
        const ZPOS64_T from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                              : origin == ZLIB_FILEFUNC_SEEK_CUR ? at_
                                                                 : bytes_.size();
        if (from + by > bytes_.size()) return -1;
        at_ = from + by;
        return 0;
    }

    std::string_view bytes_;
    ZPOS64_T at_ = 0;
    unzFile file_ = nullptr;
};

std::optional<ZipEntry> current_entry(unzFile file) {
    constexpr uLong type_bits = 0170000;  // Of a Unix mode, which is the upper half of the attributes.
    constexpr uLong link_type = 0120000;
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(file, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) return std::nullopt;
    ZipEntry entry{std::string(info.size_filename, '\0'), info.uncompressed_size, unzGetOffset64(file),
                   ((info.external_fa >> 16U) & type_bits) == link_type};
    if (unzGetCurrentFileInfo64(file, nullptr, entry.name.data(), entry.name.size(), nullptr, 0, nullptr, 0) != UNZ_OK)
        return std::nullopt;
    return entry;
}

}  // namespace

std::optional<std::vector<ZipEntry>> list_zip(std::string_view zip, std::size_t most) {
    const OpenZip open(zip);
    if (open.file() == nullptr) return std::nullopt;
    std::vector<ZipEntry> entries;
    for (int status = unzGoToFirstFile(open.file()); status != UNZ_END_OF_LIST_OF_FILE && entries.size() < most;
         status = unzGoToNextFile(open.file())) {
        std::optional<ZipEntry> entry = status == UNZ_OK ? current_entry(open.file()) : std::nullopt;
        if (!entry) return std::nullopt;
        entries.push_back(std::move(*entry));
    }
    return entries;
}

std::optional<std::string> unzip(std::string_view zip, const ZipEntry& entry) {
    const OpenZip open(zip);
    if (open.file() == nullptr || unzSetOffset64(open.file(), entry.position) != UNZ_OK ||
        unzOpenCurrentFile(open.file()) != UNZ_OK)
        return std::nullopt;
    std::string bytes(entry.size, '\0');
    const int count = unzReadCurrentFile(open.file(), bytes.data(), static_cast<unsigned>(bytes.size()));
    // Closing compares the checksum.
    if (unzCloseCurrentFile(open.file()) != UNZ_OK || count != std::ssize(bytes)) return std::nullopt;
    return bytes;
}

}  // namespace ark
