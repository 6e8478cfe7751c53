#include "content/library.hpp"

#include "base/bytes.hpp"
#include "content/language_codes.hpp"
#include "content/load/packs/archive.hpp"

namespace ark {

const Catalogue* Library::catalogue(std::string_view language) const {
    for (const Catalogue& one : catalogues)
        if (one.language() == language) return &one;
    return nullptr;
}

std::optional<RawMessage> Library::message(std::string_view language, std::string_view key) const {
    const auto find_in = [&](std::string_view tried) {
        const Catalogue* found = catalogue(tried);
        return found != nullptr ? found->find(key) : std::nullopt;
    };
    if (auto own = find_in(language)) return own;
    if (auto shared = find_in(base_language(language))) return shared;
    for (const std::string& fallback : fallbacks)
        if (auto borrowed = find_in(fallback)) return borrowed;
    return std::nullopt;
}

// The archive and the catalogues come last, as blocks that can be used where they lie.
std::string bake(const Library& library) {
    std::string blocks = archive_of(library);
    std::vector<std::uint32_t> sizes{static_cast<std::uint32_t>(blocks.size())};
    for (const Catalogue& one : library.catalogues) {
        sizes.push_back(static_cast<std::uint32_t>(one.block().size()));
        blocks += one.block();
    }
    ByteWriter writer;
    writer.write(library.content);
    writer.write(library.fallbacks);
    writer.write(sizes);
    return std::string{writer.bytes()} + blocks;
}

Library unbake(std::string_view bytes) {
    Library library;
    ByteReader reader{bytes};
    reader.read(library.content);
    reader.read(library.fallbacks);
    const auto sizes = reader.next<std::vector<std::uint32_t>>();
    std::size_t start = bytes.size();
    for (const std::uint32_t size : sizes) start -= size;
    for (const std::uint32_t size : sizes) {
        if (library.baked_archive.empty()) library.baked_archive = bytes.substr(start, size);
        else library.catalogues.emplace_back(bytes.substr(start, size));
        start += size;
    }
    return library;
}

}  // namespace ark
