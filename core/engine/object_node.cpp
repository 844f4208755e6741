#include "core/engine/object_node.h"

#include "core/base/text.h"

#include <algorithm>
#include <ranges>

namespace luxbench {
namespace {

template <class Children>
auto* findObject(Children& children, std::string_view name)
{
    const auto found = std::ranges::find_if(children, [name](const ObjectNode& node) {
        return node.is("Object") && equalsIgnoringCase(node.name, name);
    });
    return found == children.end() ? nullptr : &*found;
}

} // namespace

bool ObjectNode::is(std::string_view blockName) const
{
    return equalsIgnoringCase(block, blockName);
}

const ObjectLine* ObjectNode::line(std::string_view key) const
{
    for (const ObjectLine& candidate : std::views::reverse(lines)) {
        if (equalsIgnoringCase(candidate.key, key)) {
            return &candidate;
        }
    }
    return nullptr;
}

const ObjectNode* ObjectNode::child(std::string_view childName) const
{
    return findObject(children, childName);
}

ObjectNode* ObjectNode::child(std::string_view childName)
{
    return findObject(children, childName);
}

void ObjectNode::set(std::string_view key, std::string value)
{
    erase(key);
    lines.push_back({.key = std::string(key), .value = std::move(value)});
}

void ObjectNode::erase(std::string_view key)
{
    std::erase_if(lines, [key](const ObjectLine& line) { return equalsIgnoringCase(line.key, key); });
}

} // namespace luxbench
