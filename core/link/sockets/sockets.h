#pragma once

#include "core/link/address.h"

#include <memory>
#include <optional>

namespace luxbench {

/// The group's UDP socket, and the one TCP connection that an editor makes to us. Each call that waits gives
/// nothing, or false, when its patience ends. Any other fault throws.
class Sockets {
public:
    explicit Sockets(const LinkAddress& address);
    ~Sockets();
    Sockets(const Sockets&) = delete;
    Sockets& operator=(const Sockets&) = delete;

    void sendToGroup(std::string_view datagram);
    std::optional<std::string> receiveDatagram(const Patience& patience);

    /// On 127.0.0.1. Returns the port.
    std::uint16_t listen();
    /// Takes one peer, and stops listening.
    bool accept(const Patience& patience);
    bool write(std::string_view bytes, const Patience& patience);
    /// What has arrived. An empty text means that the peer has gone.
    std::optional<std::string> read(const Patience& patience);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace luxbench
