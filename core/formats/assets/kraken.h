#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The part of Oodle's Kraken that editor packages use. The facts of the format were made public by the open
// decoder ooz; none of its code is here.
namespace luxbench::kraken {

inline constexpr std::size_t maxStreamBytes = 262'144;

/// Fills `output` exactly from one stream. Throws Damage, or Unreadable with the name of what it cannot
/// unpack.
void decodeStream(std::string_view stream, std::span<std::uint8_t> output);

} // namespace luxbench::kraken
