#include "app/qr_code.hpp"

#include <qrcodegen/qrcodegen.h>

#include <array>

namespace ark::app {

std::vector<std::string> qr_squares(std::string_view text) {
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
    // A screen has no smudges, so the smallest code is the best.
    if (!qrcodegen_encodeText(std::string{text}.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW,
                              qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
        return {};
    const int side = qrcodegen_getSize(code.data());
    std::vector<std::string> rows(side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) rows[y] += qrcodegen_getModule(code.data(), x, y) ? '#' : ' ';
    return rows;
}

}  // namespace ark::app
