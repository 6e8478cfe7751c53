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
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(secret.data()), secret.size(),
                       nullptr, 0);
    std::array<char, 2 * crypto_generichash_BYTES + 1> text{};
    return sodium_bin2hex(text.data(), text.size(), hash.data(), hash.size());
}

}  // namespace ark::net
