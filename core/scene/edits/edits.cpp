#include "core/scene/edits/edits.h"

#include "core/engine/ies.h"
#include "core/engine/sky.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace luxbench {
namespace {

Value withinRange(Value value, const Range& range)
{
    if (double* number = std::get_if<double>(&value)) {
        *number = std::clamp(*number, range.least, range.most);
    } else if (Vec3* triple = std::get_if<Vec3>(&value)) {
        *triple = triple->cwiseMax(range.least).cwiseMin(range.most);
    }
    return value;
}

void applyEditorRules(Light& light, const Property& changed)
{
    if (changed.id == PropertyId::InnerConeAngle) {
        light.outerCone = std::max(light.outerCone, light.innerCone);
    } else if (changed.id == PropertyId::OuterConeAngle) {
        light.innerCone = std::min(light.innerCone, light.outerCone);
    }
    applyLoadRules(light);
}

class LabelMaker {
public:
    explicit LabelMaker(const Scene& scene)
    {
        for (const Actor& actor : scene.actors) {
            taken_.insert(actor.label);
        }
    }

    std::string unique(const std::string& wanted)
    {
        const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
        std::string label = wanted;
        for (int& number = lastNumber_[stem]; !taken_.insert(label).second;) {
            number = std::max(number + 1, 2);
            label = stem + std::to_string(number);
        }
        return label;
    }

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumber_;
};

Candelas startingIntensity(const Scene& scene)
{
    Candelas intensity(8.0);
    for (const Actor& actor : scene.actors) {
        const Candelas own = knownCandelas(actor, scene.engine()).value_or(Candelas());
        intensity = own > Candelas() ? own : intensity;
    }
    return intensity;
}

void setUpLight(Actor& actor, const Scene& scene)
{
    Light& light = *actor.light();
    if (isLocal(light.kind)) {
        light.unit = IntensityUnit::Candelas;
        light.intensity = startingIntensity(scene).value();
        light = convertedTo(light, scene.project.usableDefaultUnit(), scene.engine()).value_or(light);
    }
    if (light.kind == LightKind::Rect) {
        actor.transform.rotation.pitch = Degrees(-90.0);
    } else if (light.kind == LightKind::Sky) {
        light.skySource = SkySource::SpecifiedCubemap;
        light.cubemap = stockDaylightCubemap;
    }
}

} // namespace

Result<void> editProperty(Actor& actor, const Property& property, Value value, const EngineVersion& engine)
{
    Light* light = actor.light();
    if (property.id == PropertyId::Cubemap && value != property.get(actor)) {
        light->skyPicture = {};
    }
    if (property.id == PropertyId::IntensityUnits && knownCandelas(actor, engine)) {
        const Result<Light> converted =
            convertedTo(*light, static_cast<IntensityUnit>(std::get<int>(value)), engine);
        if (!converted) {
            return failure(
                translatable("core", "%1 keeps its unit: %2").arg(actor.label).arg(converted.error().cause));
        }
        *light = *converted;
        return {};
    }
    if (property.id == PropertyId::Intensity && iesIntensityOf(*light) && light->iesTexture.empty()) {
        // The engine would ignore the number, so the scale that it does heed follows it.
        Light typed = *light;
        typed.usesIesIntensity = false;
        typed.intensity = std::get<double>(value);
        const std::optional<Candelas> wanted = candelasOf(typed, engine);
        *light =
            wanted ? withCandelas(*light, std::max(*wanted, Candelas()), engine).value_or(*light) : *light;
    }
    property.set(actor, withinRange(std::move(value), property.range));
    actor.unknown.reset(property.index);
    if (light != nullptr) {
        applyEditorRules(*light, property);
    }
    return {};
}

void assumeClassDefaults(Actor& actor)
{
    // An unknown property already holds its class default.
    actor.unknown.reset();
}

ActorId placeActor(Scene& scene, ActorKind kind, const Vec3& location)
{
    Actor actor = classDefaultActor(kind, scene.engine());
    actor.transform.location = location;
    if (Volume* volume = actor.volume()) {
        actor.label = "Exposure";
        volume->isUnbound = true;
        volume->brush = Shared(cubeBrush());
    } else if (actor.light() != nullptr) {
        setUpLight(actor, scene);
    } else if (kind == ActorKind::Shape) {
        actor.label = "Box";
    } else if (kind == ActorKind::Meter) {
        actor.transform.rotation.pitch = Degrees(90.0);
    } else if (kind == ActorKind::Path) {
        actor.meter()->waypoints = {Vec3::Zero(), Vec3(500.0, 0.0, 0.0)};
    } else if (actor.camera() != nullptr) {
        actor.label = "Camera";
    }
    actor.label = LabelMaker(scene).unique(actor.label);
    return scene.add(std::move(actor));
}

std::string uniqueLabel(const Scene& scene, const std::string& wanted)
{
    return LabelMaker(scene).unique(wanted);
}

ActorIds duplicateActors(Scene& scene, const ActorIds& ids, const Vec3& offset)
{
    LabelMaker labels(scene);
    ActorIds copies;
    std::unordered_map<ActorId, ActorId> copyOf;
    for (const ActorId id : ids) {
        if (const Actor* original = scene.find(id)) {
            Actor copy = *original;
            copy.label = labels.unique(copy.label);
            copy.transform.location += offset;
            copy.origin = {};
            copies.push_back(copyOf[id] = scene.add(std::move(copy)));
        }
    }
    for (const ActorId id : copies) {
        ActorId& parent = scene.find(id)->parent;
        parent = copyOf.contains(parent) ? copyOf[parent] : parent;
    }
    return copies;
}

Centimetres mountingHeight(const Scene& scene)
{
    Centimetres height = scene.workPlane.height + Centimetres(250.0);
    for (const Actor& actor : scene.actors) {
        const Centimetres own(actor.transform.location.z());
        if (actor.isLocalLight() && own > scene.workPlane.height) {
            height = own;
        }
    }
    return height;
}

} // namespace luxbench
