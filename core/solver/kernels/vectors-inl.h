// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(LUXBENCH_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUXBENCH_VECTORS_INL_H
#undef LUXBENCH_VECTORS_INL_H
#else
#define LUXBENCH_VECTORS_INL_H
#endif

#include "core/solver/kernels/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace luxbench::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, widestVector>;
using Floats = hn::Vec<Tag>;
inline constexpr std::size_t step = hn::MaxLanes(Tag());

/// Keeps a division by a length finite.
inline constexpr float tiny = 1e-12F;

struct Vectors {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Floats all(float value)
{
    return hn::Set(Tag(), value);
}

HWY_INLINE Vectors all(const Float3& value)
{
    return {all(value[0]), all(value[1]), all(value[2])};
}

HWY_INLINE Floats load(const float* values, std::size_t first)
{
    return hn::LoadU(Tag(), values + first);
}

template <class Row>
HWY_INLINE Vectors load(const std::array<Row, 3>& rows, std::size_t first)
{
    return {load(rows[0].data(), first), load(rows[1].data(), first), load(rows[2].data(), first)};
}

HWY_INLINE void store(Floats value, float* values, std::size_t first)
{
    hn::StoreU(value, Tag(), values + first);
}

HWY_INLINE Vectors minus(const Vectors& a, const Vectors& b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

/// a * factor + b
HWY_INLINE Vectors scaledOnto(const Vectors& a, Floats factor, const Vectors& b)
{
    return {hn::MulAdd(a.x, factor, b.x), hn::MulAdd(a.y, factor, b.y), hn::MulAdd(a.z, factor, b.z)};
}

HWY_INLINE Floats dot(const Vectors& a, const Vectors& b)
{
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

/// Never quite 0.
HWY_INLINE Floats squaredLength(const Vectors& a)
{
    return hn::MulAdd(a.x, a.x, hn::MulAdd(a.y, a.y, hn::MulAdd(a.z, a.z, all(tiny))));
}

HWY_INLINE Vectors along(const Float3x3& axes, const Vectors& a)
{
    return {dot(all(axes[0]), a), dot(all(axes[1]), a), dot(all(axes[2]), a)};
}

HWY_INLINE Floats positive(Floats value)
{
    return hn::Max(value, all(0.0F));
}

HWY_INLINE Floats saturated(Floats value)
{
    return hn::Min(positive(value), all(1.0F));
}

} // namespace luxbench::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
