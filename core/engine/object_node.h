#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace luxbench {

struct ObjectGeometry;

/// One property, header attribute or struct member, with its value as the engine spells it.
struct ObjectLine {
    std::string key;
    std::string value;
    bool isAssignment = true; ///< False for "Vertex 1,2,3" and "CustomProperties ...".
    int lineNumber = 0;       ///< For errors; not part of the content.

    bool operator==(const ObjectLine& other) const
    {
        return key == other.key && value == other.value && isAssignment == other.isAssignment;
    }
};

/// An engine object before we interpret it: an actor, one of its components, a brush.
/// Keys and names match in any letter case, as they do in the engine.
struct ObjectNode {
    std::string block; ///< "Actor", "Object", "Brush", ...
    std::string className;
    std::string name;
    std::string archetype;
    std::vector<ObjectLine> attributes;
    std::vector<ObjectLine> lines;
    std::vector<ObjectNode> children;
    std::shared_ptr<const ObjectGeometry> geometry; ///< Only on the way from a package to a scene.

    bool operator==(const ObjectNode&) const = default;

    [[nodiscard]] bool is(std::string_view blockName) const;
    /// The last line with this key, which is the one that counts; or null.
    [[nodiscard]] const ObjectLine* line(std::string_view key) const;
    [[nodiscard]] const ObjectNode* child(std::string_view childName) const;
    ObjectNode* child(std::string_view childName);
    /// Replaces any line with this key.
    void set(std::string_view key, std::string value);
    void erase(std::string_view key);
};

} // namespace luxbench
