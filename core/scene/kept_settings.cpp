#include "core/scene/kept_settings.h"

#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {
namespace {

const ObjectLine* settingsLineOf(const Actor& actor)
{
    if (!actor.unmodelled || actor.overrides() == nullptr) {
        return nullptr;
    }
    const ObjectLine* line = actor.unmodelled->line("Settings");
    for (const ObjectNode& component : actor.unmodelled->children) {
        line = line != nullptr ? line : component.line("PostProcessSettings");
    }
    return line;
}

} // namespace

ObjectNode keptSettingsOf(const Actor& actor)
{
    const ObjectLine* line = settingsLineOf(actor);
    if (line == nullptr) {
        return {};
    }
    const ObjectNode all{.lines = splitStruct(line->value).value_or(std::vector<ObjectLine>())};
    ObjectNode ticked;
    std::ranges::copy_if(all.lines, std::back_inserter(ticked.lines), [&all](const ObjectLine& member) {
        return isSwitchedOn(all, "bOverride_" + member.key);
    });
    return ticked;
}

ExposureOverrides appliedOverridesOf(const Actor& actor)
{
    using enum ExposureField;
    constexpr std::string_view key = "SceneColorTint";
    ExposureOverrides overrides =
        actor.camera() != nullptr ? exposureOverridesOf(*actor.camera()) : *actor.overrides();
    if (const ObjectLine* line = settingsLineOf(actor);
        line == nullptr || line->value.find(key) == std::string::npos) {
        return overrides;
    }
    const ObjectNode settings = keptSettingsOf(actor);
    const Property colour{.type = ValueType::Triple, .members = {"R", "G", "B"}};
    if (const ObjectLine* line = settings.line(key)) {
        const Value white = Vec3(Vec3::Ones());
        const Vec3 tint = std::get<Vec3>(parseEngineValue(colour, line->value, white).value_or(white));
        overrides[TintRed] = tint.x();
        overrides[TintGreen] = tint.y();
        overrides[TintBlue] = tint.z();
    }
    return overrides;
}

Shared<Curve> biasCurveOf(const Actor& actor)
{
    return actor.volume() != nullptr   ? actor.volume()->biasCurve
           : actor.camera() != nullptr ? actor.camera()->biasCurve
                                       : Shared<Curve>();
}

void setBiasCurve(Actor& actor, Shared<Curve> curve)
{
    (actor.volume() != nullptr ? actor.volume()->biasCurve : actor.camera()->biasCurve) = std::move(curve);
}

} // namespace luxbench
