#include "content/catalogue.hpp"

#include <cstdint>
#include <cstring>
#include <map>

namespace ark {
namespace {

// A block is a header, the entries, and the characters that their slices point at.
struct BlockSlice {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

struct BlockHeader {
    std::uint32_t entries = 0;
};

// Kept once among the characters, for all the messages of a file.
struct BlockOrigin {
    BlockSlice pack;
    BlockSlice file;
};

struct BlockEntry {
    BlockSlice key;
    std::uint32_t pattern_size = 0;  // It follows the key.
    std::uint32_t origin = 0;        // An offset.
    int line = 0;
    int column = 0;
};

template <class Part>
Part part_at(std::string_view block, std::size_t offset) {
    Part part;
    std::memcpy(&part, block.data() + offset, sizeof part);
    return part;
}

constexpr std::size_t entry_offset(std::size_t index) { return sizeof(BlockHeader) + (index * sizeof(BlockEntry)); }

std::string_view sliced(std::string_view block, BlockSlice slice) { return block.substr(slice.offset, slice.size); }

std::string make_block(const std::vector<RawMessage>& messages) {
    std::string block(entry_offset(messages.size()), '\0');
    const auto append = [&](std::string_view text) {
        const BlockSlice slice{static_cast<std::uint32_t>(block.size()), static_cast<std::uint32_t>(text.size())};
        block += text;
        return slice;
    };
    std::map<std::pair<std::string_view, std::string_view>, std::uint32_t> origins;
    const auto origin_of = [&](const RawMessage& message) {
        const auto [place, is_new] = origins.try_emplace({message.pack, message.file});
        if (is_new) {
            const BlockOrigin origin{append(message.pack), append(message.file)};
            place->second = append({reinterpret_cast<const char*>(&origin), sizeof origin}).offset;
        }
        return place->second;
    };
    const BlockHeader header{static_cast<std::uint32_t>(messages.size())};
    std::memcpy(block.data(), &header, sizeof header);
    for (std::size_t i = 0; i < messages.size(); ++i) {
        const RawMessage& one = messages[i];
        const BlockEntry entry{append(one.key), append(one.pattern).size, origin_of(one), one.line, one.column};
        std::memcpy(&block[entry_offset(i)], &entry, sizeof entry);
    }
    return block;
}

}  // namespace

Catalogue::Catalogue(std::string_view language, std::vector<RawMessage> messages) {
    std::map<std::string_view, RawMessage> by_key;
    for (const RawMessage& message : messages) by_key[message.key] = message;
    messages.clear();
    for (const auto& [key, message] : by_key) messages.push_back(message);
    owned_ = std::make_shared<const std::string>(std::string{language} + make_block(messages));
    language_ = std::string_view{*owned_}.substr(0, language.size());
    block_ = std::string_view{*owned_}.substr(language.size());
}

Catalogue Catalogue::in_place(std::string_view language, std::string_view block) {
    Catalogue catalogue;
    catalogue.language_ = language;
    catalogue.block_ = block;
    return catalogue;
}

std::size_t Catalogue::size() const { return part_at<BlockHeader>(block_, 0).entries; }

RawMessage Catalogue::operator[](std::size_t index) const {
    const auto entry = part_at<BlockEntry>(block_, entry_offset(index));
    const auto origin = part_at<BlockOrigin>(block_, entry.origin);
    return {sliced(block_, entry.key),
            sliced(block_, {entry.key.offset + entry.key.size, entry.pattern_size}),
            language(),
            sliced(block_, origin.pack),
            sliced(block_, origin.file),
            entry.line,
            entry.column};
}

std::size_t Catalogue::lower_bound(std::string_view key) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (sliced(block_, part_at<BlockEntry>(block_, entry_offset(middle)).key) < key) low = middle + 1;
        else high = middle;
    }
    return low;
}

std::optional<RawMessage> Catalogue::find(std::string_view key) const {
    const std::size_t index = lower_bound(key);
    if (index == size()) return std::nullopt;
    const RawMessage message = (*this)[index];
    return message.key == key ? std::optional{message} : std::nullopt;
}

}  // namespace ark
