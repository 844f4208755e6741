// The formulas of core/engine, a vector at a time. Tests hold each to the plain one.
#include "core/solver/kernels/targets.h"

#include <numbers>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/kernels/light_kernels.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it includes this file for each target.
#include "core/solver/kernels/vectors-inl.h"
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace luxbench::kernels::HWY_NAMESPACE {
namespace {

HWY_INLINE Floats radiusWindow(const Source& source, Floats distanceSquared)
{
    const Floats share = distanceSquared * all(source.inverseRadiusSquared);
    const Floats root = positive(hn::NegMulAdd(share, share, all(1.0F)));
    return root * root;
}

HWY_INLINE Floats exponentFalloff(const Source& source, Floats distanceSquared)
{
    const Floats base = hn::NegMulAdd(distanceSquared, all(source.inverseRadiusSquared), all(1.0F));
    const Floats logarithm = hn::Log(Tag(), hn::Max(base, all(tiny))) * all(source.exponent);
    return hn::IfThenElseZero(base > all(0.0F), hn::Exp(Tag(), hn::Max(logarithm, all(-60.0F))));
}

HWY_INLINE Floats coneMask(const Source& source, const Vectors& toLight, Floats inverseDistance)
{
    // Half the squared chord between two unit vectors is 1 - cos.
    const Vectors chord = scaledOnto(toLight, inverseDistance, all(source.axes[0]));
    const Floats inside = hn::NegMulAdd(dot(chord, chord), all(0.5F), all(source.outerVersine));
    const Floats ramp = saturated(inside * all(source.inverseConeSpan));
    return ramp * ramp;
}

HWY_INLINE Floats wrappedCosine(Floats cosine, Floats sinSourceAngle)
{
    const Floats above = positive(cosine + sinSourceAngle);
    const Floats wrapped = above * above / hn::MulAdd(sinSourceAngle, all(4.0F), all(tiny));
    return saturated(hn::IfThenElse(cosine >= sinSourceAngle, cosine, wrapped));
}

HWY_INLINE Floats pointLux(const Source& source, const Vectors& toLight, const Vectors& normal)
{
    const Floats squared = squaredLength(toLight);
    const Floats distance = hn::Sqrt(squared);
    return positive(dot(toLight, normal)) * radiusWindow(source, squared) /
           hn::MulAdd(distance, squared, distance);
}

HWY_INLINE Floats spotLux(const Source& source, const Vectors& toLight, const Vectors& normal)
{
    const Floats squared = squaredLength(toLight);
    const Floats distance = hn::Sqrt(squared);
    const Floats softened = squared + all(1.0F);
    const Floats inverse = all(1.0F) / (distance * softened);
    return positive(dot(toLight, normal)) * radiusWindow(source, squared) * inverse *
           coneMask(source, toLight, inverse * softened);
}

HWY_INLINE Floats capsuleLux(const Source& source, const Vectors& toLight, const Vectors& normal)
{
    const Floats squared = squaredLength(toLight);
    const Vectors a = scaledOnto(all(source.axes[2]), all(-source.halfLength), toLight);
    const Vectors b = scaledOnto(all(source.axes[2]), all(source.halfLength), toLight);
    const Floats lengthA = hn::Sqrt(squaredLength(a));
    const Floats lengthB = hn::Sqrt(squaredLength(b));
    const Floats lengths = lengthA * lengthB;
    const Floats inverseSquare = all(2.0F) / (positive(lengths + dot(a, b)) + all(2.0F));
    const Floats cosine = hn::MulAdd(dot(normal, a), lengthB, dot(normal, b) * lengthA) / (lengths + lengths);
    const Floats sine = hn::Min(all(source.sourceRadius) * hn::Sqrt(inverseSquare), all(1.0F));
    const Floats lux =
        wrappedCosine(cosine, sine) * (source.exponent < 0.0F ? inverseSquare * radiusWindow(source, squared)
                                                              : exponentFalloff(source, squared));
    return source.hasCone ? lux * coneMask(source, toLight, all(1.0F) / hn::Sqrt(squared)) : lux;
}

/// What the barn doors leave of a panel along one axis, measured from the receiver.
struct Span {
    Floats low;
    Floats high;
    Floats size;
};

HWY_INLINE Span visibleSpan(const Source& source, float half, Floats toCentre, Floats depth)
{
    Floats cut = all(0.0F);
    if (source.doorDepth > 0.0F) {
        const Floats reach = hn::Min(depth, all(source.doorDepth));
        const Floats flare = reach * all(source.doorSlope);
        const Floats shadow =
            reach * positive(hn::Abs(toCentre) - all(half) - flare) / hn::Max(depth - reach, all(0.001F));
        cut = hn::Min(positive(shadow - flare), all(2.0F * half));
    }
    const Floats size = all(2.0F * half) - cut;
    const Floats low = toCentre - all(half) + hn::IfThenZeroElse(toCentre < all(0.0F), cut);
    return {low, low + size, size};
}

HWY_INLINE Floats inverseLength(Floats x, Floats y, Floats z)
{
    return all(1.0F) / hn::Sqrt(squaredLength({x, y, z}));
}

/// The engine's fit for an edge, over the distances to its ends.
HWY_INLINE Floats edgeWeight(Floats endsDot, Floats inverseLengths)
{
    const Floats cosine = endsDot * inverseLengths;
    return hn::NegMulAdd(cosine, all(0.175F), all(1.5708F)) * inverseLengths /
           hn::Sqrt(hn::Max(cosine + all(1.0F), all(1e-4F)));
}

HWY_INLINE Floats rectLux(const Source& source, const Vectors& toLight, const Vectors& normal)
{
    const Vectors centre = along(source.axes, toLight);
    const Floats depth = positive(hn::Neg(centre.x));
    const Span y = visibleSpan(source, source.halfWidth, centre.y, depth);
    const Span z = visibleSpan(source, source.halfHeight, centre.z, depth);
    const Floats lowLow = inverseLength(depth, y.low, z.low);
    const Floats lowHigh = inverseLength(depth, y.low, z.high);
    const Floats highLow = inverseLength(depth, y.high, z.low);
    const Floats highHigh = inverseLength(depth, y.high, z.high);
    const Floats alongY = hn::MulAdd(y.low, y.high, depth * depth);
    const Floats alongZ = hn::MulAdd(z.low, z.high, depth * depth);
    // Each cross product is written out, with its edge's length as a factor. Taken between two nearly equal
    // unit vectors, it would have no digits left for a small panel far away.
    const Floats lowY = z.size * edgeWeight(hn::MulAdd(y.low, y.low, alongZ), lowLow * lowHigh);
    const Floats highY = z.size * edgeWeight(hn::MulAdd(y.high, y.high, alongZ), highLow * highHigh);
    const Floats lowZ = y.size * edgeWeight(hn::MulAdd(z.low, z.low, alongY), lowLow * highLow);
    const Floats highZ = y.size * edgeWeight(hn::MulAdd(z.high, z.high, alongY), lowHigh * highHigh);
    const Vectors twice{(y.low * lowY - y.high * highY) + (z.low * lowZ - z.high * highZ),
                        depth * (lowY - highY), depth * (lowZ - highZ)};
    const Floats length = hn::Sqrt(dot(twice, twice));
    const Floats size = length * all(0.5F);
    const Floats cosine = dot(along(source.axes, normal), twice) / hn::Max(length, all(tiny * tiny));
    const Floats lux = size * wrappedCosine(cosine, hn::Sqrt(size * all(std::numbers::inv_pi_v<float>))) *
                       radiusWindow(source, squaredLength(toLight));
    return hn::IfThenElseZero(hn::Min(depth, hn::Min(y.size, z.size)) > all(0.0F), lux);
}

HWY_INLINE Floats sunLux(const Source& source, const Vectors&, const Vectors& normal)
{
    return saturated(hn::Neg(dot(normal, all(source.axes[0]))));
}

HWY_INLINE Floats skyLux(const Source& source, const Vectors&, const Vectors& normal)
{
    return hn::MulAdd(normal.z - all(1.0F), all(source.skySlope), all(1.0F));
}

template <Floats (*formula)(const Source&, const Vectors&, const Vectors&), class Sink>
HWY_INLINE void shineBy(const Source& source, const Receivers& receivers, const Sink& sink)
{
    const std::size_t count = receivers.paddedCount;
    for (std::size_t first = 0; first < count; first += step) {
        const Vectors toLight = minus(all(source.position), load(receivers.point, first));
        sink.take(formula(source, toLight, load(receivers.normal, first)) * all(source.strength), first);
    }
}

/// The commonest case of all, with the height taken out of the loop and no division.
template <bool hasWindow, class Sink>
HWY_INLINE void shineOnLevel(const Source& source, const Receivers& receivers, const Sink& sink)
{
    const float height = source.position[2];
    const Floats heightSquared = all(height * height);
    const Floats halfStrength = all(0.5F * source.strength);
    const std::size_t count = receivers.paddedCount;
    for (std::size_t first = 0; first < count; first += step) {
        const Floats x = all(source.position[0]) - load(receivers.point[0].data(), first);
        const Floats y = all(source.position[1]) - load(receivers.point[1].data(), first);
        const Floats squared = hn::MulAdd(x, x, hn::MulAdd(y, y, heightSquared));
        // 1 / (d (d² + 1)) as one inverse root, which a step of Newton's method makes good.
        const Floats product = hn::MulAdd(squared, squared, squared) * (squared + all(1.0F));
        const Floats root = hn::ApproximateReciprocalSqrt(product);
        const Floats lux = root * all(height) * halfStrength * hn::NegMulAdd(product * root, root, all(3.0F));
        sink.take(hasWindow ? lux * radiusWindow(source, squared) : lux, first);
    }
}

/// `source` is a copy, so that the compiler may keep it in registers across the stores.
template <class Sink>
HWY_INLINE void shineInto(const Source source, const Receivers& receivers, const Sink sink)
{
    switch (source.form) {
    case Form::Point:
        source.hasCone ? shineBy<spotLux>(source, receivers, sink)
                       : shineBy<pointLux>(source, receivers, sink);
        break;
    case Form::LevelPoint:
        source.inverseRadiusSquared > 0.0F ? shineOnLevel<true>(source, receivers, sink)
                                           : shineOnLevel<false>(source, receivers, sink);
        break;
    case Form::Capsule:
        shineBy<capsuleLux>(source, receivers, sink);
        break;
    case Form::Rect:
        shineBy<rectLux>(source, receivers, sink);
        break;
    case Form::Sun:
        shineBy<sunLux>(source, receivers, sink);
        break;
    case Form::Sky:
        shineBy<skyLux>(source, receivers, sink);
        break;
    }
}

struct Storing {
    float* lux;

    HWY_INLINE void take(Floats value, std::size_t first) const { store(value, lux, first); }
};

struct Adding {
    double* sums;
    double factor;

    template <class Narrow>
    HWY_INLINE void add(Narrow value, std::size_t first) const
    {
        const hn::Rebind<double, hn::DFromV<Narrow>> wide;
        hn::Store(hn::MulAdd(hn::PromoteTo(wide, value), hn::Set(wide, factor), hn::Load(wide, sums + first)),
                  wide, sums + first);
    }

    HWY_INLINE void take(Floats value, std::size_t first) const
    {
#if HWY_TARGET == HWY_SCALAR
        add(value, first);
#else
        const hn::Half<Tag> half;
        add(hn::LowerHalf(half, value), first);
        add(hn::UpperHalf(half, value), first + step / 2);
#endif
    }
};

void shineLanes(const Source& source, const Receivers& receivers, Lanes& lux)
{
    shineInto(source, receivers, Storing{lux.data()});
}

void addShineLanes(const Source& source, const Receivers& receivers, float factor, Sums& sums)
{
    shineInto(source, receivers, Adding{sums.data(), factor});
}

HWY_INLINE Floats atan2Degrees(Floats y, Floats x)
{
    const Floats acute =
        hn::Atan(Tag(), hn::Abs(y) / (hn::Abs(x) + all(tiny))) * all(180.0F * std::numbers::inv_pi_v<float>);
    return hn::CopySign(hn::IfThenElse(x < all(0.0F), all(180.0F) - acute, acute), y);
}

void angleLanes(const Source& source, const Receivers& receivers, Lanes& vertical, Lanes& horizontal)
{
    for (std::size_t first = 0; first < receivers.paddedCount; first += step) {
        const Vectors way = along(source.axes, minus(load(receivers.point, first), all(source.position)));
        const Floats aside = hn::Sqrt(hn::MulAdd(way.y, way.y, way.z * way.z));
        store(atan2Degrees(aside, way.x), vertical.data(), first);
        store(atan2Degrees(way.z, way.y) + all(180.0F), horizontal.data(), first);
    }
}

void accumulateLanes(const Lanes& values, std::size_t paddedCount, float factor, Sums& sums)
{
    for (std::size_t first = 0; first < paddedCount; first += step) {
        Adding{sums.data(), factor}.take(load(values.data(), first), first);
    }
}

float guessLanes(const LightGroup& group, const Float3& point, const Float3& normal, LightGroup::Row& guesses)
{
    Floats sum = all(0.0F);
    for (std::size_t first = 0; first < group.count; first += step) {
        const Vectors toLight = minus(load(group.position, first), all(point));
        const Floats squared = squaredLength(toLight);
        const Floats inverse = all(1.0F) / hn::Sqrt(squared);
        const Floats share = squared * load(group.inverseRadiusSquared.data(), first);
        const Floats window = hn::IfThenElseZero(share < all(1.0F), hn::NegMulAdd(share, share, all(1.05F)));
        const Floats inside =
            hn::Neg(dot(toLight, load(group.axis, first))) * inverse - load(group.cosOuter.data(), first);
        const Floats cosine =
            saturated((dot(toLight, all(normal)) + load(group.sourceExtent.data(), first)) * inverse);
        const Floats guess = load(group.strength.data(), first) * window * cosine *
                             saturated(inside * load(group.inverseConeSpan.data(), first)) /
                             (squared + load(group.softeningSquared.data(), first));
        store(guess, guesses.data(), first);
        sum = sum + guess;
    }
    return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

} // namespace
} // namespace luxbench::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace luxbench::kernels {

HWY_EXPORT(shineLanes);
HWY_EXPORT(addShineLanes);
HWY_EXPORT(angleLanes);
HWY_EXPORT(accumulateLanes);
HWY_EXPORT(guessLanes);

void shine(const Source& source, const Receivers& receivers, Lanes& lux)
{
    HWY_DYNAMIC_DISPATCH(shineLanes)(source, receivers, lux);
}

void addShine(const Source& source, const Receivers& receivers, float factor, Sums& sums)
{
    HWY_DYNAMIC_DISPATCH(addShineLanes)(source, receivers, factor, sums);
}

void profileAngles(const Source& source, const Receivers& receivers, Lanes& verticalDegrees,
                   Lanes& horizontalDegrees)
{
    HWY_DYNAMIC_DISPATCH(angleLanes)(source, receivers, verticalDegrees, horizontalDegrees);
}

void accumulate(const Lanes& values, std::size_t paddedCount, float factor, Sums& sums)
{
    HWY_DYNAMIC_DISPATCH(accumulateLanes)(values, paddedCount, factor, sums);
}

float guessLux(const LightGroup& group, const Float3& point, const Float3& normal, LightGroup::Row& guesses)
{
    return HWY_DYNAMIC_DISPATCH(guessLanes)(group, point, normal, guesses);
}

} // namespace luxbench::kernels
#endif
