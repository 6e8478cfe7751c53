#include "ui/draw/ink.hpp"

namespace ark::ui {
namespace {

constexpr int first_of_cube = 16;
constexpr int last_of_cube = 231;
constexpr int first_of_ramp = 232;
constexpr int ramp_length = 24;
constexpr std::array cube_levels{0, 95, 135, 175, 215, 255};

constexpr auto mixed_levels = [] {
    std::array<int, 40> levels{};
    for (int step = 0; step < 40; ++step) levels[step] = step <= 24 ? 4 * step : 96 + (step - 24) * 159 / 15;
    return levels;
}();

// For each value of a channel, the nearest of the levels.
template <std::size_t Count>
constexpr std::array<std::uint8_t, 256> nearest_steps(const std::array<int, Count>& levels) {
    std::array<std::uint8_t, 256> nearest{};
    std::uint8_t step = 0;
    for (int value = 0; value < 256; ++value) {
        if (step + 1U < Count && 2 * value > levels[step] + levels[step + 1]) ++step;
        nearest[value] = step;
    }
    return nearest;
}

int to_byte(double channel) { return std::clamp(static_cast<int>(channel * 255), 0, 255); }

template <const auto& Levels>
int index_among(Rgb colour) {
    static constexpr auto nearest = nearest_steps(Levels);
    constexpr int count = Levels.size();
    return (nearest[to_byte(colour.red)] * count + nearest[to_byte(colour.green)]) * count +
           nearest[to_byte(colour.blue)];
}

template <std::size_t Count>
std::array<int, 3> channels_among(const std::array<int, Count>& levels, std::size_t index) {
    return {levels[index / (Count * Count)], levels[index / Count % Count], levels[index % Count]};
}

double luminance(Ink ink) {
    // A cubic that stays within 0.002 of sRGB's curve.
    const auto linear = [](double channel) { return channel * (channel * (channel * 0.3053 + 0.6822) + 0.0125); };
    const Rgb colour = rgb_of(ink);
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

}  // namespace

std::array<int, 3> channels_of(Ink ink) {
    if (ink >= first_mixed_ink) return channels_among(mixed_levels, ink - first_mixed_ink);
    if (ink >= first_of_cube && ink <= last_of_cube) return channels_among(cube_levels, ink - first_of_cube);
    const int level = ink < first_of_cube ? 255 : 8 + 10 * (ink - first_of_ramp);
    return {level, level, level};
}

Rgb rgb_of(Ink ink) {
    const auto [red, green, blue] = channels_of(ink);
    return {red / 255.0, green / 255.0, blue / 255.0};
}

Ink mixed_ink(Rgb colour) { return static_cast<Ink>(first_mixed_ink + index_among<mixed_levels>(colour)); }

Ink grey_ink(double level) {
    const int value = to_byte(level);
    if (value < 4) return first_of_cube;
    if (value > 246) return last_of_cube;
    return static_cast<Ink>(first_of_ramp + std::min((value - 3) / 10, ramp_length - 1));
}

Ink numbered_ink(Rgb colour) {
    const auto error = [&](Ink ink) {
        const Rgb off = rgb_of(ink) + colour * -1;
        return (off * off).mean();
    };
    const auto coloured = static_cast<Ink>(first_of_cube + index_among<cube_levels>(colour));
    const Ink neutral = grey_ink(colour.mean());
    // A hue says more than an exact shade.
    return error(coloured) <= 2 * error(neutral) ? coloured : neutral;
}

double contrast(Ink one, Ink other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

}  // namespace ark::ui
