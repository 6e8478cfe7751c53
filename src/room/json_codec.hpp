#pragma once

#include "run/codec/save_reader.hpp"
#include "run/codec/save_writer.hpp"

// Field lists that name no content, as JSON and back.
namespace ark::room {

inline constexpr std::string_view wrapper_key = R"("v":)";

template <class T>
std::string json_of(const T& value) {
    static const Content none;
    return run::member_text(none, "v", value).substr(wrapper_key.size());
}

inline run::Result<nlohmann::json> parse_wrapped(std::string_view text) {
    return run::parse_members(std::string{wrapper_key}.append(text));
}

template <class T>
run::Result<T> value_in(const run::Result<nlohmann::json>& wrapped) {
    if (!wrapped) return wrapped.error();
    T value{};
    run::SaveReader reader(nullptr);
    reader.field(*wrapped, "v", value);
    if (const run::MaybeError& failure = reader.failure()) return *failure;
    return value;
}

}  // namespace ark::room
