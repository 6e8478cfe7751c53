#include "terminal/screen/colour_codes.hpp"

namespace ark::terminal {
namespace {

constexpr std::string_view introducer = "\x1b[";

bool is_rendition(std::string_view code) {
    return code.starts_with(introducer) && code.ends_with('m') &&
           code.find_first_not_of("0123456789;:", introducer.size()) == code.size() - 1;
}

}  // namespace

std::string_view ColourCodes::operator[](ui::Ink ink) {
    if (ink >= ui::first_mixed_ink) {
        mixed_.assign(introducer).append(parameter_).append(";2");
        for (const int channel : ui::channels_of(ink)) mixed_.append(";").append(std::to_string(channel));
        return mixed_ += 'm';
    }
    std::string& code = numbered_[ink];
    if (!code.empty()) return code;
    if (has_256_ || ink < ui::default_ink) return code = set_(ink);
    return code.assign(introducer).append(parameter_).append(";5;").append(std::to_string(ink)) += 'm';
}

void append_rendition(std::string& out, std::size_t start, std::string_view code) {
    const std::string_view sent = std::string_view{out}.substr(start);
    const std::size_t last = sent.rfind(introducer);
    if (last != std::string_view::npos && is_rendition(sent.substr(last)) && is_rendition(code)) {
        out.pop_back();
        // Not every terminal takes a parameter that is left out for 0.
        out += out.back() == '[' ? "0;" : ";";
        code.remove_prefix(introducer.size());
    }
    out += code;
}

}  // namespace ark::terminal
