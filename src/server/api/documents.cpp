#include "server/api/documents.hpp"

namespace ark::server {
namespace {

constexpr unsigned char openapi[] = {
#include "openapi.json.inc"
};
constexpr unsigned char frame_schema[] = {
#include "frame.schema.json.inc"
};

}  // namespace

std::string_view openapi_text() { return {reinterpret_cast<const char*>(openapi), sizeof openapi}; }
std::string_view frame_schema_text() { return {reinterpret_cast<const char*>(frame_schema), sizeof frame_schema}; }

}  // namespace ark::server
