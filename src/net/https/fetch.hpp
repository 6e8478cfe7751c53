#pragma once

#include <functional>
#include <memory>

#include "ui/session/http.hpp"

// HTTP and HTTPS requests, made by arkanum-https.
namespace ark::net::https {

// `wake` is called once, from another thread, when the result is there.
std::unique_ptr<ui::HttpCall> fetch(const std::string& program, ui::HttpRequest request, std::function<void()> wake);

}  // namespace ark::net::https
