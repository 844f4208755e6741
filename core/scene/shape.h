#pragma once

#include "core/assets/model.h"
#include "core/base/geometry.h"
#include "core/base/shared.h"

#include <string>
#include <vector>

namespace luxbench {

/// A static mesh with a matte surface.
struct Shape {
    std::string staticMesh{engineCube}; ///< The engine's asset; empty for a mesh from another tool.
    Shared<Mesh> mesh;                  ///< Takes the place of the asset's built-in form.
    bool hasAlbedo = false;             ///< Otherwise its materials' colours apply, or the scene's default.
    Fraction albedo{0.5};
    Nits emission;
    bool isVisible = true;
    bool castsShadow = true;
    bool isOnChannel0 = true;
    bool isOnChannel1 = false;
    bool isOnChannel2 = false;
    Shared<Model> model; ///< As it was read from an Unreal project. Use modelOf.

    bool operator==(const Shape&) const = default;
};

/// Null where it has none, or another static mesh has been chosen since.
inline const Model* modelOf(const Shape& shape)
{
    return shape.model && (shape.staticMesh.empty() || shape.staticMesh == shape.model->asset)
               ? shape.model.get()
               : nullptr;
}

/// A room's walls, by the way that each lies from its centre.
enum class Wall { PlusX, PlusY, MinusX, MinusY };

/// A door or a window: a hole right through a wall.
struct Opening {
    Wall wall = Wall::PlusX;
    Centimetres offset; ///< Of its middle from the wall's, along the room's X or Y axis.
    Centimetres width{100.0};
    Centimetres sill;
    Centimetres height{210.0};

    bool operator==(const Opening&) const = default;
};

/// Its location is the middle of its floor. The walls, floor and ceiling lie outside `size`.
struct Room {
    Vec3 size{500.0, 400.0, 300.0};
    Centimetres thickness{20.0};
    bool hasCeiling = true;
    Fraction floorAlbedo{0.2};
    Fraction wallAlbedo{0.5};
    Fraction ceilingAlbedo{0.7};
    Nits ceilingEmission;
    std::vector<Opening> openings;

    bool operator==(const Room&) const = default;
};

} // namespace luxbench
