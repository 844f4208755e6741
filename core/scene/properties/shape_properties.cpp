#include "core/scene/properties/property_rows.h"

namespace luxbench {
namespace {

Message albedoHelp()
{
    return translatable(
        "core",
        "The share of light that the surface throws back. It sets bounce and the camera's picture, and is not exported.");
}

Message emissionHelp()
{
    return translatable("core", "How brightly the surface glows by itself. It is not exported.");
}

void addMeshRows(PropertyRows& rows)
{
    rows.section(Category::Shape, kindsOf(ActorKind::Shape));
    rows.add(&Shape::staticMesh, "static_mesh", "StaticMesh", "Static Mesh")
        .as(PropertyId::StaticMesh)
        .alwaysWritten()
        .when([](const Actor& actor, const EngineVersion&) {
            return !actor.shape()->mesh && !(actor.shape()->model && actor.shape()->staticMesh.empty());
        })
        .help(translatable("core",
                           "Each of the engine's basic shapes is 100 cm across at scale 1 (inferred)."));
    rows.add(&Shape::hasAlbedo, "use_albedo", "", "Own Albedo")
        .as(PropertyId::UseAlbedo)
        .home(Home::NotInEngine)
        .help(translatable(
            "core",
            "Off, its materials give its colour. Without those, the scene's default albedo applies: select nothing to set that."));
    rows.add(&Shape::albedo, "albedo", "", "Albedo")
        .as(PropertyId::Albedo)
        .home(Home::NotInEngine)
        .range(0, 1)
        .when([](const Actor& actor, const EngineVersion&) { return actor.shape()->hasAlbedo; })
        .help(albedoHelp());
    rows.add(&Shape::emission, "emission", "", "Emissive Luminance")
        .home(Home::NotInEngine)
        .unit("cd/m²")
        .range(0)
        .help(emissionHelp());
    rows.add(&Shape::castsShadow, "cast_shadow", "CastShadow", "Cast Shadow")
        .as(PropertyId::CastShadow)
        .help(translatable("core", "Off, direct light passes through it."));

    rows.section(Category::Advanced, kindsOf(ActorKind::Shape));
    rows.add(&Shape::isVisible, "mesh_visible", "bVisible", "Visible")
        .as(PropertyId::MeshVisible)
        .help(translatable("core", "A shape that is not visible neither blocks nor reflects light."));
    addChannelRows<Shape>(rows, {"mesh_channel_0", "mesh_channel_1", "mesh_channel_2"});
}

void addRoomRows(PropertyRows& rows)
{
    rows.section(Category::Shape, kindsOf(ActorKind::Room), Home::NotInEngine);
    rows.add(&Room::size, "room_size", "", "Inside Size")
        .as(PropertyId::RoomSize)
        .range(1)
        .alwaysWritten()
        .help(translatable("core", "From wall to wall and from floor to ceiling, in centimetres."));
    rows.add(&Room::thickness, "wall_thickness", "", "Wall Thickness")
        .unit("cm")
        .range(1)
        .help(translatable("core", "A thick wall lets less slanting light through a window."));
    rows.add(&Room::floorAlbedo, "floor_albedo", "", "Floor Albedo").range(0, 1).help(albedoHelp());
    rows.add(&Room::wallAlbedo, "wall_albedo", "", "Wall Albedo").range(0, 1).help(albedoHelp());
    rows.add(&Room::hasCeiling, "ceiling", "", "Ceiling")
        .help(translatable("core", "Off, the room is open to the sun and the sky."));
    const auto hasCeiling = [](const Actor& actor, const EngineVersion&) { return actor.room()->hasCeiling; };
    rows.add(&Room::ceilingAlbedo, "ceiling_albedo", "", "Ceiling Albedo")
        .range(0, 1)
        .when(hasCeiling)
        .help(albedoHelp());
    rows.add(&Room::ceilingEmission, "ceiling_emission", "", "Ceiling Luminance")
        .unit("cd/m²")
        .range(0)
        .when(hasCeiling)
        .advanced()
        .help(emissionHelp());
}

} // namespace

void addShapeAndRoomRows(PropertyRows& rows)
{
    addMeshRows(rows);
    addRoomRows(rows);
}

} // namespace luxbench
