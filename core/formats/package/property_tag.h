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

/// At an object's first tag. Throws Damage.
ByteReader readerOfTags(const Package& package, ObjectIndex object);

/// Moves `reader` from an array's value to its first element, and makes `tag` that of an element. Returns
/// their count. Throws Damage.
std::size_t openArray(const Package& package, PropertyTag& tag, ByteReader& reader);

/// Empty at the end of an object's or a struct's properties. Throws Damage.
std::optional<PropertyTag> readTag(const Package& package, ByteReader& reader);

} // namespace luxbench
