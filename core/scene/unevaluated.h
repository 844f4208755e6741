#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Which result something could change.
enum class Affects { Lux, SkyLight, Bounce, Exposure, Picture };

/// A property, a console variable or a class of actor that can change a result, and that we do not evaluate.
struct Unevaluated {
    std::string name; ///< The engine's.
    Affects affects = Affects::Lux;

    auto operator<=>(const Unevaluated&) const = default;
};

/// From the one table of them. Empty for a name that it lacks.
std::optional<Affects> whatItAffects(std::string_view name);

inline constexpr std::string_view bakedLightName = "Mobility=Static";
bool hasBakedLight(const Scene& scene);

/// Those that are not at their defaults.
std::vector<Unevaluated> unevaluatedOn(const Actor& actor);
/// The same for the project's settings and the level's other actors.
std::vector<Unevaluated> unevaluatedAround(const Scene& scene);
/// Both, each once. Lights that are off do not count.
std::vector<Unevaluated> unevaluatedIn(const Scene& scene);

/// A short list of those that affect one of these; empty if there are none.
Message namesAffecting(std::span<const Unevaluated> all, std::span<const Affects> results);

/// Whether one of them scales the light by a factor that we cannot know. Advice leaves such a light alone.
bool hasUnknownFactor(const Actor& actor);

} // namespace luxbench
