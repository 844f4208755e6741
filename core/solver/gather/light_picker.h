#pragma once

#include "core/engine/emitter.h"
#include "core/solver/rays/clusters.h"
#include "core/solver/rays/ray_tracer.h"

namespace luxbench {

struct Pick {
    std::size_t emitter = 0;
    double chance = 0.0;
};

/// Picks one local light for a point, each about as often as its share of the unshadowed lux there.
class LightPicker {
public:
    explicit LightPicker(std::span<const Emitter> emitters);

    /// `number` is from 0 up to 1. Empty where no light reaches.
    [[nodiscard]] std::optional<Pick> pick(const Vec3& point, const Vec3& normal, double number) const;

private:
    struct Group {
        kernels::LightGroup lights;
        Indices emitters;
        Vec3 origin = Vec3::Zero();
    };

    static Group groupOf(std::span<const Emitter> emitters, Indices members);

    std::vector<Group> groups_;
    std::vector<Box3> reaches_; ///< One for each group.
};

/// What a light's strength amounts to in candelas, near enough for choosing between lights.
double roughCandelasOf(const Emitter& emitter);

} // namespace luxbench
