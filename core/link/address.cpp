#include "core/link/address.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <optional>

namespace luxbench {
namespace {

/// With no leading zero, which some systems read as octal.
std::optional<unsigned> wholeNumberUpTo(std::string_view text, unsigned most)
{
    unsigned number = 0;
    std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    return number <= most && std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

/// Empty unless it is an IPv4 address.
std::optional<unsigned> firstOctetOf(std::string_view address)
{
    const std::vector<std::string_view> octets = split(address, '.');
    const bool isSound = octets.size() == 4 && std::ranges::all_of(octets, [](std::string_view octet) {
                             return wholeNumberUpTo(octet, 255).has_value();
                         });
    return isSound ? wholeNumberUpTo(octets.front(), 255) : std::nullopt;
}

} // namespace

Result<LinkAddress> linkAddressFrom(std::string endpoint, const std::string& bind)
{
    constexpr unsigned loopback = 127;
    LinkAddress address;
    if (const char* given = std::getenv("LUXBENCH_LINK_GROUP"); endpoint.empty() && given != nullptr) {
        endpoint = given;
    }
    if (!endpoint.empty()) {
        const std::vector<std::string_view> parts = split(endpoint, ':');
        const unsigned octet = firstOctetOf(parts.front()).value_or(0);
        const unsigned port = parts.size() == 2 ? wholeNumberUpTo(parts.back(), 65535).value_or(0) : 0;
        if (port == 0 || (octet != loopback && (octet < 224 || octet > 239))) {
            return failure(
                translatable(
                    "core",
                    "the group \"%1\" must be a multicast or loopback address with a port, such as %2")
                    .arg(excerpt(endpoint))
                    .arg(address.endpoint()));
        }
        address.group = parts.front();
        address.port = static_cast<std::uint16_t>(port);
    }
    if (!bind.empty()) {
        if (bind != "0.0.0.0" && firstOctetOf(bind) != loopback) {
            return failure(translatable("core", "the bind address \"%1\" must be 127.0.0.1 or 0.0.0.0")
                               .arg(excerpt(bind)));
        }
        address.bind = bind;
    }
    return address;
}

} // namespace luxbench
