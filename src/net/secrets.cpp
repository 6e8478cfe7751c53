#include "net/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

#include "room/invite.hpp"

namespace ark::net {
namespace {

void prepare_sodium() {
    static const bool is_ready = sodium_init() >= 0;
    if (!is_ready) throw std::runtime_error("the system gives no random numbers");
}

constexpr int base64_variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }
unsigned char* room_in(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

}  // namespace

std::string random_code(std::size_t length) {
    prepare_sodium();
    std::string code(length, '0');
    for (char& sign : code) sign = room::code_alphabet[randombytes_uniform(room::code_alphabet.size())];
    return code;
}

std::string digest(std::string_view secret) {
    prepare_sodium();
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), bytes_of(secret), secret.size(), nullptr, 0);
    std::array<char, 2 * crypto_generichash_BYTES + 1> text{};
    return sodium_bin2hex(text.data(), text.size(), hash.data(), hash.size());
}

std::string sha256(std::string_view text) {
    prepare_sodium();
    std::string hash(crypto_hash_sha256_BYTES, '\0');
    crypto_hash_sha256(room_in(hash), bytes_of(text), text.size());
    return hash;
}

std::string to_base64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), base64_variant), '\0');
    sodium_bin2base64(text.data(), text.size(), bytes_of(bytes), bytes.size(), base64_variant);
    text.pop_back();
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (!text.empty() && sodium_base642bin(room_in(bytes), bytes.size(), text.data(), text.size(), nullptr, &size,
                                           nullptr, base64_variant) != 0)
        return std::nullopt;
    bytes.resize(size);
    return bytes;
}

}  // namespace ark::net
