#pragma once

#include "core/formats/package/byte_reader.h"

namespace luxbench::kraken {

/// Takes one stored, Huffman or run array off `reader`. Throws Damage or Unreadable.
std::vector<std::uint8_t> takeArray(ByteReader& reader, int depth = 0);

} // namespace luxbench::kraken
