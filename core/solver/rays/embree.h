#pragma once

// The little that differs between Embree 3 and 4.
#if LUXBENCH_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace luxbench::embree {

#if RTC_VERSION_MAJOR >= 4

inline void intersect(RTCScene scene, RTCRayHit& ray)
{
    rtcIntersect1(scene, &ray);
}

inline void occlude(RTCScene scene, RTCRay& ray)
{
    rtcOccluded1(scene, &ray);
}

inline void occludeCoherent(RTCScene scene, const int* valid, RTCRay8& rays)
{
    RTCOccludedArguments arguments;
    rtcInitOccludedArguments(&arguments);
    arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
    rtcOccluded8(valid, scene, &rays, &arguments);
}

#else

inline RTCIntersectContext newContext()
{
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    return context;
}

inline void intersect(RTCScene scene, RTCRayHit& ray)
{
    RTCIntersectContext context = newContext();
    rtcIntersect1(scene, &context, &ray);
}

inline void occlude(RTCScene scene, RTCRay& ray)
{
    RTCIntersectContext context = newContext();
    rtcOccluded1(scene, &context, &ray);
}

inline void occludeCoherent(RTCScene scene, const int* valid, RTCRay8& rays)
{
    RTCIntersectContext context = newContext();
    context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcOccluded8(valid, scene, &context, &rays);
}

#endif

} // namespace luxbench::embree
