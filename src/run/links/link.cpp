#include "run/links/link.hpp"

#include <fmt/format.h>

#include "base/base64.hpp"
#include "base/gzip.hpp"
#include "base/hash.hpp"
#include "base/strings.hpp"

namespace ark::run {
namespace {

constexpr int link_format = 1;
constexpr std::string_view check_lead = "&check=";
constexpr std::size_t check_length = 4;
constexpr std::string_view closing_punctuation = ".,;:!?)]>\"'";

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

std::string check_of(std::string_view fields) { return hash_text(hash_bytes(fields)).substr(0, check_length); }

// False if the value does not fit. A field that a later release has added is passed over.
bool read_challenge_field(Challenge& challenge, std::string_view name, std::string_view value) {
    const auto read_number = [value]<class Number>(Number& field) {
        const std::optional<Number> number = number_in<Number>(value);
        field = number.value_or(0);
        return number.has_value();
    };
    if (name == "seed") return read_number(challenge.seed);
    if (name == "rank") return read_number(challenge.rank) && challenge.rank >= 0;
    if (name == "score") return read_number(challenge.score.emplace());
    if (name == "campaign") challenge.campaign = value;
    else if (name == "class") challenge.class_ = value;
    else if (name == "twist") challenge.twist = value;
    else if (name == "pack") challenge.packs.emplace_back(value);
    else if (name == "game") challenge.game = value;
    return true;
}

ReadLink read_challenge(std::string_view fragment) {
    const std::size_t end = fragment.rfind(check_lead);
    if (end == std::string_view::npos || fragment.size() < end + check_lead.size() + check_length)
        return LinkFault::cut;
    std::string_view fields = fragment.substr(0, end);
    if (fragment.substr(end + check_lead.size()) != check_of(fields)) return LinkFault::damaged;
    Challenge challenge;
    while (!fields.empty()) {
        std::string_view value = take_until(fields, '&');
        const std::string_view name = take_until(value, '=');
        if (!read_challenge_field(challenge, name, value)) return LinkFault::damaged;
    }
    return challenge;
}

ReadLink read_linked_recording(LinkKind kind, std::string_view data) {
    const std::optional<int> format = number_in<int>(take_until(data, '.'));
    if (format > link_format) return LinkFault::newer;
    const std::optional<std::size_t> length = number_in<std::size_t>(take_until(data, '.'));
    if (data.empty() || length > data.size()) return LinkFault::cut;
    if (format != link_format || length != data.size()) return LinkFault::damaged;
    std::optional<std::string> text = gunzip(from_base64url(data).value_or(""), longest_linked_recording);
    if (!text) return LinkFault::damaged;
    return LinkedRecording{kind, std::move(*text)};
}

// Hashes do not compress, and the last one vouches for all before it.
std::string without_passing_checkpoints(std::string_view recording) {
    std::string kept;
    std::string_view checkpoint;
    for (Lines lines(recording); lines.advance();) {
        const std::string_view line = lines.raw();
        if (line.starts_with('#') && !checkpoint.empty()) kept.append(checkpoint) += '\n';
        checkpoint = line.starts_with("# checkpoint ") ? line : std::string_view{};
        if (checkpoint.empty()) kept.append(line) += '\n';
    }
    return checkpoint.empty() ? kept : kept.append(checkpoint) + '\n';
}

std::optional<LinkKind> kind_of_link(std::string_view url) {
    const std::string_view site = take_until(url, '#');
    if (site.find_first_of(white_space) != std::string_view::npos || url.find('=') == std::string_view::npos)
        return std::nullopt;
    return enum_named<LinkKind>(take_until(url, '='));
}

}  // namespace

bool is_link(std::string_view url) { return kind_of_link(trimmed(url)).has_value(); }

ReadLink read_link(std::string_view url) {
    if (url.size() > longest_link) return LinkFault::too_long;
    const std::optional<LinkKind> kind = kind_of_link(trimmed(url));
    if (!kind) return LinkFault::damaged;
    std::string fragment{url.substr(url.find('#') + 1)};
    std::erase_if(fragment, is_white_space);
    fragment.erase(fragment.find_last_not_of(closing_punctuation) + 1);
    if (kind == LinkKind::seed) return read_challenge(fragment);
    return read_linked_recording(*kind, std::string_view{fragment}.substr(fragment.find('=') + 1));
}

std::string write_link(std::string_view site, const Challenge& challenge) {
    std::string fields =
        fmt::format("seed={}&campaign={}&class={}", challenge.seed, challenge.campaign, challenge.class_);
    if (challenge.rank > 0) fields += fmt::format("&rank={}", challenge.rank);
    if (!challenge.twist.empty()) fields += "&twist=" + challenge.twist;
    for (const std::string& pack : challenge.packs) fields += "&pack=" + pack;
    if (challenge.score) fields += fmt::format("&score={}", *challenge.score);
    fields += "&game=" + challenge.game;
    return fmt::format("{}#{}{}{}", site, fields, check_lead, check_of(fields));
}

std::optional<std::string> write_link(std::string_view site, const LinkedRecording& recording) {
    const std::string text = without_passing_checkpoints(recording.text);
    if (text.size() > longest_linked_recording) return std::nullopt;
    const std::string data = to_base64(gzip(text, Squeeze::tight), Base64::url);
    std::string link = fmt::format("{}#{}={}.{}.{}", site, name_of(recording.kind), link_format, data.size(), data);
    return link.size() <= longest_link ? std::optional{std::move(link)} : std::nullopt;
}

}  // namespace ark::run
