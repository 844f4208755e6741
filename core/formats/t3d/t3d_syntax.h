#pragma once

#include "core/base/limits.h"
#include "core/engine/object_node.h"

// Between T3D text and a tree of objects. What the objects mean is in formats/unreal.
namespace luxbench {

inline constexpr std::size_t mostT3dNesting = maxNesting;

/// A nameless root that holds the outermost blocks. An object's two blocks, one that declares it and one
/// that fills it in, become one node. Lines that were passed over are added to `notes`.
Result<ObjectNode> parseT3d(std::string_view text, Messages& notes);

/// Reads the text as parseT3d does, but keeps none of it, and fails only on a limit.
Result<void> checkT3dLimits(std::string_view text);

/// One actor, in the editor's layout, indented by `depth` levels.
std::string printT3dActor(const ObjectNode& actor, int depth);

/// Whether the text is meant as T3D.
bool hasT3dBlock(std::string_view text);

} // namespace luxbench
