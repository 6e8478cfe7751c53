#pragma once

#include <cstddef>

// The most that a save or a recording may hold.
namespace ark::run {

inline constexpr std::size_t max_save_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t max_recording_bytes = std::size_t{64} << 20U;
inline constexpr int max_save_nesting = 16;
inline constexpr std::size_t max_name_bytes = 512;
// Of any count in a save. It leaves the rules room to add a few together.
inline constexpr int max_saved_number = 100'000'000;

}  // namespace ark::run
