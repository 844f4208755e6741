#include "ui/viewport/tools.h"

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

/// Over the work plane, for what is drawn in the plan.
double heightOf(Drawn what)
{
    constexpr double chestHeightCm = 120.0;
    return what == Drawn::Camera ? headHeightCm : what == Drawn::Path ? chestHeightCm : 0.0;
}

} // namespace

Tool toolFor(ActorKind kind)
{
    const QString name = toQString(classOf(kind).displayName);
    return {.adds = kind,
            .name = name,
            .shortName = name,
            .hint = Tools::tr("Click to place a %1").arg(name),
            .icon = theme::iconOf(kind)};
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
    const auto add = [&](Tool::Adds adds, Tool::Sketch sketch, const QString& icon, const QString& name,
                         const QString& hint) {
        tools.push_back({adds, group, sketch, name, name, hint, QIcon(":/icons/" + icon + ".svg")});
    };
    add(Drawn::Room, Rectangle, "room", Tools::tr("Room"),
        Tools::tr("Drag from corner to corner of the room"));
    add(OpeningKind::Door, Line, "door", Tools::tr("Door"),
        Tools::tr("Click a room's wall, or drag along it"));
    add(OpeningKind::Window, Line, "window", Tools::tr("Window"),
        Tools::tr("Click a room's wall, or drag along it"));
    add(Drawn::Box, Rectangle, "shape", Tools::tr("Box"), Tools::tr("Drag from corner to corner of the box"));
    add(Drawn::Floor, Rectangle, "floor", Tools::tr("Floor"),
        Tools::tr("Drag from corner to corner of the floor"));
    add(Drawn::Volume, Rectangle, "volume", Tools::tr("Bounded volume"),
        Tools::tr("Drag from corner to corner of the post-process volume"));
    group = Tool::Group::Meter;
    add(Drawn::Meter, Line, "meter", Tools::tr("Meter"),
        Tools::tr("Click for a meter that faces up, or drag the way that it faces"));
    add(Drawn::Path, Line, "path", Tools::tr("Path"),
        Tools::tr("Drag from start to end. Later, double-click the line to add a corner"));
    add(Drawn::Zone, Rectangle, "zone", Tools::tr("Zone"),
        Tools::tr("Drag from corner to corner of the zone"));
    add(Drawn::Camera, Line, "cine_camera", Tools::tr("Cine Camera"),
        Tools::tr("Drag from the camera toward what it looks at"));
    return tools;
}

Vec3 lightLocationAt(QPointF pixel, const Scene& scene, const Projection& projection)
{
    Vec3 location = projection.snappedInView(pixel);
    if (projection.kind == ViewKind::Plan) {
        location.z() = mountingHeight(scene).value();
    }
    return location;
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
            const Vec3 lift(0.0, 0.0, projection.kind == ViewKind::Plan ? heightOf(*what) : 0.0);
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
