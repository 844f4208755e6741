#pragma once

#include "core/base/probe.h"
#include "core/solver/gather/photons.h"
#include "core/solver/gather/sky_sampler.h"

namespace luxbench {

/// Some of the lux that a path brings, and whose it is.
struct Deposit {
    std::size_t emitter = 0; ///< One past the field's last for emissive surfaces.
    double lux = 0.0;
    Rgb colour = Rgb::Ones(); ///< At luminance 1.
};

/// What all paths through one field share. It needs a field with geometry, and must not outlive it.
struct PathLights {
    explicit PathLights(const LightField& lightField);

    const LightField& field;
    LightPicker local;
    Indices distant; ///< Suns, and skies that nothing hides.
    Indices hiddenSkies;
};

/// Estimates the lux that does not come straight from an emitter's formula: from a sky between shapes, from
/// emissive surfaces, and by bounce. The mean of its paths has no bias. One for each thread.
class PathTracer {
public:
    /// It is least noisy for meters near `focus`.
    PathTracer(const PathLights& lights, const Vec3& focus);

    /// `start` must be clear of the surfaces. The result lasts until the next call.
    std::span<const Deposit> trace(const Probe& start, const Sample& sample);

    /// How far the last path went to its first surface; empty if it met none.
    [[nodiscard]] std::optional<double> firstDistance() const { return firstDistance_; }

private:
    [[nodiscard]] bool isClearBetween(const Vec3& from, const Vec3& to, const Vec3& toNormal) const;
    /// `lux` is what a grey path would bring. `tint` is that of one more surface on the way.
    void deposit(std::size_t emitter, double lux, const Rgb& tint = Rgb::Ones());
    void addPhoton(const Probe& vertex, const Photon& photon);
    void addEmissiveSample(const Probe& vertex, const Sample& sample, std::size_t dimension);
    void addSkies(const Probe& vertex, const Vec3& direction, const std::optional<RayHit>& hit);
    void addAimedSkies(const Probe& vertex, const Sample& sample, std::size_t dimension);
    void depositSkies(const Probe& vertex, const Vec3& direction, bool mayBeBlocked);
    /// `density` is how likely the path was to land there, per square centimetre.
    void addLightsAt(const Probe& vertex, const RayHit& hit, double density, const Sample& sample,
                     std::size_t dimension);

    const PathLights& lights_;
    const SceneGeometry& geometry_;
    const RayTracer& tracer_;
    PhotonSource photons_;
    SkySampler skySampler_;
    bool hasBounced_ = false;
    std::vector<Deposit> deposits_;
    Rgb pathTint_ = Rgb::Ones(); ///< What the surfaces so far let by, beyond the chance of coming this far.
    std::optional<double> firstDistance_;
};

double totalOf(std::span<const Deposit> deposits);

Nits skyLuminance(const Emitter& sky, const Vec3& direction);

} // namespace luxbench
