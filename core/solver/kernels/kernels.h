#pragma once

#include <array>
#include <cstddef>

// The inner loops, in float SIMD for the widest instruction set that the processor has. Positions are in
// centimetres from an origin near the receivers, so that a scene far from the world's origin loses nothing.
namespace luxbench::kernels {

inline constexpr std::size_t batchSize = 256;
inline constexpr std::size_t widestVector = 16;

using Float3 = std::array<float, 3>;
using Float3x3 = std::array<Float3, 3>;

/// One value for each receiver of a batch.
struct alignas(64) Lanes : std::array<float, batchSize> {};
struct alignas(64) Sums : std::array<double, batchSize> {};

struct Receivers {
    std::array<Lanes, 3> point;
    std::array<Lanes, 3> normal;
    std::size_t paddedCount = 0; ///< A multiple of widestVector. The spare lanes repeat a real one.
    bool isLevel = false;        ///< All at Z = 0 and facing up, as a plan's are.
    float lift = 0.0F;           ///< Shadow rays start this far along the normal.
};

/// `LevelPoint` is a point with no cone, between 0.01 cm and 10 km from level receivers and above them.
enum class Form { Point, LevelPoint, Capsule, Rect, Sun, Sky };

struct Source {
    Form form = Form::Point;
    Float3 position{};
    Float3x3 axes{};
    float strength = 0.0F; ///< With every constant factor of its formula.
    float inverseRadiusSquared = 0.0F;

    bool hasCone = false;
    float outerVersine = 0.0F; ///< 1 - cos, which keeps its digits in a narrow cone.
    float inverseConeSpan = 0.0F;
    float exponent = -1.0F; ///< Negative for inverse-square falloff.
    float sourceRadius = 0.0F;
    float halfLength = 0.0F;

    float halfWidth = 0.0F;
    float halfHeight = 0.0F;
    float doorDepth = 0.0F;
    float doorSlope = 0.0F;

    float skySlope = 0.0F; ///< The share of a sky's lux that is lost as the normal's Z falls by 1.
};

/// Unshadowed lux, before any profile.
void shine(const Source& source, const Receivers& receivers, Lanes& lux);

/// Adds `factor` times the very floats that `shine` gives.
void addShine(const Source& source, const Receivers& receivers, float factor, Sums& sums);

/// Where each receiver lies in the light's IES profile.
void profileAngles(const Source& source, const Receivers& receivers, Lanes& verticalDegrees,
                   Lanes& horizontalDegrees);

/// sums += factor * values
void accumulate(const Lanes& values, std::size_t paddedCount, float factor, Sums& sums);

/// Where shadow rays end: at one point, or all at the same offset from where they start.
struct Target {
    Float3 position{};
    bool isOffset = false;
};

/// A box along its own `axes`, which are the rows.
struct Box {
    Float3x3 axes{};
    Float3 low{};
    Float3 high{};
};

/// Rays stop this share of their length short, so that a light may lie on a surface.
inline constexpr float rayEndMargin = 1e-4F;

/// Zeroes `values` where the ray to `target` crosses a face of the box after `startShare` of its length.
void blockByBox(const Box& box, const Target& target, float startShare, const Receivers& receivers,
                Lanes& values);

/// How much a point of a source matters to each receiver whose `active` is above 0. `facing` is the source's
/// normal there, or zero where it has none.
void weighSample(const Target& target, const Float3& facing, const Receivers& receivers, const Lanes& active,
                 Lanes& weights);

inline constexpr std::size_t lightGroupSize = 64;

/// Local lights, reduced to what a guess at their lux needs.
struct alignas(64) LightGroup {
    using Row = std::array<float, lightGroupSize>;
    std::array<Row, 3> position{};
    std::array<Row, 3> axis{};
    Row strength{};
    Row inverseRadiusSquared{};
    Row cosOuter{};
    Row inverseConeSpan{};
    Row sourceExtent{};
    Row softeningSquared{};
    std::size_t count = 0;
};

/// A guess that is above 0 wherever a light gives anything. Returns the sum.
float guessLux(const LightGroup& group, const Float3& point, const Float3& normal, LightGroup::Row& guesses);

} // namespace luxbench::kernels
