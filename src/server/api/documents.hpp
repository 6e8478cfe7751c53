#pragma once

#include <string_view>

// The files of docs/ that are compiled in.
namespace ark::server {

std::string_view openapi_text();
std::string_view frame_schema_text();

}  // namespace ark::server
