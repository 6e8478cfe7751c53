#pragma once

#include "terminal/keys/key_sequences.hpp"
#include "terminal/screen/charset.hpp"
#include "terminal/terminal_options.hpp"

// Reads keys, clicks and pastes from the bytes that a terminal sends. An ESC may be the Escape key, the start of
// a sequence, or Alt with the next key; only how the bytes arrive tells these apart. A doubt never ends in a move.
namespace ark::terminal {

class KeyDecoder {
public:
    // For a sequence or a paste that has surely begun, and for the rest of one whose ESC was taken for Escape.
    static constexpr ui::Duration sequence_delay{1000};

    // See decode_stroke for `application_arrows`.
    explicit KeyDecoder(const TerminalOptions& options = {}, bool application_arrows = false);

    // What one read gave.
    void feed(std::string_view bytes);
    std::optional<Stroke> next();

    // After next() gave nothing: how long after the last byte to call give_up(), if anything is unsettled.
    std::optional<ui::Duration> patience() const;
    // The rest did not come. More strokes may follow from next().
    std::optional<Stroke> give_up();

private:
    std::string_view rest() const { return std::string_view{bytes_}.substr(taken_); }
    Decoded decode() const;
    Decoded decode_after_escape() const;
    std::optional<Stroke> continue_paste();

    Charset charset_;
    ui::Duration escape_delay_;
    bool is_multiplexed_;
    bool application_arrows_;

    std::string bytes_;
    std::size_t taken_ = 0;
    std::size_t last_read_ = 0;  // Where it starts.
    std::optional<Paste> paste_;
    bool just_gave_escape_ = false;
    bool escape_is_spent_ = false;  // The ESC at the front has been given as a key already.
};

}  // namespace ark::terminal
