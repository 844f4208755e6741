#include "core/scene/edits/assuming.h"

#include "core/base/maths.h"
#include "core/base/text.h"
#include "core/engine/sky.h"
#include "core/scene/edits/edits.h"
#include "core/scene/labels.h"
#include "core/scene/properties/value_text.h"
#include "core/scene/scene_lighting.h"

#include <algorithm>

namespace luxbench {

Result<void> assumeValue(Scene& scene, std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    const std::size_t dot = assignment.rfind('.', equals);
    if (equals == std::string_view::npos || dot == std::string_view::npos) {
        return failure(translatable("core", "expected LABEL.Property=Value"));
    }
    const std::string_view name = trimmed(assignment.substr(dot + 1, equals - dot - 1));
    const ActorIds ids = findLabelled(scene, assignment.substr(0, dot), [](const Actor&) { return true; });
    if (ids.empty()) {
        return failure(
            translatable("core", "no actor is labelled \"%1\"").arg(excerpt(assignment.substr(0, dot))));
    }
    for (const ActorId id : ids) {
        Actor& actor = *scene.find(id);
        const auto property = std::ranges::find_if(properties(), [&](const Property& row) {
            return row.belongsTo(actor.kind()) &&
                   equalsIgnoringCase(name, row.engineName.empty() ? replaced(std::string(row.label), " ", "")
                                                                   : std::string(row.engineName));
        });
        if (property == properties().end()) {
            return failure(translatable("core", "a %1 has no property \"%2\"")
                               .arg(classOf(actor.kind()).displayName)
                               .arg(excerpt(name)));
        }
        const Result<Value> value =
            parseEngineValue(*property, assignment.substr(equals + 1), property->get(actor));
        if (!value) {
            return failure(value);
        }
        property->set(actor, *value);
        actor.unknown.reset(property->index);
    }
    return {};
}

void assumeTheUsual(Scene& scene, ActorId id)
{
    Actor& actor = *scene.find(id);
    assumeClassDefaults(actor);
    if (actor.kind() == ActorKind::SkyLight && !SceneLighting(scene).knows(actor)) {
        const Light stock{.skySource = SkySource::SpecifiedCubemap,
                          .cubemap = std::string(stockDaylightCubemap)};
        actor.light()->assumedSkyLuminance =
            Nits(luminanceOf(skyIlluminanceFacingUp(stock).value_or(Rgb::Zero())) / pi);
    }
}

ActorId putSkyPicture(Scene& scene, Shared<SkyDome> picture)
{
    const Actor* acting = SceneLighting(scene).sky();
    const ActorId id =
        acting != nullptr ? acting->id : placeActor(scene, ActorKind::SkyLight, viewpointOf(scene));
    Light& sky = *scene.find(id)->light();
    sky.skySource = SkySource::SpecifiedCubemap;
    sky.capturesInRealTime = false;
    if (usesStockCubemap(sky)) {
        sky.cubemap.clear();
    }
    sky.skyPicture = std::move(picture);
    return id;
}

} // namespace luxbench
