#pragma once

#include "core/scene/scene.h"

// From shapes and rooms as they were drawn, to the triangles that light meets.
namespace luxbench {

struct Surface {
    ActorId actor = 0;
    Shared<Mesh> mesh; ///< Never empty. Surfaces of one form share one object.
    Transform transform;
    bool isBox = false; ///< The mesh is the six faces of its own bounds.
    double albedo = 0.0;
    Nits emission;
    bool castsShadow = true;
    unsigned channels = 1; ///< One bit for each lighting channel.
    LinearPixel tint{1.0F, 1.0F,
                     1.0F}; ///< Its colour at luminance 1: times the albedo, it is the base colour.
    Blend blend = Blend::Opaque;
    bool isOneSided = false; ///< Its triangles have a front, as a ModelPart's have.

    bool operator==(const Surface&) const = default;
};

inline Rgb tintOf(const Surface& surface)
{
    return {surface.tint[0], surface.tint[1], surface.tint[2]};
}

/// Whether we have its triangles.
bool hasKnownForm(const Shape& shape);

/// Empty for a hidden shape, one with no known form, and actors that are neither shape nor room.
std::vector<Surface> surfacesOf(const Actor& actor, Fraction defaultAlbedo = Fraction(0.0));
/// Those of the actors, and then those of the instances.
std::vector<Surface> surfacesOf(const Scene& scene);
std::vector<Surface> surfacesOfActors(const Scene& scene);
/// Of every instance, taken or not, by rising id.
std::vector<Surface> surfacesOfBackdrop(const Backdrop& backdrop, Fraction defaultAlbedo);
/// Whether there is any, without listing them.
bool hasSurfaces(const Scene& scene);

// In the world.
std::vector<Vec3> verticesOf(const Surface& surface);
Eigen::AlignedBox3d boundsOf(const Surface& surface);

/// Around a box that is scaled, turned and moved.
Eigen::AlignedBox3d boundsOf(const Eigen::AlignedBox3d& box, const Transform& transform);
/// Around each one's own box, so a mesh's vertices are read once however often it is placed.
std::vector<Eigen::AlignedBox3d> looseBoundsOf(const std::vector<Surface>& surfaces);

} // namespace luxbench
