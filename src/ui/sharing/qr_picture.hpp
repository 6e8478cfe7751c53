#pragma once

#include "ui/screen.hpp"

// A QR code in cells, dark on light in every theme.
namespace ark::ui {

class QrPicture {
public:
    // As the standard asks. Readers make do with half of it.
    static constexpr int full_margin = 4;

    QrPicture() = default;
    QrPicture(const Session& session, std::string_view text, int margin = full_margin);

    // The platform makes none, or the front end shows no pictures.
    bool empty() const { return squares_.empty(); }
    Size size() const;
    void draw(Buffer& buffer, Point corner) const;

private:
    bool is_dark(int x, int y) const;
    // A cell is two squares, one above the other. Without those glyphs, a square is two cells side by side.
    bool has_halves() const;

    const Session* session_ = nullptr;
    std::vector<std::string> squares_;
    int margin_ = 0;
};

// The room's invite, or for a watcher the link to watch by, on a screen of its own.
Reply show_invite_code(Session& session);
std::string link_to_pass_on(const Session& session);

}  // namespace ark::ui
