#pragma once

#include <string>
#include <string_view>
#include <vector>

// QR codes, by the qrcodegen library.
namespace ark::app {

// As ui::Platform::qr_code gives them.
std::vector<std::string> qr_squares(std::string_view text);

}  // namespace ark::app
