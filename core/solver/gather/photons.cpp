#include "core/solver/gather/photons.h"

#include "core/base/maths.h"
#include "core/photometry/light_levels.h"
#include "core/solver/direct/direct_light.h"

namespace luxbench {
namespace {

/// Photons leave a point or spot light evenly within the cone of this cosine.
double leastCosineOf(const Emitter& emitter)
{
    return emitter.kind == LightKind::Spot ? emitter.cone.cosOuter : -1.0;
}

double weightOf(const Emitter& emitter, const Vec3& focus)
{
    // Lights within a room's height of the focus count about alike.
    constexpr double nearbyCm = 300.0;
    const double spread = emitter.kind == LightKind::Rect ? pi : coneSolidAngle(leastCosineOf(emitter));
    return roughCandelasOf(emitter) * spread /
           square((emitter.position - focus).squaredNorm() / square(nearbyCm) / 4.0 + 1.0);
}

} // namespace

PhotonSource::PhotonSource(const LightField& field, const Vec3& focus) : field_(field)
{
    if (!field.hasBounce) {
        return;
    }
    double sum = 0.0;
    weightSums_.reserve(field.emitters.size());
    for (const Emitter& emitter : field.emitters) {
        // A light that casts no shadows lights surfaces that its rays never reach.
        sum += isLocal(emitter.kind) && isShadowed(field, emitter) ? weightOf(emitter, focus) : 0.0;
        weightSums_.push_back(sum);
    }
    if (sum <= 0.0) {
        weightSums_.clear();
    }
}

std::optional<Photon> PhotonSource::shoot(const Sample& sample, std::size_t dimension) const
{
    if (weightSums_.empty()) {
        return std::nullopt;
    }
    const std::size_t index = indexAtShare(weightSums_, sample.at(dimension + 2));
    const Emitter& emitter = field_.emitters[index];
    const Vec2 numbers = sample.pairAt(dimension);
    const Vec3 axis = emitter.axes.col(0);
    const Vec3 direction =
        emitter.kind == LightKind::Rect
            ? cosineDirection(axis, numbers)
            : directionAbout(axis, 1.0 - numbers.x() * (1.0 - leastCosineOf(emitter)), numbers.y());
    const Vec3 source = sourcePointOf(emitter, sample, dimension + 3).position;
    const SceneGeometry& geometry = *field_.geometry;
    const LampReach lamp = geometry.reachOf(emitter);
    const std::optional<RayHit> hit =
        geometry.tracer().landing(source, direction, lamp, geometry.liftAt(source),
                                  std::max(emitter.radius.value(), 0.0) + sourceExtentOf(emitter));
    if (!hit) {
        return std::nullopt;
    }
    const Vec3 point = source + direction * hit->distance;
    const Surface& surface = geometry.surface(hit->surface);
    const bool isThroughMask =
        lamp.meetsMasked &&
        geometry.tracer().landing(source, direction, {maskedOnes(lamp.casters), false, lamp.fixtureCm},
                                  geometry.liftAt(source), hit->distance);
    const double lux = surface.albedo * illuminance(emitter, point, hit->normal).value() *
                       (isThroughMask ? maskedTransmission : 1.0);
    const double density = densityPerSquareCm(index, source, point, hit->normal);
    return lux > 0.0 && density > 0.0
               ? std::optional(Photon{index, point, hit->normal, lux, density, tintOf(surface)})
               : std::nullopt;
}

double PhotonSource::densityPerSquareCm(std::size_t emitter, const Vec3& source, const Vec3& point,
                                        const Vec3& normal) const
{
    if (weightSums_.empty()) {
        return 0.0;
    }
    const double chance =
        (weightSums_[emitter] - (emitter > 0 ? weightSums_[emitter - 1] : 0.0)) / weightSums_.back();
    const Emitter& light = field_.emitters[emitter];
    const Vec3 travel = point - source;
    const double inverseDistance = 1.0 / std::sqrt(travel.squaredNorm() + 1e-12);
    const double cosine = travel.dot(light.axes.col(0)) * inverseDistance;
    const double perSteradian = light.kind == LightKind::Rect    ? std::max(cosine, 0.0) / pi
                                : cosine >= leastCosineOf(light) ? 1.0 / coneSolidAngle(leastCosineOf(light))
                                                                 : 0.0;
    return chance * perSteradian * std::max(-travel.dot(normal), 0.0) * square(inverseDistance) *
           inverseDistance;
}

} // namespace luxbench
