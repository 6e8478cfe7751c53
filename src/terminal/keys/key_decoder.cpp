#include "terminal/keys/key_decoder.hpp"

#include <algorithm>
#include <utility>

#include "run/links/link.hpp"

namespace ark::terminal {
namespace {

constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_sequence = 4096;
// Just enough to tell that a link is too long.
constexpr std::size_t longest_paste = run::longest_link + 1;
constexpr ui::Key escape{.special = ui::Special::escape};

const ui::Key* key_in(const Decoded& decoded) {
    return decoded.stroke ? std::get_if<ui::Key>(&*decoded.stroke) : nullptr;
}

bool is_escape(const Decoded& decoded) { return key_in(decoded) != nullptr && *key_in(decoded) == escape; }

}  // namespace

KeyDecoder::KeyDecoder(const TerminalOptions& options, bool application_arrows)
    : charset_(options.codeset),
      escape_delay_(options.escape_delay),
      is_multiplexed_(options.is_multiplexed),
      application_arrows_(application_arrows) {}

void KeyDecoder::feed(std::string_view bytes) {
    bytes_.erase(0, std::exchange(taken_, 0));
    // The rest of an arrow may come after all. Read alone, `[D` would run west.
    if (std::exchange(just_gave_escape_, false) && bytes.find_first_of("[O]P_") == 0) {
        bytes_ = escape_byte;
        escape_is_spent_ = true;
    }
    last_read_ = bytes_.size();
    bytes_ += charset_.to_utf8(bytes);
}

std::optional<Stroke> KeyDecoder::next() {
    while (!rest().empty()) {
        if (paste_) return continue_paste();
        if (rest().starts_with(paste_start)) {
            paste_.emplace();
            taken_ += paste_start.size();
            escape_is_spent_ = false;
            continue;
        }
        Decoded decoded = decode();
        if (decoded.length == 0 && rest().size() <= longest_sequence) break;
        // A key that is held with Alt repeats, and several may come in one read.
        if (taken_ == last_read_ && !decoded.stroke) last_read_ += decoded.length;
        taken_ += decoded.length == 0 ? rest().size() : decoded.length;
        if (!std::exchange(escape_is_spent_, false) && decoded.stroke) return std::move(decoded.stroke);
    }
    return std::nullopt;
}

Decoded KeyDecoder::decode() const {
    Decoded decoded = decode_stroke(rest(), application_arrows_);
    // After a pause, `Oj` is two keys sooner than the keypad's star.
    if (escape_is_spent_ && rest().starts_with("\x1bO") && decoded.length == 3 && rest()[2] >= 'a') return {1};
    // A terminal writes Alt and its key in one go.
    const bool came_apart = taken_ + 1 == last_read_;
    return is_escape(decoded) && !came_apart ? decode_after_escape() : decoded;
}

// An ESC that starts no sequence, with more behind it. Alt has no use in the game, so such a key is dropped.
Decoded KeyDecoder::decode_after_escape() const {
    const std::string_view after = rest().substr(1);
    Decoded following = decode_stroke(after, application_arrows_);
    if (after.front() == escape_byte) {
        if (following.length == 0) return following;
        const bool is_alt = key_in(following) != nullptr && !is_escape(following);
        return is_alt ? Decoded{1 + following.length} : Decoded{1, escape};
    }
    // Among other keys it was typed ahead. A lost colon would have the line after it played as keys.
    const bool is_alone = taken_ == last_read_ && following.length > 0 &&
                          (following.length == after.size() || after[following.length] == escape_byte);
    const bool is_alt = is_alone && !is_multiplexed_ && after.front() != ':';
    return is_alt ? Decoded{1 + following.length} : Decoded{1, escape};
}

std::optional<Stroke> KeyDecoder::continue_paste() {
    const std::string_view rest = this->rest();
    const std::size_t end = rest.find(paste_end);
    // The last few bytes may be the first of the closing mark.
    const std::size_t sure =
        end != std::string_view::npos ? end : rest.size() - std::min(rest.size(), paste_end.size() - 1);
    paste_->text += rest.substr(0, std::min(sure, longest_paste - paste_->text.size()));
    taken_ += sure;
    if (end == std::string_view::npos) return std::nullopt;
    taken_ += paste_end.size();
    return *std::exchange(paste_, std::nullopt);
}

std::optional<ui::Duration> KeyDecoder::patience() const {
    if (!paste_ && !rest().empty() && decode().may_be_keys) return escape_delay_;
    if (!paste_ && rest().empty() && !just_gave_escape_) return std::nullopt;
    return escape_delay_ + sequence_delay;
}

std::optional<Stroke> KeyDecoder::give_up() {
    const bool is_keys =
        !paste_ && !rest().empty() && (decode().may_be_keys || (escape_is_spent_ && rest() == "\x1b["));
    const bool gives_escape = !std::exchange(escape_is_spent_, false) && is_keys;
    taken_ = is_keys ? taken_ + 1 : bytes_.size();
    paste_.reset();
    just_gave_escape_ = gives_escape && rest().empty();
    return gives_escape ? std::optional<Stroke>{escape} : std::nullopt;
}

}  // namespace ark::terminal
