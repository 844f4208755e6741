#pragma once

#include "core/base/result.h"
#include "core/scene/actor.h"
#include "core/scene/unused_meshes.h"

// Which of a level's geometry can cast shadows here, and the list of all that cannot.
namespace luxbench {

/// A loose mesh is one that the editor cannot address by itself: an instance, BSP or landscape.
enum class MeshUse { NoMesh, Usable, Listed, Loose };

/// Whether a component can become a Shape with no package at hand. Geometry that cannot is added to `unused`.
MeshUse screenMesh(const ObjectNode& owner, const ObjectNode& component, bool inheritsFromUnreadClass,
                   UnusedMeshes& unused);

/// How much was read of the classes that a component inherits from.
enum class ClassesRead { All, Some, None };

/// The same where the caller will look for each mesh's package.
MeshUse screenMeshOfProject(const ObjectNode& owner, const ObjectNode& component, ClassesRead classes,
                            UnusedMeshes& unused);

struct LooseMeshes {
    Actor actor;       ///< A shape with the component's label, place and switches.
    std::string asset; ///< Empty for BSP and landscape.
    std::vector<std::string> materials;
    std::shared_ptr<const ObjectGeometry> geometry; ///< Null for one mesh at the component's own place.
};

/// Of a component that was screened as loose. Its actor is left for the caller to fill in.
LooseMeshes looseMeshesOf(const ObjectNode& owner, const ObjectNode& component);

/// How many meshes these are.
std::size_t meshCountOf(const ObjectGeometry* geometry);

/// By slot; empty where the mesh's own applies.
std::vector<std::string> overrideMaterialsOf(const ObjectNode& component);

bool isInstancedMeshClass(std::string_view className);

/// The polygons of a BSP brush as a shape.
Shape shapeOf(const Brush& brush);

} // namespace luxbench
