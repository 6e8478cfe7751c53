#include "content/catalogue.hpp"

#include <cstdint>
#include <cstring>
#include <map>

#include "base/baked.hpp"

namespace ark {
namespace {

// A block is the number of messages, the offset of each, and then records in the baked form. Those of the files come
// first, each a pack and a name. A message is its key, its pattern, the offset of its file, its line and its column.
using BlockWord = std::uint32_t;

BlockWord word_at(std::string_view block, std::size_t index) {
    BlockWord word = 0;
    std::memcpy(&word, block.data() + (index * sizeof word), sizeof word);
    return word;
}

BakedReader record_at(std::string_view block, std::size_t offset) {
    return BakedReader{block.substr(((1 + std::size_t{word_at(block, 0)}) * sizeof(BlockWord)) + offset)};
}

BakedReader message_at(std::string_view block, std::size_t index) {
    return record_at(block, word_at(block, 1 + index));
}

std::string make_block(const std::vector<RawMessage>& messages) {
    BakedWriter records;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> files;
    for (const RawMessage& one : messages) {
        if (!files.try_emplace({one.pack, one.file}, records.bytes().size()).second) continue;
        records.write_text(one.pack);
        records.write_text(one.file);
    }
    BakedWriter words;
    words.write(static_cast<BlockWord>(messages.size()));
    for (const RawMessage& one : messages) {
        words.write(static_cast<BlockWord>(records.bytes().size()));
        records.write_text(one.key);
        records.write_text(one.pattern);
        records.write_number(files[{one.pack, one.file}]);
        records.write_number(one.line);
        records.write_number(one.column);
    }
    return words.bytes() + records.bytes();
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

std::size_t Catalogue::size() const { return word_at(block_, 0); }

RawMessage Catalogue::operator[](std::size_t index) const {
    BakedReader record = message_at(block_, index);
    RawMessage message{.language = language()};
    message.key = record.next_text();
    message.pattern = record.next_text();
    BakedReader file = record_at(block_, record.next_size());
    message.pack = file.next_text();
    message.file = file.next_text();
    message.line = static_cast<int>(record.next_number());
    message.column = static_cast<int>(record.next_number());
    return message;
}

std::size_t Catalogue::lower_bound(std::string_view key) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (message_at(block_, middle).next_text() < key) low = middle + 1;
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
