#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/fields.hpp"

// A challenge or a recording in the fragment of a URL, which a browser sends to no server:
//
//   #seed=7&campaign=college&class=mage&game=9f3a1c&check=04d2
//   #run=FORMAT.LENGTH.DATA, or #battle=…, where DATA is the gzipped recording in base64url
namespace ark::run {

inline constexpr std::size_t longest_link = 32768;
inline constexpr std::size_t longest_linked_recording = std::size_t{1} << 20U;

// The recording of a battle is that of its run, up to the battle's end.
ARK_ENUM(LinkKind, seed, run, battle)
ARK_ENUM(LinkFault, cut, damaged, too_long, newer)

// The start of a run, by key.
struct Challenge {
    std::uint32_t seed = 0;
    std::string campaign;
    std::string class_;
    int rank = 0;
    std::string twist{};
    std::vector<std::string> packs{};
    std::optional<int> score{};  // To beat.
    std::string game{};          // Differs where the same seed may give another run.
    bool operator==(const Challenge&) const = default;
};

struct LinkedRecording {
    LinkKind kind = LinkKind::run;
    std::string text;
};

using ReadLink = std::variant<Challenge, LinkedRecording, LinkFault>;

// Whether it begins as such a link does, however it goes on.
bool is_link(std::string_view url);
// It may have been broken into lines, or be followed by a sentence's punctuation.
ReadLink read_link(std::string_view url);

std::string write_link(std::string_view site, const Challenge& challenge);
// None if it would be too long. Of the checkpoints, it keeps only those that no command follows.
std::optional<std::string> write_link(std::string_view site, const LinkedRecording& recording);

}  // namespace ark::run
