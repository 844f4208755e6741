#include "core/advice/readouts/other_tools.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/engine/ies.h"
#include "core/engine/units.h"
#include "core/photometry/light_levels.h"
#include "core/scene/lighting.h"

#include <cmath>

namespace luxbench {
namespace {

constexpr double lumensPerWatt = 683.0;

/// A light in the terms that the tools share.
struct Source {
    LightKind kind;
    double strength = 0.0; ///< The candelas on axis that Unreal renders, or the sun's lux.
    Cone cone;
    double rangeMetres = 0.0;
    double widthMetres = 0.0;
    double heightMetres = 0.0;
    Matrix3 axes;
};

/// A figure to type, so with more digits than a sentence usually gets, and no separators.
std::string typed(double number)
{
    return formatPlain(number, 5);
}

/// Blender's Y runs the other way, and its lamps shine along -Z with their width along X.
Vec3 blenderEulerDegrees(const Matrix3& axes)
{
    Matrix3 lamp;
    lamp << axes.col(1), axes.col(2), -axes.col(0);
    lamp.row(1) *= -1.0;
    const double level = std::hypot(lamp(0, 0), lamp(1, 0));
    const bool isLocked = level < 1e-9;
    const Vec3 radians(isLocked ? std::atan2(-lamp(1, 2), lamp(1, 1)) : std::atan2(lamp(2, 1), lamp(2, 2)),
                       std::atan2(-lamp(2, 0), level), isLocked ? 0.0 : std::atan2(lamp(1, 0), lamp(0, 0)));
    return radians.unaryExpr(
        [](double angle) { return std::round(fromRadians(angle).value() * 1e6) / 1e6 + 0.0; });
}

void fillBlender(Equivalent& blender, const Source& source)
{
    const bool isSun = source.kind == LightKind::Directional;
    // A spot lamp is a point lamp behind a mask. An area lamp is matte, so its flux is π times its peak.
    const double unitless = source.strength * (isSun ? 1.0 : source.kind == LightKind::Rect ? pi : 4.0 * pi);
    blender.intensity = unitless / lumensPerWatt;
    blender.unit = isSun ? "W/m²" : "W";
    blender.headline =
        translatable("core", "%1 %2, by the glTF add-on's Standard convention (683 lm a watt).")
            .arg(typed(unitless / lumensPerWatt))
            .arg(blender.unit);
    blender.settings = {
        translatable("core", "By its Unitless convention, %1 %2.").arg(typed(unitless)).arg(blender.unit)};
    blender.figures = {{"unitless_watts", unitless}};
    if (source.kind == LightKind::Spot) {
        const Degrees size = source.cone.outer * 2.0;
        const double blend = 1.0 - source.cone.inner / source.cone.outer;
        blender.settings.push_back(
            translatable("core", "Spot Size %1°, Blend %2.").arg(typed(size.value())).arg(blend));
        blender.figures.insert(blender.figures.end(), {{"spot_size", size.value()}, {"spot_blend", blend}});
        blender.losses.push_back(translatable("core", "The cone's edge fades by another curve."));
    } else if (source.kind == LightKind::Rect) {
        blender.settings.push_back(
            translatable(
                "core",
                "Area lamp, Size X %1 m, Size Y %2 m. Its watts are inferred, and include Unreal's doubling.")
                .arg(typed(source.widthMetres))
                .arg(typed(source.heightMetres)));
        blender.figures.insert(blender.figures.end(),
                               {{"size_x", source.widthMetres}, {"size_y", source.heightMetres}});
    }
    if (source.kind != LightKind::Point) {
        const Vec3 turn = blenderEulerDegrees(source.axes);
        blender.settings.push_back(translatable("core", "Rotation %1°, %2°, %3°: it shines along -Z, not +X.")
                                       .arg(typed(turn.x()))
                                       .arg(typed(turn.y()))
                                       .arg(typed(turn.z())));
        blender.figures.insert(
            blender.figures.end(),
            {{"rotation_x", turn.x()}, {"rotation_y", turn.y()}, {"rotation_z", turn.z()}});
    }
    if (!isSun) {
        blender.losses.push_back(translatable("core", "Cycles has no radius, so the light reaches further."));
    }
}

void fillUnity(Equivalent& unity, const Source& source)
{
    if (source.kind == LightKind::Directional) {
        return;
    }
    const double sphere = 4.0 * pi * source.strength;
    if (source.kind == LightKind::Rect) {
        const double nits = source.strength / (source.widthMetres * source.heightMetres);
        unity.intensity = pi * source.strength;
        unity.settings = {
            translatable("core",
                         "Or %1 nits, at %2 by %3 m. That is twice Unreal's nominal %4, as it renders.")
                .arg(typed(nits))
                .arg(typed(source.widthMetres))
                .arg(typed(source.heightMetres))
                .arg(typed(nits / rectGain))};
        unity.figures = {{"nits", nits}, {"nominal_nits", nits / rectGain}};
    } else {
        unity.intensity = sphere;
        unity.settings = {
            translatable("core", "Or %1 cd. Unity's EV100 is not Unreal's EV.").arg(typed(source.strength))};
        unity.figures = {{"candelas", source.strength}};
    }
    if (source.kind == LightKind::Spot) {
        const Degrees angle = source.cone.outer * 2.0;
        unity.intensity = source.strength * coneSolidAngle(source.cone.cosOuter);
        unity.headline = translatable("core", "%1 lm with Reflector on, or %2 lm with it off.")
                             .arg(typed(*unity.intensity))
                             .arg(typed(sphere));
        unity.settings.push_back(translatable("core", "Outer angle %1° and inner %2°: these are full angles.")
                                     .arg(typed(angle.value()))
                                     .arg(typed(2.0 * source.cone.inner.value())));
        unity.figures.insert(unity.figures.end(),
                             {{"lumens_without_reflector", sphere}, {"spot_angle", angle.value()}});
    }
    unity.settings.push_back(translatable("core", "Range %1 m, which fades as Unreal's radius does.")
                                 .arg(typed(source.rangeMetres)));
    unity.figures.emplace_back("range", source.rangeMetres);
}

void fillGodot(Equivalent& godot, const Source& source)
{
    if (source.kind == LightKind::Rect) {
        godot.headline = translatable("core", "No figure: how Godot scales an area light is not verified.");
        return;
    }
    godot.settings = {translatable("core", "With physical light units on, and Energy 1.")};
    if (source.kind == LightKind::Directional) {
        return;
    }
    godot.intensity = source.strength * (source.kind == LightKind::Spot ? pi : 4.0 * pi);
    godot.settings.push_back(
        translatable("core", "Range %1 m, and Attenuation 2: its default of 1 is not inverse square.")
            .arg(typed(source.rangeMetres)));
    godot.figures = {{"range", source.rangeMetres}, {"attenuation", 2.0}};
    if (source.kind == LightKind::Spot) {
        godot.settings.push_back(translatable("core", "Angle %1°, a half angle (not verified).")
                                     .arg(typed(source.cone.outer.value())));
        godot.figures.emplace_back("spot_angle", source.cone.outer.value());
        godot.losses.push_back(
            translatable("core", "There is no inner angle, and the cone fades by another curve."));
    }
}

Messages sharedLosses(const Light& light)
{
    Messages losses = patternLosses(light);
    if (light.kind == LightKind::Rect && panelOf(light).doorDepth > Centimetres()) {
        losses.push_back(translatable("core", "The barn doors are not carried over."));
    }
    if (light.kind != LightKind::Rect && light.sourceLength > Centimetres()) {
        losses.push_back(translatable("core", "The source length is not carried over."));
    }
    if (light.kind == LightKind::Directional && light.isAtmosphereSun) {
        losses.push_back(translatable("core", "A Sky Atmosphere's dimming is not included."));
    }
    return losses;
}

} // namespace

std::vector<Equivalent> equivalentsElsewhere(const Actor& actor, const EngineVersion& engine)
{
    std::vector<Equivalent> all{{.tool = OtherTool::Blender, .key = "blender", .name = "Blender"},
                                {.tool = OtherTool::Unity, .key = "unity", .name = "Unity HDRP"},
                                {.tool = OtherTool::Godot, .key = "godot", .name = "Godot"}};
    if (const Message obstacle = whyNoEquivalent(actor); !obstacle.isEmpty()) {
        for (Equivalent& equivalent : all) {
            equivalent.headline = translatable("core", "No figure: %1.").arg(obstacle);
        }
        return all;
    }
    const Light& light = *actor.light();
    const Panel panel = panelOf(light);
    const double nominal = candelasOf(light, engine).value_or(Candelas(light.intensity)).value();
    const Source source{.kind = light.kind,
                        .strength = std::max(nominal, 0.0) * (light.kind == LightKind::Rect ? rectGain : 1.0),
                        .cone = coneOf(light, engine),
                        .rangeMetres = light.attenuationRadius.value() / centimetresPerMetre,
                        .widthMetres = 2.0 * panel.halfWidth.value() / centimetresPerMetre,
                        .heightMetres = 2.0 * panel.halfHeight.value() / centimetresPerMetre,
                        .axes = axesOf(actor.transform.rotation)};
    for (Equivalent& equivalent : all) {
        equivalent.unit = isLocal(light.kind) ? "lm" : "lx";
        equivalent.intensity = isLocal(light.kind) ? std::nullopt : std::optional(source.strength);
    }
    fillBlender(all[0], source);
    fillUnity(all[1], source);
    fillGodot(all[2], source);
    for (Equivalent& equivalent : all) {
        if (equivalent.intensity && equivalent.headline.isEmpty()) {
            equivalent.headline =
                translatable("core", "%1 %2.").arg(typed(*equivalent.intensity)).arg(equivalent.unit);
        }
        append(equivalent.losses, equivalent.intensity ? sharedLosses(light) : Messages());
    }
    return all;
}

Message whyNoEquivalent(const Actor& actor)
{
    const Light& light = *actor.light();
    if (light.kind == LightKind::Sky) {
        return translatable("core", "a sky light's intensity only multiplies its picture");
    }
    if (!isBrightnessKnown(actor)) {
        return translatable("core", "its brightness is in a Blueprint or an IES asset that was not read");
    }
    return usesExponentFalloff(light)
               ? translatable("core", "with inverse-square falloff off, it has no physical unit")
               : Message();
}

Messages patternLosses(const Light& light)
{
    Messages losses;
    if (hasProfile(light)) {
        losses.push_back(
            translatable("core", "The IES profile is not carried over: the intensity is its peak."));
    }
    if (!light.lightFunction.empty()) {
        losses.push_back(translatable("core", "The light function is not carried over."));
    }
    return losses;
}

} // namespace luxbench
