#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

// The types of Asio and Beast that the connections share.
namespace ark::net {

using Tcp = boost::asio::ip::tcp;
// Asio's usual socket takes any executor, which costs time in every operation and in the build.
using Socket = boost::asio::basic_stream_socket<Tcp, boost::asio::io_context::executor_type>;
using SocketError = boost::system::error_code;
using ParsedRequest = boost::beast::http::request<boost::beast::http::string_body>;

}  // namespace ark::net
