#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace luxbench::kraken {

/// Fills `output` from the body of a Huffman array. Throws Damage or Unreadable.
void decodeHuffman(std::string_view body, bool hasTwoGroups, std::span<std::uint8_t> output);

} // namespace luxbench::kraken
