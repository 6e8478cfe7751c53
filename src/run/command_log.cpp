#include "run/command_log.hpp"

#include "base/gzip.hpp"

namespace ark::run {

void CommandLog::add(std::string_view lines) {
    while (tail_.size() + lines.size() > chunk_bytes) {
        const std::size_t room = chunk_bytes - tail_.size();
        chunks_.push_back(gzip(tail_.append(lines.substr(0, room))));
        tail_.clear();
        lines.remove_prefix(room);
    }
    tail_ += lines;
}

std::string CommandLog::text_from(std::size_t offset) const {
    const std::size_t first_chunk = offset / chunk_bytes;
    if (first_chunk == chunks_.size()) return tail_.substr(offset % chunk_bytes);
    std::string text;
    for (std::size_t chunk = first_chunk; chunk < chunks_.size(); ++chunk) text += *gunzip(chunks_[chunk], chunk_bytes);
    return text.append(tail_).erase(0, offset % chunk_bytes);
}

bool CommandLog::ends_with(std::string_view lines) const {
    return lines.size() <= size() && text_from(size() - lines.size()) == lines;
}

}  // namespace ark::run
