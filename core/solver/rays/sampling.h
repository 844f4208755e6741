#pragma once

#include "core/engine/emitter.h"

#include <cstdint>

// Evenly spread numbers, and the directions and points made from them. Nothing here has a state, so a result
// never depends on which thread asked first.
namespace luxbench {

/// SplitMix64's finaliser.
constexpr std::uint64_t scrambled(std::uint64_t value)
{
    value += 0x9e3779b97f4a7c15U;
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// One point of a Kronecker sequence. In each dimension successive indices step by an irrational number, from
/// a start that the seed sets, so any run of them covers 0 to 1 more evenly than chance.
class Sample {
public:
    Sample(std::uint64_t seed, std::uint64_t index) : seed_(seed), index_(index) {}

    /// From 0 up to 1. The first two dimensions are the most even as a pair.
    [[nodiscard]] double at(std::size_t dimension) const;
    [[nodiscard]] Vec2 pairAt(std::size_t dimension) const { return {at(dimension), at(dimension + 1)}; }

private:
    std::uint64_t seed_;
    std::uint64_t index_;
};

/// The direction with this cosine to the unit `axis`, `turn` (0 to 1) of the way round it.
Vec3 directionAbout(const Vec3& axis, double cosine, double turn);

/// With a density of cos / pi.
Vec3 cosineDirection(const Vec3& normal, const Vec2& numbers);

struct SourcePoint {
    Vec3 position;              ///< For a directional light, the unit vector towards it.
    Vec3 facing = Vec3::Zero(); ///< The source's normal there; zero for a point, a line or the sun.
};

/// From the middle of a local light's source to its edge; for a directional light, that for each centimetre
/// of distance. Shadows are hard where it is 0.
double sourceExtentOf(const Emitter& emitter);

SourcePoint sourceCentreOf(const Emitter& emitter);

/// Takes three dimensions of the sample.
SourcePoint sourcePointOf(const Emitter& emitter, const Sample& sample, std::size_t dimension);

} // namespace luxbench
