#include "run/command_log.hpp"

#include <cstring>
#include <type_traits>

namespace ark::run {

namespace {

// The first codes are the directions of a step.
constexpr std::size_t first_action_code = names_of<Direction>.size();
constexpr std::size_t checkpoint_code = first_action_code + std::variant_size_v<Action>;

template <class T>
void put_coded(std::string& bytes, std::size_t code, const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes.push_back(static_cast<char>(code));
    if constexpr (!std::is_empty_v<T>) bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T>
T take_raw(const std::string& bytes, CommandLog::Offset& offset) {
    T value{};
    if constexpr (!std::is_empty_v<T>) {
        std::memcpy(&value, &bytes[offset], sizeof value);
        offset += sizeof value;
    }
    return value;
}

template <std::size_t Index = 0>
Action take_action(std::size_t index, const std::string& bytes, CommandLog::Offset& offset) {
    if constexpr (Index + 1 < std::variant_size_v<Action>) {
        if (index != Index) return take_action<Index + 1>(index, bytes, offset);
    }
    return take_raw<std::variant_alternative_t<Index, Action>>(bytes, offset);
}

CommandLog::Entry take_entry(const std::string& bytes, CommandLog::Offset& offset) {
    const auto code = static_cast<std::size_t>(static_cast<unsigned char>(bytes[offset++]));
    if (code < first_action_code) return Action{action::Step{static_cast<Direction>(code)}};
    if (code == checkpoint_code) return take_raw<Checkpoint>(bytes, offset);
    return take_action(code - first_action_code, bytes, offset);
}

}  // namespace

void CommandLog::add(const Action& action) {
    if (const auto* step = std::get_if<action::Step>(&action)) {
        bytes_.push_back(static_cast<char>(step->direction));
        return;
    }
    std::visit([&](const auto& held) { put_coded(bytes_, first_action_code + action.index(), held); }, action);
}

void CommandLog::add(const Checkpoint& checkpoint) {
    put_coded(bytes_, checkpoint_code, checkpoint);
    if (bytes_.size() >= stretch) put_away();
}

// What cannot be written stays in memory.
void CommandLog::put_away() {
    if (!file_) file_ = disk::scratch_file();
    if (!file_ || !disk::write_at(file_, put_away_, bytes_)) return;
    put_away_ += bytes_.size();
    bytes_.clear();
}

void CommandLog::read(Offset from, const std::function<void(const Entry&)>& take) const {
    const auto take_all = [&](const std::string& bytes, Offset offset) {
        while (offset != bytes.size()) take(take_entry(bytes, offset));
    };
    if (from < put_away_) {
        std::string earlier(put_away_ - from, '\0');
        disk::read_at(file_, from, earlier);
        take_all(earlier, 0);
    }
    take_all(bytes_, std::max(from, put_away_) - put_away_);
}

}  // namespace ark::run
