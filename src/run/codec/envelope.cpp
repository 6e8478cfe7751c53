#include "run/codec/envelope.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/strings.hpp"

namespace ark::run {

namespace {

// Every format must begin so, for older games to tell that a save is newer.
constexpr std::string_view save_lead = R"({"game":"arkanum","format":)";
constexpr std::string_view save_end = "\n}";

std::string first_line(std::string_view body, int format) {
    const std::uint64_t checksum = hash_bytes(body, static_cast<std::uint64_t>(format));
    return fmt::format(R"({}{},"checksum":"{}",)", save_lead, format, hash_text(checksum)) + '\n';
}

// JSON has no use for a bare carriage return, so a copy with other line ends is the same save.
std::string with_plain_line_ends(std::string_view text) {
    text = without_bom(text);
    return with_line_feeds(text.substr(0, text.find_last_not_of(" \r\n") + 1));
}

}  // namespace

std::string write_envelope(std::string_view body, int format) {
    return first_line(body, format).append(body).append(save_end) + '\n';
}

Result<Envelope> open_envelope(std::string_view text) {
    const std::string plain = with_plain_line_ends(text);
    if (plain.empty()) return Error{ErrorCode::empty};
    if (save_lead.starts_with(plain)) return Error{ErrorCode::truncated};
    if (!plain.starts_with(save_lead))
        return Error{plain.find(R"("checksum")") == std::string::npos ? ErrorCode::not_a_save : ErrorCode::edited};

    const std::string_view rest = std::string_view(plain).substr(save_lead.size());
    const int format = number_in<int>(rest.substr(0, rest.find(','))).value_or(0);
    if (format > save_format) return Error{ErrorCode::newer_format, std::to_string(format)};
    if (!plain.ends_with(save_end)) return Error{ErrorCode::truncated};

    const std::size_t begin = plain.find('\n') + 1;
    const std::size_t end = std::max(begin, plain.size() - save_end.size());
    std::string body = plain.substr(begin, end - begin);
    if (format < 1 || !plain.starts_with(first_line(body, format))) return Error{ErrorCode::edited};
    return Envelope{format, std::move(body)};
}

}  // namespace ark::run
