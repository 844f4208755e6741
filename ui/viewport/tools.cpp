#include "ui/viewport/tools.h"

#include "core/advice/placing/standing.h"
#include "core/exposure/exposure_stack.h"
#include "core/scene/edits/edits.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>

namespace luxbench {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(luxbench::Tools)
};

/// For what is drawn in the plan, where a click has no height of its own.
Centimetres heightOf(Drawn what, const Scene& scene, const Vec3& onPlane)
{
    constexpr double chestHeightCm = 120.0;
    switch (what) {
    case Drawn::Camera:
        return floorHeightAt(scene, onPlane) + Centimetres(headHeightCm);
    case Drawn::Path:
        return floorHeightAt(scene, onPlane) + Centimetres(chestHeightCm);
    case Drawn::Box:
        return floorHeightAt(scene, onPlane);
    case Drawn::Meter:
        return Centimetres(onTopOfFurniture(scene, onPlane).z());
    default:
        return Centimetres(onPlane.z());
    }
}

} // namespace

Tool toolFor(ActorKind kind)
{
    const QString name = toQString(classOf(kind).displayName);
    return {.adds = kind,
            .name = name,
            .shortName = name,
            .hint = Tools::tr("Click to place a %1").arg(name),
            .icon = theme::iconOf(kind),
            .keys = QKeySequence(Qt::Key_1 + static_cast<int>(kind))};
}

std::vector<Tool> allTools()
{
    using enum Tool::Sketch;
    std::vector<Tool> tools;
    const auto light = [&tools](ActorKind kind, const QString& shortName) {
        tools.emplace_back(toolFor(kind)).shortName = shortName;
    };
    light(ActorKind::PointLight, Tools::tr("Point"));
    light(ActorKind::SpotLight, Tools::tr("Spot"));
    light(ActorKind::RectLight, Tools::tr("Rect"));
    light(ActorKind::DirectionalLight, Tools::tr("Sun"));
    light(ActorKind::SkyLight, Tools::tr("Sky"));

    Tool::Group group = Tool::Group::Shape;
    const auto add = [&](Tool::Adds adds, Tool::Sketch sketch, const QString& icon, const char* keys,
                         const QString& name, const QString& hint) {
        tools.push_back({adds, group, sketch, name, name, hint, theme::icon(icon), QKeySequence(keys)});
    };
    add(Drawn::Room, Rectangle, "room", "Shift+R", Tools::tr("Room"),
        Tools::tr("Drag from corner to corner of the room"));
    add(OpeningKind::Door, Line, "door", "Shift+O", Tools::tr("Door"),
        Tools::tr("Click a room's wall, or drag along it"));
    add(OpeningKind::Window, Line, "window", "Shift+I", Tools::tr("Window"),
        Tools::tr("Click a room's wall, or drag along it"));
    add(Drawn::Box, Rectangle, "shape", "Shift+B", Tools::tr("Box"),
        Tools::tr("Drag from corner to corner of the box"));
    add(Drawn::Floor, Rectangle, "floor", "Shift+F", Tools::tr("Floor"),
        Tools::tr("Drag from corner to corner of the floor"));
    add(Drawn::Volume, Rectangle, "volume", "Shift+V", Tools::tr("Bounded volume"),
        Tools::tr("Drag from corner to corner of the post-process volume"));
    group = Tool::Group::Meter;
    add(Drawn::Meter, Line, "meter", "Shift+M", Tools::tr("Meter"),
        Tools::tr("Click for a meter that faces up, or drag the way that it faces"));
    add(Drawn::Path, Line, "path", "Shift+P", Tools::tr("Path"),
        Tools::tr("Drag from start to end. Later, double-click the line to add a corner"));
    add(Drawn::Zone, Rectangle, "zone", "Shift+Z", Tools::tr("Zone"),
        Tools::tr("Drag from corner to corner of the zone"));
    add(Drawn::Camera, Line, "cine_camera", "Shift+C", Tools::tr("Cine Camera"),
        Tools::tr("Drag from the camera toward what it looks at"));
    return tools;
}

Vec3 lightLocationAt(QPointF pixel, const Scene& scene, const Projection& projection)
{
    const Vec3 location = projection.snappedInView(pixel);
    return projection.kind == ViewKind::Plan ? hangingOver(scene, location) : location;
}

void applyTool(Document& document, const Tool& tool, QPointF from, QPointF to, const Projection& projection)
{
    const Vec3 start = projection.snappedInView(from);
    const Vec3 end = projection.snappedInView(to);
    Result<ActorId> added;
    document.edit(Tools::tr("Add %1").arg(tool.name), [&](Scene& scene, ActorIds& selection) {
        if (const auto* kind = std::get_if<ActorKind>(&tool.adds)) {
            added = placeActor(scene, *kind, lightLocationAt(from, scene, projection));
        } else if (const auto* what = std::get_if<Drawn>(&tool.adds)) {
            const Vec3 lift(
                0.0, 0.0,
                projection.kind == ViewKind::Plan ? heightOf(*what, scene, start).value() - start.z() : 0.0);
            added = drawActor(scene, *what, start + lift, end + lift);
        } else {
            added = drawOpening(scene, std::get<OpeningKind>(tool.adds), start, end);
        }
        selection = added ? ActorIds{*added} : selection;
    });
    if (!added) {
        document.notify({translated(added.error().cause), {}, true});
    }
}

} // namespace luxbench
