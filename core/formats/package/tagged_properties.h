#pragma once

#include "core/engine/object_node.h"
#include "core/formats/package/package.h"

namespace luxbench {

struct ObjectData {
    std::vector<ObjectLine> lines;
    std::string_view rest; ///< What the object's class wrote after its properties.
};

/// Reads a package's objects, and spells their properties as T3D does. Maps, sets, delegates, localised text
/// and structs with a layout of their own that we do not know are left out.
class PropertyReader {
public:
    /// Refers to `package`, which must outlive it.
    explicit PropertyReader(const Package& package);

    /// Objects inside `scope` are referred to by name alone, as an actor's components are in T3D.
    Result<ObjectData> read(ObjectIndex object, ObjectIndex scope = 0);

    /// An object with its lines, and without what is inside it.
    Result<ObjectNode> readNode(ObjectIndex object, ObjectIndex scope = 0);

private:
    const Package& package_;
    std::size_t textBytesLeft_; ///< A small file must not be able to spell out a vast text.
};

} // namespace luxbench
