#pragma once

#include "core/formats/package/byte_reader.h"
#include "core/formats/package/package.h"

// The large data of an asset, which lies apart from its tags. Each of these throws Damage or Unreadable.
namespace luxbench {

/// Takes the record that says where a payload is off `reader`, and returns the payload unpacked.
std::string takePayload(const Package& package, ByteReader& reader);

/// Only for a package of Unreal 4.
void skipPayload(ByteReader& reader);

/// Unreal 5's container of packed blocks, which starts at `reader`.
std::string unpackBuffer(ByteReader reader);

} // namespace luxbench
