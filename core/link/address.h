#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <stop_token>

namespace luxbench {

/// Where editors are looked for. The defaults are the editor's own, from 5.3.
struct LinkAddress {
    std::string group = "239.0.0.1";
    std::uint16_t port = 6766;
    std::string bind = "127.0.0.1";

    /// Otherwise it is an address of this computer, which is sent to directly.
    [[nodiscard]] bool isMulticast() const { return !group.starts_with("127."); }
    /// "239.0.0.1:6766"
    [[nodiscard]] std::string endpoint() const { return group + ":" + std::to_string(port); }
};

/// An empty `endpoint` is that of the variable LUXBENCH_LINK_GROUP, or else the default; an empty `bind` is
/// the default. Refuses what would reach another computer.
Result<LinkAddress> linkAddressFrom(std::string endpoint, const std::string& bind);

/// How long to wait for an editor, and a way to stop sooner.
struct Patience {
    double seconds = 120.0;
    std::stop_token stop;
};

} // namespace luxbench
