#pragma once

#include "core/formats/package/package.h"

#include <optional>

namespace luxbench {

/// What stands before each saved property, and the bytes of its value.
struct PropertyTag {
    std::string name;
    std::string type;
    std::string innerType;  ///< Of an array's elements.
    std::string structName; ///< Its own, or its elements'.
    std::int32_t index = 0;
    bool isTrue = false;
    std::string_view value;
};

/// Empty at the end of an object's or a struct's properties. Throws Damage.
std::optional<PropertyTag> readTag(const Package& package, ByteReader& reader);

} // namespace luxbench
