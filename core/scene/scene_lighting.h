#pragma once

#include "core/scene/lighting.h"
#include "core/scene/scene.h"

namespace luxbench {

/// What each light gives in its scene, where one sky light and one atmosphere act, and the sky can depend on
/// the sun. It refers to the scene.
class SceneLighting {
public:
    explicit SceneLighting(const Scene& scene);

    /// The last sky light that is on. Null if there is none.
    [[nodiscard]] const Actor* sky() const { return sky_; }
    /// A sky light or an atmosphere that another one puts out.
    [[nodiscard]] bool isOutranked(const Actor& actor) const;
    [[nodiscard]] bool capturesAtmosphere(const Actor& actor) const;
    [[nodiscard]] bool knows(const Actor& actor) const;

    /// Empty for what is no light, or must be left out because we cannot know what it gives.
    [[nodiscard]] std::optional<Emitter> emitterFor(const Actor& actor) const;
    /// What a camera sees where there is no surface: the atmosphere, or else the sky light.
    [[nodiscard]] std::optional<Emitter> visibleSky() const;

private:
    [[nodiscard]] Emitter atmosphereSeenBy(const Light& light, Centimetres height) const;

    const Scene& scene_;
    const Atmosphere* air_;
    const Actor* sky_ = nullptr;
    const Actor* sun_ = nullptr; ///< The brightest Atmosphere Sun Light.
    bool isSunKnown_ = true;
};

} // namespace luxbench
