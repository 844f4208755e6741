#include "core/solver/direct/unshadowed.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

using kernels::Form;

float toFloat(Centimetres length)
{
    return static_cast<float>(length.value());
}

Form formOf(const Emitter& emitter)
{
    switch (emitter.kind) {
    case LightKind::Rect:
        return Form::Rect;
    case LightKind::Directional:
        return Form::Sun;
    case LightKind::Sky:
        return Form::Sky;
    default:
        return emitter.falloffExponent || emitter.capsule.radius + emitter.capsule.length > Centimetres(0.0)
                   ? Form::Capsule
                   : Form::Point;
    }
}

double constantFactorOf(const Emitter& emitter)
{
    if (emitter.kind == LightKind::Rect) {
        return rectGain * squareCentimetresPerSquareMetre /
               (4.0 * emitter.panel.halfWidth.value() * emitter.panel.halfHeight.value());
    }
    return isLocal(emitter.kind) && !emitter.falloffExponent ? squareCentimetresPerSquareMetre : 1.0;
}

kernels::Source sourceOf(const Emitter& emitter)
{
    const Cone& cone = emitter.cone;
    return {
        .form = formOf(emitter),
        .axes = {toFloats(emitter.axes.col(0)), toFloats(emitter.axes.col(1)), toFloats(emitter.axes.col(2))},
        .strength = static_cast<float>(std::min(emitter.strength * constantFactorOf(emitter), 1e37)),
        .inverseRadiusSquared = static_cast<float>(1.0 / std::max(square(emitter.radius.value()), 1e-6)),
        .hasCone = emitter.kind == LightKind::Spot,
        .outerVersine = static_cast<float>(1.0 - cone.cosOuter),
        .inverseConeSpan = static_cast<float>(1.0 / (cone.cosInner - cone.cosOuter)),
        .exponent =
            emitter.falloffExponent ? static_cast<float>(std::max(*emitter.falloffExponent, 0.0)) : -1.0F,
        .sourceRadius = toFloat(emitter.capsule.radius),
        .halfLength = toFloat(emitter.capsule.length / 2.0),
        .halfWidth = toFloat(emitter.panel.halfWidth),
        .halfHeight = toFloat(emitter.panel.halfHeight),
        .doorDepth = toFloat(emitter.panel.doorDepth),
        .doorSlope = static_cast<float>(emitter.panel.doorSlope),
        .skySlope = emitter.isLowerHemisphereBlack ? 0.5F : 0.0F};
}

/// A place in a table of angles. Neighbouring receivers mostly share one, so it searches only on leaving it.
class AngleCursor {
public:
    explicit AngleCursor(const std::vector<double>& angles) : angles_(angles) {}

    /// The share of the way from the angle at index() to the next.
    double moveTo(double angle)
    {
        if (angle < low_ || angle > high_) {
            const auto above = std::upper_bound(angles_.begin() + 1, angles_.end() - 1, angle);
            index_ = static_cast<std::size_t>(above - angles_.begin()) - 1;
            low_ = *(above - 1);
            high_ = *above;
            inverseSpan_ = high_ > low_ ? 1.0 / (high_ - low_) : 0.0;
        }
        return saturate((angle - low_) * inverseSpan_);
    }

    [[nodiscard]] std::size_t index() const { return index_; }

private:
    const std::vector<double>& angles_;
    std::size_t index_ = 0;
    double low_ = 1.0;
    double high_ = 0.0;
    double inverseSpan_ = 0.0;
};

void applyProfile(const LightProfile& profile, const kernels::Source& source, const Batch& batch,
                  kernels::Lanes& lux)
{
    constexpr double roundingDegrees = 1e-4;
    kernels::Lanes vertical;
    kernels::Lanes horizontal;
    kernels::profileAngles(source, batch.receivers, vertical, horizontal);
    AngleCursor up(profile.verticalDegrees);
    AngleCursor round(profile.horizontalDegrees);
    const std::size_t stride = profile.verticalDegrees.size();
    const double least = profile.verticalDegrees.front() - roundingDegrees;
    const double most = profile.verticalDegrees.back() + roundingDegrees;
    const double inversePeak = 1.0 / profile.peakCandelas;
    for (std::size_t lane = 0; lane < batch.receivers.paddedCount; ++lane) {
        if (lux[lane] == 0.0F || vertical[lane] < least || vertical[lane] > most) {
            lux[lane] = 0.0F;
            continue;
        }
        const double upShare = up.moveTo(vertical[lane]);
        const double roundShare = round.moveTo(horizontal[lane]);
        const double* plane = &profile.candelas[round.index() * stride + up.index()];
        const double here = plane[0] + upShare * (plane[1] - plane[0]);
        const double next = plane[stride] + upShare * (plane[stride + 1] - plane[stride]);
        lux[lane] *= static_cast<float>((here + roundShare * (next - here)) * inversePeak);
    }
}

