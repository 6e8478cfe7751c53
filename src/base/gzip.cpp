#include "base/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <cstdlib>

namespace ark {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;  // zlib's way to ask for a gzip header.
constexpr int usual_memory_level = 8;

z_stream stream_over(std::string_view input) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    return stream;
}

void resize_output(z_stream& stream, std::string& output, std::size_t size) {
    output.resize(size);
    stream.next_out = reinterpret_cast<Bytef*>(output.data()) + stream.total_out;
    stream.avail_out = static_cast<uInt>(size - stream.total_out);
}

}  // namespace

std::string gzip(std::string_view bytes, Squeeze squeeze) {
    z_stream stream = stream_over(bytes);
    const int level = squeeze == Squeeze::tight ? Z_BEST_COMPRESSION : Z_BEST_SPEED;
    // It fails only when memory has run out.
    if (deflateInit2(&stream, level, Z_DEFLATED, gzip_window, usual_memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
        std::abort();
    std::string compressed;
    resize_output(stream, compressed, deflateBound(&stream, stream.avail_in));
    deflate(&stream, Z_FINISH);
    compressed.resize(stream.total_out);
    compressed.shrink_to_fit();
    deflateEnd(&stream);
    return compressed;
}

std::optional<std::string> gunzip(std::string_view compressed, std::size_t limit) {
    z_stream stream = stream_over(compressed);
    std::string bytes;
    int status = inflateInit2(&stream, gzip_window);
    while (status == Z_OK && stream.total_out <= limit) {
        resize_output(stream, bytes, std::min<std::size_t>(limit + 1, 2 * stream.total_out + 4 * compressed.size()));
        status = inflate(&stream, Z_NO_FLUSH);
    }
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (status != Z_STREAM_END || bytes.size() > limit) return std::nullopt;
    return bytes;
}

}  // namespace ark
