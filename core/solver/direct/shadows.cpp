#include "core/solver/direct/shadows.h"

#include "core/solver/direct/mesh_shadow.h"

#include <algorithm>

namespace luxbench {
namespace {

/// About where testing each box costs more than a packet of rays.
constexpr std::size_t mostBoxes = 24;

Matrix3 sourceSidesOf(const Emitter& emitter, double sunDistance)
{
    if (emitter.kind == LightKind::Directional) {
        return Matrix3::Identity() * sourceExtentOf(emitter) * sunDistance;
    }
    const double radius = emitter.capsule.radius.value();
    const Vec3 half = emitter.kind == LightKind::Rect
                          ? Vec3(0.0, emitter.panel.halfWidth.value(), emitter.panel.halfHeight.value())
                          : Vec3(radius, radius, radius + emitter.capsule.length.value() / 2.0);
    return emitter.axes * half.asDiagonal();
}

} // namespace

Shadows::Shadows(const SceneGeometry& geometry, const Emitter& emitter, const Box3& rayStarts,
                 const Indices& candidates)
    : geometry_(geometry), emitter_(emitter),
      sunDistance_(isLocal(emitter.kind) ? 0.0
                                         : 1.01 * geometry.bounds().merged(rayStarts).diagonal().norm()),
      sourceSides_(sourceSidesOf(emitter, sunDistance_))
{
    const Shaft shaft = shaftFrom(rayStarts);
    for (const std::size_t index : candidates) {
        const SurfaceBox& box = geometry.box(index);
        if ((box.mask & (emitter.channels | maskedOnes(emitter.channels))) != 0 && crosses(shaft, box)) {
            candidates_.push_back(index);
        }
    }
}

Shadows::Shaft Shadows::shaftFrom(const Box3& rayStarts) const
{
    Box3 starts = rayStarts;
    Vec3 end = sourceCentreOf(emitter_).position;
    Matrix3 sides = sourceSides_;
    if (sunDistance_ > 0.0) {
        end = starts.center() + end * sunDistance_;
        sides.diagonal() += starts.sizes() / 2.0;
    } else {
        const Vec3 reach = Vec3::Constant(emitter_.radius.value() + 1.0);
        starts.clamp({emitter_.position - reach, emitter_.position + reach});
    }
    const Vec3 endHalf = sides.col(0).cwiseAbs() + sides.col(1).cwiseAbs() + sides.col(2).cwiseAbs();
    return {starts.center(), starts.sizes() / 2.0,    end,
            sides,           endHalf == Vec3::Zero(), starts.merged({end - endHalf, end + endHalf})};
}

bool Shadows::crosses(const Shaft& shaft, const SurfaceBox& box)
{
    if (!shaft.bounds.intersects(box.inWorld)) {
        return false;
    }
    // The shaft's cross-section moves and grows linearly, so each face of the box cuts off one end of it.
    double from = 0.0;
    double to = 1.0;
    const auto keepWherePositive = [&](double atStart, double atEnd) {
        if (atStart < 0.0 && atEnd < 0.0) {
            to = -1.0;
        } else if (atStart < 0.0) {
            from = std::max(from, atStart / (atStart - atEnd));
        } else if (atEnd < 0.0) {
            to = std::min(to, atStart / (atStart - atEnd));
        }
    };
    for (int axis = 0; axis < 3 && from <= to; ++axis) {
        const double low = box.inOwnAxes.min()[axis];
        const double high = box.inOwnAxes.max()[axis];
        const Vec3 way = box.toOwnAxes.row(axis);
        const double start = way.dot(shaft.startCentre);
        const double startHalf = way.cwiseAbs().dot(shaft.startHalf);
        const double end = way.dot(shaft.endCentre);
        const double endHalf = shaft.endsInPoint ? 0.0 : (shaft.endSides.transpose() * way).lpNorm<1>();
        keepWherePositive(start + startHalf - low, end + endHalf - low);
        keepWherePositive(high - start + startHalf, high - end + endHalf);
    }
    return from <= to;
}

bool Shadows::fallOn(const Batch& batch)
{
    if (candidates_.empty()) {
        return false;
    }
    boxes_.clear();
    const Shaft shaft = shaftFrom(batch.rayStarts);
    for (const std::size_t index : candidates_) {
        const SurfaceBox& box = geometry_.box(index);
        if (!crosses(shaft, box)) {
            continue;
        }
        // The kernel knows neither a mask nor a lamp inside its own fixture.
        const bool isPlain = box.isExact && (box.mask & emitter_.channels) != 0 &&
                             !(box.isOneSided && box.inOwnAxes.contains(box.toOwnAxes * emitter_.position));
        if (!isPlain || boxes_.size() == mostBoxes) {
            boxes_.clear();
            chooseMeshes(shaft);
            return true;
        }
        const Matrix3& axes = box.toOwnAxes;
        const Vec3 origin = axes * batch.origin;
        boxes_.push_back({{toFloats(axes.row(0)), toFloats(axes.row(1)), toFloats(axes.row(2))},
                          toFloats(box.inOwnAxes.min() - origin),
                          toFloats(box.inOwnAxes.max() - origin)});
    }
    return !boxes_.empty();
}

void Shadows::chooseMeshes(const Shaft& shaft)
{
    lamp_ = geometry_.reachOf(emitter_);
    lamp_.meetsMasked = lamp_.meetsMasked && std::ranges::any_of(candidates_, [&](std::size_t index) {
                            const SurfaceBox& box = geometry_.box(index);
                            return (box.mask & maskedOnes(emitter_.channels)) != 0 && crosses(shaft, box);
                        });
}

kernels::Target Shadows::targetAt(const SourcePoint& point, const Batch& batch) const
{
    return sunDistance_ > 0.0 ? kernels::Target{toFloats(point.position * sunDistance_), true}
                              : kernels::Target{toFloats(point.position - batch.origin), false};
}

void Shadows::block(const Batch& batch, const kernels::Target& target, kernels::Lanes& values) const
{
    if (boxes_.empty()) {
        MeshShadow(geometry_.tracer(), lamp_, batch, values).castHard(target, values);
        return;
    }
    const double longestRay =
        Vec3(target.position[0], target.position[1], target.position[2]).norm() + batch.bounds.sizes().norm();
    const auto startShare = static_cast<float>(batch.receivers.lift / (longestRay + 1.0));
    for (const kernels::Box& box : boxes_) {
        kernels::blockByBox(box, target, startShare, batch.receivers, values);
    }
}

void Shadows::castSoftly(const Batch& batch, const SourceSampling& sampling, kernels::Lanes& lux) const
{
    const std::size_t lanes = batch.receivers.paddedCount;
    kernels::Sums whole{};
    kernels::Sums seen{};
    kernels::Lanes active = lux;
    for (int index = 0; index < sampling.count; ++index) {
        if (index == 0 || index == sampling.pilotCount) {
            bool isAnyActive = false;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const bool isSettled = index > 0 && (seen[lane] == 0.0 || seen[lane] == whole[lane]);
                active[lane] = isSettled ? 0.0F : active[lane];
                isAnyActive = isAnyActive || active[lane] > 0.0F;
            }
            if (!isAnyActive) {
                break;
            }
        }
        const Sample sample(sampling.seed, sampling.firstIndex + static_cast<std::uint64_t>(index));
        const SourcePoint point = sourcePointOf(emitter_, sample, 0);
        const kernels::Target target = targetAt(point, batch);
        kernels::Lanes weights;
        kernels::weighSample(target, toFloats(point.facing), batch.receivers, active, weights);
        kernels::accumulate(weights, lanes, 1.0F, whole);
        block(batch, target, weights);
        kernels::accumulate(weights, lanes, 1.0F, seen);
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        lux[lane] *= whole[lane] > 0.0 ? static_cast<float>(seen[lane] / whole[lane]) : 1.0F;
    }
}

void Shadows::castOn(const Batch& batch, const SourceSampling& sampling, kernels::Lanes& lux) const
{
    const bool isHard = sampling.count <= 1 || sourceExtentOf(emitter_) <= 0.0;
    if (isHard && boxes_.empty() && sampling.meshSets > 0 && batch.isFineTile) {
        MeshShadow(geometry_.tracer(), lamp_, batch, lux)
            .castHardAtEdges(targetAt(sourceCentreOf(emitter_), batch), lux);
    } else if (isHard) {
        block(batch, targetAt(sourceCentreOf(emitter_), batch), lux);
    } else if (boxes_.empty() && sampling.meshSets > 0) {
        const std::uint64_t pass = sampling.firstIndex / static_cast<std::uint64_t>(sampling.count);
        MeshShadow(geometry_.tracer(), lamp_, batch, lux)
            .castSoft(emitter_, sunDistance_, sampling.meshSets, pass, lux);
    } else {
        castSoftly(batch, sampling, lux);
    }
}

} // namespace luxbench
