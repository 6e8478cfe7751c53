#pragma once

#include <sys/types.h>

#include <string>

#include "storage/files.hpp"

// A running arkanum-https, and the socket to it.
namespace ark::net::https {

class Child {
public:
    // Throws a std::system_error that names the program, if it cannot be started.
    explicit Child(const std::string& program);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    int socket() const { return socket_.number(); }
    // Whoever waits on the socket then finds it closed.
    void stop() const;

private:
    storage::Descriptor socket_;
    pid_t id_ = 0;
};

}  // namespace ark::net::https