void shineUnevenSky(const Emitter& sky, const kernels::Receivers& receivers, kernels::Lanes& lux)
{
    Vec3 last = Vec3::Zero();
    for (std::size_t lane = 0; lane < receivers.paddedCount; ++lane) {
        const Vec3 normal(receivers.normal[0][lane], receivers.normal[1][lane], receivers.normal[2][lane]);
        lux[lane] = lane > 0 && normal == last
                        ? lux[lane - 1]
                        : static_cast<float>(std::min(illuminance(sky, Vec3::Zero(), normal).value(), 1e37));
        last = normal;
    }
}

} // namespace

bool canReach(const Emitter& emitter, const Box3& box)
{
    if (!isLocal(emitter.kind)) {
        return true;
    }
    if (emitter.radius <= Centimetres(0.0) ||
        box.squaredExteriorDistance(emitter.position) >= square(emitter.radius.value())) {
        return false;
    }
    if (emitter.kind == LightKind::Point) {
        return true;
    }
    const Vec3 offset = box.center() - emitter.position;
    const double ahead = offset.dot(emitter.axes.col(0));
    if (emitter.kind == LightKind::Rect) {
        return ahead + box.sizes().dot(emitter.axes.col(0).cwiseAbs()) / 2.0 > 0.0;
    }
    const double aside = std::sqrt(std::max(offset.squaredNorm() - square(ahead), 0.0));
    const double cosOuter = emitter.cone.cosOuter;
    return aside * cosOuter - ahead * std::sqrt(1.0 - square(cosOuter)) <= box.sizes().norm() / 2.0;
}

bool reachesAllOf(const Emitter& emitter, const Box3& box)
{
    const Vec3 farthest = (box.center() - emitter.position).cwiseAbs() + box.sizes() / 2.0;
    return emitter.kind == LightKind::Point && farthest.norm() < emitter.radius.value();
}

UnshadowedLight::UnshadowedLight(const Emitter& emitter)
    : emitter_(emitter), source_(sourceOf(emitter)),
      isPlainPoint_(source_.form == Form::Point && !source_.hasCone),
      inverseRadiusSquared_(source_.inverseRadiusSquared)
{
}

void UnshadowedLight::aimAt(const Batch& batch)
{
    const Vec3 offset = emitter_.position - batch.origin;
    source_.position = toFloats(offset);
    if (isPlainPoint_) {
        const double farthestSquared = (offset.cwiseAbs() + batch.bounds.sizes() / 2.0).squaredNorm();
        const bool isLevel = batch.receivers.isLevel && offset.z() > 0.01 && farthestSquared < 1e12;
        source_.form = isLevel ? Form::LevelPoint : Form::Point;
        // Within a hundredth of the radius, the window is 1 to the last digit of a float.
        source_.inverseRadiusSquared =
            farthestSquared * inverseRadiusSquared_ < 1e-4 ? 0.0F : inverseRadiusSquared_;
    }
}

void UnshadowedLight::addTo(const Batch& batch, float factor, kernels::Sums& sums)
{
    if (emitter_.profile || emitter_.sky) {
        kernels::Lanes lux;
        shineOn(batch, lux);
        kernels::accumulate(lux, batch.receivers.paddedCount, factor, sums);
    } else {
        aimAt(batch);
        kernels::addShine(source_, batch.receivers, factor, sums);
    }
}

void UnshadowedLight::shineOn(const Batch& batch, kernels::Lanes& lux)
{
    if (emitter_.sky) {
        shineUnevenSky(emitter_, batch.receivers, lux);
        return;
    }
    aimAt(batch);
    kernels::shine(source_, batch.receivers, lux);
    if (emitter_.profile) {
        applyProfile(*emitter_.profile, source_, batch, lux);
    }
}

} // namespace luxbench
