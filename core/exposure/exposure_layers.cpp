#include "core/exposure/exposure_layers.h"

#include "core/base/maths.h"
#include "core/engine/exposure.h"
#include "core/scene/kept_settings.h"
#include "core/scene/properties/property.h"

#include <algorithm>

namespace luxbench {
namespace {

using Layer = ExposureSource::Layer;

Brush worldBrushOf(const Actor& actor)
{
    const Volume& volume = *actor.volume();
    return volume.brush && !volume.isUnbound ? transformed(*volume.brush, actor.transform) : Brush();
}

Fraction weightOf(const Volume& volume, const Brush& worldBrush, const Vec3& point)
{
    const Fraction weight(volume.isEnabled ? saturate(volume.blendWeight.value()) : 0.0);
    const Centimetres distance = volume.isUnbound ? Centimetres() : distanceTo(worldBrush, point);
    if (distance == Centimetres()) {
        return weight;
    }
    return distance < volume.blendRadius ? weight * (1.0 - distance / volume.blendRadius) : Fraction(0.0);
}

void addVolume(ExposureLayers& layers, const Actor& volume, const ExposureOverrides& overrides,
               Fraction weight)
{
    if (weight > Fraction(0.0)) {
        layers.push_back({{Layer::Volume, volume.id}, weight, overrides, biasCurveOf(volume)});
    }
}

} // namespace

Fraction weightAt(const Actor& volume, const Vec3& point)
{
    return weightOf(*volume.volume(), worldBrushOf(volume), point);
}

Eigen::AlignedBox3d reachOf(const Actor& volume)
{
    const Eigen::AlignedBox3d bounds = boundsOf(worldBrushOf(volume));
    const Vec3 margin = Vec3::Constant(std::max(volume.volume()->blendRadius.value(), 0.0));
    return bounds.isEmpty() ? bounds : Eigen::AlignedBox3d(bounds.min() - margin, bounds.max() + margin);
}

ExposureStack::ExposureStack(const Scene& scene)
    : project_{{Layer::Project}, Fraction(1.0), projectExposure(scene.project)}
{
    for (const Actor* volume : volumesInBlendOrder(scene)) {
        volumes_.push_back({volume, worldBrushOf(*volume), reachOf(*volume), appliedOverridesOf(*volume)});
    }
}

ExposureLayers ExposureStack::layersAt(const Vec3& point) const
{
    ExposureLayers layers{project_};
    for (const auto& [actor, brush, reach, overrides] : volumes_) {
        if (actor->volume()->isUnbound || reach.contains(point)) {
            addVolume(layers, *actor, overrides, weightOf(*actor->volume(), brush, point));
        }
    }
    return layers;
}

ExposureLayers ExposureStack::layersThrough(const Actor& camera) const
{
    ExposureLayers layers = layersAt(camera.transform.location);
    if (const Fraction weight(saturate(camera.camera()->blendWeight.value())); weight > Fraction(0.0)) {
        layers.push_back(
            {{Layer::Camera, camera.id}, weight, appliedOverridesOf(camera), biasCurveOf(camera)});
    }
    return layers;
}

ExposureLayers ExposureStack::layersOutside() const
{
    ExposureLayers layers{project_};
    for (const Placed& placed : volumes_) {
        if (placed.actor->volume()->isUnbound) {
            addVolume(layers, *placed.actor, placed.overrides, weightAt(*placed.actor, Vec3::Zero()));
        }
    }
    return layers;
}

EffectiveExposure blended(const ExposureLayers& layers, const ProjectSettings& project)
{
    EffectiveExposure exposure{engineDefaultExposure(project.hasExtendedRange), {}};
    for (const auto& [source, weight, overrides, curve] : layers) {
        blend(exposure.settings, overrides, weight);
        exposure.settings.biasCurve = curve ? curve : exposure.settings.biasCurve;
        for (const ExposureField field : postProcessFields) {
            if (overrides[field]) {
                exposure.sources[field] = source;
            }
        }
    }
    if (const std::optional<MeteringMode> forced = forcedMethodOf(project)) {
        exposure.settings[ExposureField::Method] = static_cast<double>(*forced);
        exposure.sources[ExposureField::Method] = {Layer::Project};
    }
    return exposure;
}

std::vector<ExposureStep> historyOf(ExposureField field, const ExposureLayers& layers,
                                    const ProjectSettings& project)
{
    ExposureSettings settings = engineDefaultExposure(project.hasExtendedRange);
    std::vector<ExposureStep> steps{{{}, Fraction(1.0), settings[field], settings[field]}};
    for (const auto& [source, weight, overrides, curve] : layers) {
        if (const std::optional<double>& value = overrides[field]) {
            blend(settings, overrides, weight);
            steps.push_back({source, weight, *value, settings[field]});
        }
    }
    if (const std::optional<MeteringMode> forced = forcedMethodOf(project);
        forced && field == ExposureField::Method) {
        steps.push_back(
            {{Layer::Project}, Fraction(1.0), static_cast<double>(*forced), static_cast<double>(*forced)});
    }
    return steps;
}

std::vector<ExposureField> fieldsWorthShowing(const EffectiveExposure& exposure)
{
    std::vector<ExposureField> fields;
    std::ranges::copy_if(postProcessFields, std::back_inserter(fields), [&exposure](ExposureField field) {
        return propertyFor(field).category == Category::Exposure ||
               exposure.sources[field].layer != Layer::Engine;
    });
    return fields;
}

Message nameOf(const ExposureSource& source, const Scene& scene)
{
    if (const Actor* actor = scene.find(source.volume)) {
        return Message::verbatim(actor->label);
    }
    return source.layer == Layer::Engine    ? translatable("core", "engine")
           : source.layer == Layer::Project ? translatable("core", "project")
                                            : translatable("core", "camera");
}

std::string formatExposureValue(ExposureField field, double value)
{
    const Property& property = propertyFor(field);
    if (property.type == ValueType::Choice) {
        return std::string(property.choices.at(static_cast<std::size_t>(std::lround(value))).label);
    }
    if (property.type == ValueType::Switch) {
        return value != 0.0 ? "on" : "off";
    }
    return formatPlain(value, 4);
}

Message describeOverridden(ExposureField field, std::span<const ExposureStep> history, const Scene& scene)
{
    Message list;
    for (const ExposureStep& step : history.first(history.size() - 1)) {
        const Message own = Message("core", "%1 %2")
                                .arg(nameOf(step.source, scene))
                                .arg(formatExposureValue(field, step.result));
        list = list.isEmpty() ? own : Message("core", "%1, %2").arg(own).arg(list);
    }
    return list;
}

Message describeSetter(ExposureField field, const ExposureStep& step, const Scene& scene)
{
    if (isDiscrete(field) || step.weight == Fraction(1.0)) {
        return nameOf(step.source, scene);
    }
    return translatable("core", "%1 (%2 at %3%)")
        .arg(nameOf(step.source, scene))
        .arg(formatExposureValue(field, step.value))
        .arg(100.0 * step.weight.value());
}

Message describeExposure(const ExposureSettings& settings, const ProjectSettings& project)
{
    const WhitePointRange range = whitePointRange(settings, project);
    const std::string least = formatPlain(ev100FromWhitePoint(range.least, project).value(), 4);
    const Message plain = Message::verbatim(formatSigned(settings.bias().value()));
    const Message bias =
        settings.biasCurve && settings.method() != MeteringMode::Manual
            ? translatable("core", "%1 and the curve %2").arg(plain).arg(settings.biasCurve->name)
            : plain;
    if (range.isFixed()) {
        return translatable("core", "EV100 %1 with compensation %2: %3 cd/m² maps to 1.0.")
            .arg(least)
            .arg(bias)
            .arg(1.0 / exposureScale(range.least, settings.bias()));
    }
    return translatable("core", "Auto exposure from EV100 %1 to %2, with compensation %3.")
        .arg(least)
        .arg(formatPlain(ev100FromWhitePoint(range.most, project).value(), 4))
        .arg(bias);
}

} // namespace luxbench
