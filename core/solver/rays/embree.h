#pragma once

// The little that differs between Embree 3 and 4.
#if LUXBENCH_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <array>
#include <span>

namespace luxbench::embree {

/// The one device. Throws if Embree cannot start.
RTCDevice device();
/// Throws if a call on this thread has failed since the last check.
void throwIfFailed();

#if RTC_VERSION_MAJOR >= 4

using RayContext = RTCRayQueryContext;
inline constexpr RTCSceneFlags takesFilters = RTC_SCENE_FLAG_FILTER_FUNCTION_IN_ARGUMENTS;

#else

using RayContext = RTCIntersectContext;
inline constexpr RTCSceneFlags takesFilters = RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION;

#endif

/// Lets a query pass through some surfaces.
struct Filter {
    RTCFilterFunctionN function = nullptr;
    const void* data = nullptr;
};

/// What a filter function is handed as its context.
struct Context {
    RayContext rays;
    const void* filterData;
};

#if RTC_VERSION_MAJOR >= 4

template <class Arguments>
Arguments argumentsFor(Context& context, const Filter& filter, RTCRayQueryFlags flags)
{
    rtcInitRayQueryContext(&context.rays);
    context.filterData = filter.data;
    Arguments arguments{};
    arguments.flags = static_cast<RTCRayQueryFlags>(
        flags | (filter.function != nullptr ? RTC_RAY_QUERY_FLAG_INVOKE_ARGUMENT_FILTER : 0));
    arguments.feature_mask = RTC_FEATURE_FLAG_ALL;
    arguments.context = &context.rays;
    arguments.filter = filter.function;
    return arguments;
}

inline void intersect(RTCScene scene, RTCRayHit& ray, const Filter& filter)
{
    Context context{};
    auto arguments = argumentsFor<RTCIntersectArguments>(context, filter, RTC_RAY_QUERY_FLAG_INCOHERENT);
    rtcIntersect1(scene, &ray, &arguments);
}

inline void occlude(RTCScene scene, RTCRay& ray, const Filter& filter)
{
    Context context{};
    auto arguments = argumentsFor<RTCOccludedArguments>(context, filter, RTC_RAY_QUERY_FLAG_INCOHERENT);
    rtcOccluded1(scene, &ray, &arguments);
}

inline void occludeCoherent(RTCScene scene, const int* valid, RTCRay8& rays, const Filter& filter)
{
    Context context{};
    auto arguments = argumentsFor<RTCOccludedArguments>(context, filter, RTC_RAY_QUERY_FLAG_COHERENT);
    rtcOccluded8(valid, scene, &rays, &arguments);
}

inline void intersectCoherent(RTCScene scene, const int* valid, RTCRayHit8& rays, const Filter& filter)
{
    Context context{};
    auto arguments = argumentsFor<RTCIntersectArguments>(context, filter, RTC_RAY_QUERY_FLAG_COHERENT);
    rtcIntersect8(valid, scene, &rays, &arguments);
}

#else

inline RTCIntersectContext newContext()
{
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    return context;
}

inline Context contextFor(const Filter& filter)
{
    Context context{newContext(), filter.data};
    context.rays.filter = filter.function;
    return context;
}

inline void intersect(RTCScene scene, RTCRayHit& ray, const Filter& filter)
{
    Context context = contextFor(filter);
    rtcIntersect1(scene, &context.rays, &ray);
}

inline void occlude(RTCScene scene, RTCRay& ray, const Filter& filter)
{
    Context context = contextFor(filter);
    rtcOccluded1(scene, &context.rays, &ray);
}

inline void occludeCoherent(RTCScene scene, const int* valid, RTCRay8& rays, const Filter& filter)
{
    Context context = contextFor(filter);
    context.rays.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcOccluded8(valid, scene, &context.rays, &rays);
}

inline void intersectCoherent(RTCScene scene, const int* valid, RTCRayHit8& rays, const Filter& filter)
{
    Context context = contextFor(filter);
    context.rays.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcIntersect8(valid, scene, &context.rays, &rays);
}

#endif

inline void intersect(RTCScene scene, RTCRayHit& ray)
{
    intersect(scene, ray, {});
}

inline void occlude(RTCScene scene, RTCRay& ray)
{
    occlude(scene, ray, {});
}

inline void occludeCoherent(RTCScene scene, const int* valid, RTCRay8& rays)
{
    occludeCoherent(scene, valid, rays, {});
}

/// One packet at a time: Embree 3's coherent streams can loop for ever.
inline void occludeCoherent(RTCScene scene, std::span<RTCRay8> packets, const Filter& filter)
{
    alignas(32) constexpr std::array all{-1, -1, -1, -1, -1, -1, -1, -1};
    for (RTCRay8& packet : packets) {
        occludeCoherent(scene, all.data(), packet, filter);
    }
}

} // namespace luxbench::embree
