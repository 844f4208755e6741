#include "core/link/sockets/sockets.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/multicast.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/write.hpp>

#include <array>
#include <chrono>

namespace luxbench {

namespace asio = boost::asio;
namespace ip = asio::ip;
using ErrorCode = boost::system::error_code;

struct Sockets::Parts {
    asio::io_context context;
    ip::udp::socket datagrams{context, ip::udp::v4()};
    ip::udp::endpoint group;
    ip::tcp::acceptor acceptor{context};
    ip::tcp::socket stream{context};
    std::array<char, 65536> buffer{};
    std::optional<ErrorCode> error; ///< Empty while an operation is under way.
    std::size_t byteCount = 0;

    auto handler()
    {
        error.reset();
        return [this](const ErrorCode& code, std::size_t count = 0) {
            error = code;
            byteCount = count;
        };
    }

    /// How the operation that has begun on `socket` ended.
    template <class Socket>
    ErrorCode finish(Socket& socket, const Patience& patience)
    {
        using Clock = std::chrono::steady_clock;
        const auto end = Clock::now() + std::chrono::duration<double>(patience.seconds);
        context.restart();
        while (!error) {
            if (Clock::now() >= end || patience.stop.stop_requested()) {
                socket.cancel();
            }
            context.run_one_for(std::chrono::milliseconds(20));
        }
        return *error;
    }
};

Sockets::Sockets(const LinkAddress& address) : parts_(std::make_unique<Parts>())
{
    const ip::address_v4 own = ip::make_address_v4(address.bind);
    const ip::address_v4 group = ip::make_address_v4(address.group);
    ip::udp::socket& socket = parts_->datagrams;
    parts_->group = {group, address.port};
    // Asio adds SO_REUSEPORT on the systems that need it to share a group's port.
    socket.set_option(asio::socket_base::reuse_address(true));
    // On an editor's own address and port, we would take what is sent to it.
    const bool sharesPort = address.isMulticast() || (own != group && !own.is_unspecified());
    socket.bind({own, sharesPort ? address.port : std::uint16_t{0}});
    if (address.isMulticast()) {
        socket.set_option(ip::multicast::enable_loopback(true));
        socket.set_option(ip::multicast::hops(0));
        socket.set_option(ip::multicast::outbound_interface(own));
        socket.set_option(ip::multicast::join_group(group, own));
    }
}

Sockets::~Sockets() = default;

void Sockets::sendToGroup(std::string_view datagram)
{
    parts_->datagrams.send_to(asio::buffer(datagram), parts_->group);
}

std::optional<std::string> Sockets::receiveDatagram(const Patience& patience)
{
    ip::udp::endpoint sender;
    parts_->datagrams.async_receive_from(asio::buffer(parts_->buffer), sender, parts_->handler());
    // Windows reports here that an earlier datagram reached nobody, which is no fault.
    if (parts_->finish(parts_->datagrams, patience)) {
        return std::nullopt;
    }
    return std::string(parts_->buffer.data(), parts_->byteCount);
}

std::uint16_t Sockets::listen()
{
    parts_->acceptor = {parts_->context, {ip::address_v4::loopback(), 0}, false};
    return parts_->acceptor.local_endpoint().port();
}

bool Sockets::accept(const Patience& patience)
{
    parts_->acceptor.async_accept(parts_->stream, parts_->handler());
    if (parts_->finish(parts_->acceptor, patience)) {
        return false;
    }
    parts_->acceptor.close();
    return true;
}

bool Sockets::write(std::string_view bytes, const Patience& patience)
{
    asio::async_write(parts_->stream, asio::buffer(bytes), parts_->handler());
    return !parts_->finish(parts_->stream, patience);
}

std::optional<std::string> Sockets::read(const Patience& patience)
{
    parts_->stream.async_read_some(asio::buffer(parts_->buffer), parts_->handler());
    if (parts_->finish(parts_->stream, patience) == asio::error::operation_aborted) {
        return std::nullopt;
    }
    return std::string(parts_->buffer.data(), parts_->byteCount);
}

} // namespace luxbench
