#include "core/solver/kernels/targets.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/kernels/shadow_kernels.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it includes this file for each target.
#include "core/solver/kernels/vectors-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace luxbench::kernels::HWY_NAMESPACE {
namespace {

/// The part of a ray, in shares of its length, that lies between each pair of faces so far.
struct Passage {
    Floats entry;
    Floats exit;
};

HWY_INLINE Passage between(float low, float high, Floats start, Floats travel)
{
    const Floats inverse = all(1.0F) / (travel + all(tiny));
    const Floats a = (all(low) - start) * inverse;
    const Floats b = (all(high) - start) * inverse;
    return {hn::Min(a, b), hn::Max(a, b)};
}

template <bool isLevel>
HWY_INLINE void blockEach(const Box& original, const Target& target, float startShare,
                          const Receivers& receivers, Lanes& values)
{
    const Box box = original; // A copy, which no store can change.
    const Vectors end = along(box.axes, all(target.position));
    const Floats startFactor = all(target.isOffset ? 0.0F : -1.0F);
    const Floats lift = all(receivers.lift);
    const std::size_t count = receivers.paddedCount;
    for (std::size_t first = 0; first < count; first += step) {
        const Floats value = load(values.data(), first);
        if (hn::AllTrue(Tag(), value == all(0.0F))) {
            continue;
        }
        const Vectors point = load(receivers.point, first);
        const Vectors start =
            along(box.axes, isLevel ? Vectors{point.x, point.y, lift}
                                    : scaledOnto(load(receivers.normal, first), lift, point));
        const Vectors travel = scaledOnto(start, startFactor, end);
        const Passage x = between(box.low[0], box.high[0], start.x, travel.x);
        const Passage y = between(box.low[1], box.high[1], start.y, travel.y);
        const Passage z = between(box.low[2], box.high[2], start.z, travel.z);
        const Floats entry = hn::Max(x.entry, hn::Max(y.entry, z.entry));
        const Floats exit = hn::Min(x.exit, hn::Min(y.exit, z.exit));
        // Faces block, and not the volume: one big cube can be a room.
        const Floats crossing = hn::IfThenElse(entry > all(startShare), entry, exit);
        const auto isBlocked =
            hn::And(hn::And(entry <= exit, crossing > all(startShare)), crossing < all(1.0F - rayEndMargin));
        store(hn::IfThenZeroElse(isBlocked, value), values.data(), first);
    }
}

void blockLanes(const Box& box, const Target& target, float startShare, const Receivers& receivers,
                Lanes& values)
{
    receivers.isLevel ? blockEach<true>(box, target, startShare, receivers, values)
                      : blockEach<false>(box, target, startShare, receivers, values);
}

void weighLanes(const Target& target, const Float3& facing, const Receivers& receivers, const Lanes& active,
                Lanes& weights)
{
    const Floats startFactor = all(target.isOffset ? 0.0F : -1.0F);
    const bool hasFacing = facing != Float3{};
    for (std::size_t first = 0; first < receivers.paddedCount; first += step) {
        const Vectors travel = scaledOnto(load(receivers.point, first), startFactor, all(target.position));
        const Floats inverse = all(1.0F) / hn::Sqrt(squaredLength(travel));
        // Never quite 0, since the engine wraps a little light round from below the horizon.
        const Floats received = hn::Max(dot(travel, load(receivers.normal, first)) * inverse, all(1e-5F));
        const Floats sent = hasFacing ? hn::Abs(dot(travel, all(facing))) * inverse : all(1.0F);
        store(hn::IfThenElseZero(load(active.data(), first) > all(0.0F), received * sent * inverse * inverse),
              weights.data(), first);
    }
}

} // namespace
} // namespace luxbench::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace luxbench::kernels {

HWY_EXPORT(blockLanes);
HWY_EXPORT(weighLanes);

void blockByBox(const Box& box, const Target& target, float startShare, const Receivers& receivers,
                Lanes& values)
{
    HWY_DYNAMIC_DISPATCH(blockLanes)(box, target, startShare, receivers, values);
}

void weighSample(const Target& target, const Float3& facing, const Receivers& receivers, const Lanes& active,
                 Lanes& weights)
{
    HWY_DYNAMIC_DISPATCH(weighLanes)(target, facing, receivers, active, weights);
}

} // namespace luxbench::kernels
#endif
