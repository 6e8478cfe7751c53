#pragma once

#include <cstddef>
#include <cstdint>

#include "run/codec/save_writer.hpp"
#include "web/module/messages.hpp"

// What the module imports from the page. It may not call back into the module, except for `ark_reserve`.
extern "C" {

void page_tell(const char* json, std::size_t json_size, const char* bytes, std::size_t size);
// East of UTC, in seconds, now.
std::int32_t page_time_zone();

// Debian has no libraries for these in WebAssembly, so the page's do them. Each leaves its result in reserved bytes.
bool page_gzip(const char* bytes, std::size_t size, bool is_tight);
bool page_gunzip(const char* bytes, std::size_t size, std::size_t limit);
// As a JSON list of `{name, size}`.
bool page_list_zip(const char* zip, std::size_t size, std::size_t most);
bool page_unzip(const char* zip, std::size_t size, std::size_t index);
// Its rows, each ending in a newline: see Platform::qr_code.
bool page_qr_code(const char* text, std::size_t size);
}

namespace ark::web {

// What the page has written after its last call of `ark_reserve`.
std::string take_reserved();

inline void tell_json(std::string_view json, std::string_view bytes) {
    page_tell(json.data(), json.size(), bytes.data(), bytes.size());
}

template <class Message>
void tell(const Message& message, std::string_view bytes = {}) {
    static const Content none;
    tell_json('{' + run::member_text(none, Message::tag, message) + '}', bytes);
}

}  // namespace ark::web
