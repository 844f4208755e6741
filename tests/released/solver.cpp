// What core/solver declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/solver/beam.h"
#include "core/solver/contours.h"
#include "core/solver/direct/batch.h"
#include "core/solver/direct/direct_light.h"
#include "core/solver/direct/shadows.h"
#include "core/solver/direct/unshadowed.h"
#include "core/solver/gather/gather.h"
#include "core/solver/gather/grid_plan.h"
#include "core/solver/gather/light_picker.h"
#include "core/solver/gather/path_tracer.h"
#include "core/solver/gather/photons.h"
#include "core/solver/gather/smoothing.h"
#include "core/solver/grid.h"
#include "core/solver/kernels/kernels.h"
#include "core/solver/light_field.h"
#include "core/solver/live_map.h"
#include "core/solver/parallel.h"
#include "core/solver/progressive_solver.h"
#include "core/solver/rays/clusters.h"
#include "core/solver/rays/embree.h"
#include "core/solver/rays/ray_tracer.h"
#include "core/solver/rays/sampling.h"
#include "core/solver/rays/scene_geometry.h"
#include "core/solver/sight.h"
#include "core/solver/solve.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void solverPromises()
{
    // core/solver/beam.h
    function<Lux(const Emitter&, Centimetres)>(onAxis);
    function<std::optional<Lux>(const Emitter&, Centimetres)>(idealOnAxis);
    function<Lux(const Emitter&, Centimetres, Centimetres)>(acrossBeam);
    function<Centimetres(const Emitter&, Centimetres, Fraction)>(poolWidth);
    function<Fraction(const Emitter&, Centimetres)>(keptAt);
    function<std::optional<Centimetres>(const Emitter&, Centimetres)>(throwTo);

    // core/solver/contours.h
    AGGREGATE(Contour, FIELD(level, Lux), FIELD(segments, std::vector<std::pair<Vec3, Vec3>>));
    function<std::vector<Lux>(Lux, Lux)>(roundLevels);
    function<Contour(const LuxMap&, Lux)>(contourOf);

    // core/solver/direct/batch.h
    constant<unsigned int>(meterChannels);
    AGGREGATE(Batch, FIELD(receivers, kernels::Receivers), FIELD(count, std::size_t), FIELD(origin, Vec3),
              FIELD(bounds, Box3), FIELD(rayStarts, Box3), FIELD(channels, unsigned int));
    AGGREGATE(Tile, FIELD(firstColumn, int), FIELD(firstRow, int), FIELD(columns, int), FIELD(rows, int));
    method<std::vector<Tile>(int) const>(&Tile::splitInto);
    constant<int>(batchSide);
    function<Tile(const Grid&)>(wholeOf);
    function<Box3(const Grid&, const Tile&)>(boundsOf);
    function<std::vector<Indices>(std::span<const Probe>, Indices)>(batchMembersOf);
    function<void(Batch&, const Grid&, const Tile&, const SceneGeometry*)>(fillBatch);
    function<void(Batch&, std::span<const Probe>, const Indices&, const SceneGeometry*)>(fillBatch);

    // core/solver/direct/direct_light.h
    function<bool(const Emitter&, unsigned int)>(isOnChannels);
    function<bool(const LightField&, const Emitter&)>(isShadowed);
    function<bool(const LightField&, const Emitter&)>(isHiddenSky);
    function<SourceSampling(double)>(samplingForGrids);
    function<SourceSampling(double)>(samplingForProbes);
    function<Indices(const LightField&, std::span<const Emitter>, const Box3&)>(emittersReaching);
    AGGREGATE(BatchLight, FIELD(light, UnshadowedLight&), FIELD(shadows, const Shadows*),
              FIELD(batch, const Batch&), FIELD(sampling, const SourceSampling&));
    method<kernels::Lanes() const>(&BatchLight::lux);
    method<void(kernels::Sums&, float) const>(&BatchLight::addTo);
    static_assert(std::same_as<TakeLux, std::function<void(std::size_t, std::size_t, const BatchLight&)>>);
    function<void(const LightField&, std::span<const Emitter>, const Indices&, std::span<const Batch>,
                  const SourceSampling&, const TakeLux&, const std::stop_token&)>(shineOn);
    CALLABLE_WITH(shineOn, const LightField&, std::span<const Emitter>, const Indices&,
                  std::span<const Batch>, const SourceSampling&, const TakeLux&);
    function<std::vector<Tile>(const Grid&)>(blocksOf);
    AGGREGATE(LitTile, FIELD(tile, Tile), FIELD(lux, kernels::Sums));
    function<std::vector<LitTile>(const LightField&, std::span<const Emitter>, std::size_t, const Grid&,
                                  const Tile&, const SolveOptions&)>(lightBlock);
    function<std::optional<LuxMap>(const LightField&, const Grid&, const SolveOptions&)>(solveDirect);
    static_assert(std::same_as<TakeProbeLux, std::function<void(std::size_t, std::size_t, double)>>);
    function<void(const LightField&, std::span<const Probe>, const SolveOptions&, const TakeProbeLux&)>(
        solveDirect);
    function<Lux(const LightField&, const Emitter&, const Probe&)>(shadowedIlluminance);

    // core/solver/direct/shadows.h
    AGGREGATE(SourceSampling, FIELD(count, int), FIELD(pilotCount, int), FIELD(seed, std::uint64_t),
              FIELD(firstIndex, std::uint64_t));
    constructor<Shadows, const SceneGeometry&, const Emitter&, const Box3&, const Indices&>();
    method<bool(const Batch&)>(&Shadows::fallOn);
    method<void(const Batch&, const SourceSampling&, kernels::Lanes&) const>(&Shadows::castOn);

    // core/solver/direct/unshadowed.h
    function<bool(const Emitter&, const Box3&)>(canReach);
    function<bool(const Emitter&, const Box3&)>(reachesAllOf);
    constructor<UnshadowedLight, const Emitter&>();
    method<void(const Batch&, kernels::Lanes&)>(&UnshadowedLight::shineOn);
    method<void(const Batch&, float, kernels::Sums&)>(&UnshadowedLight::addTo);

    // core/solver/gather/gather.h
    static_assert(std::same_as<TakeGathered, std::function<void(std::size_t, const Eigen::VectorXd&)>>);
    function<void(const LightField&, std::span<const Probe>, std::span<const double>, const SolveOptions&,
                  const TakeGathered&)>(gatherAt);
    function<std::optional<LuxMap>(const LightField&, LuxMap, const SolveOptions&)>(withGatheredLight);
    function<LuxMap(const LightField&, LuxMap)>(withRoughGatheredLight);

    // core/solver/gather/grid_plan.h
    function<Estimate(PathTracer&, const Probe&, std::uint64_t, std::uint64_t, std::uint64_t,
                      std::vector<double>*)>(estimateAt);
    CALLABLE_WITH(estimateAt, PathTracer&, const Probe&, std::uint64_t, std::uint64_t, std::uint64_t);
    AGGREGATE(GridPlan, FIELD(pathsPerCell, double), FIELD(radiusInCells, Vec2));
    function<GridPlan(const PathLights&, const LuxMap&, double)>(planFor);

    // core/solver/gather/light_picker.h
    AGGREGATE(Pick, FIELD(emitter, std::size_t), FIELD(chance, double));
    constructor<LightPicker, std::span<const Emitter>>();
    method<std::optional<Pick>(const Vec3&, const Vec3&, double) const>(&LightPicker::pick);
    function<double(const Emitter&)>(roughCandelasOf);

    // core/solver/gather/path_tracer.h
    AGGREGATE(Deposit, FIELD(emitter, std::size_t), FIELD(lux, double));
    constructor<PathLights, const LightField&>();
    static_assert(std::same_as<decltype(PathLights::field), const LightField&>);
    member<LightPicker>(&PathLights::local);
    member<Indices>(&PathLights::distant);
    member<Indices>(&PathLights::hiddenSkies);
    constructor<PathTracer, const PathLights&, const Vec3&>();
    method<std::span<const Deposit>(const Probe&, const Sample&)>(&PathTracer::trace);
    method<std::optional<double>() const>(&PathTracer::firstDistance);
    function<double(std::span<const Deposit>)>(totalOf);
    function<Nits(const Emitter&, const Vec3&)>(skyLuminance);

    // core/solver/gather/photons.h
    AGGREGATE(Photon, FIELD(emitter, std::size_t), FIELD(point, Vec3), FIELD(normal, Vec3),
              FIELD(reflectedLux, double), FIELD(densityPerSquareCm, double));
    constructor<PhotonSource, const LightField&, const Vec3&>();
    constant<std::size_t>(PhotonSource::dimensions);
    method<std::optional<Photon>(const Sample&, std::size_t) const>(&PhotonSource::shoot);
    method<double(std::size_t, const Vec3&, const Vec3&, const Vec3&) const>(
        &PhotonSource::densityPerSquareCm);
    function<std::size_t(const std::vector<double>&, double)>(indexAtShare);

    // core/solver/gather/smoothing.h
    AGGREGATE(Estimate, FIELD(lux, double), FIELD(variance, double));
    function<std::vector<Estimate>(std::span<const Estimate>, double)>(smoothed);

    // core/solver/grid.h
    constant<std::size_t>(mostGridCells);
    AGGREGATE(Grid, FIELD(corner, Vec3), FIELD(across, Vec3), FIELD(along, Vec3), FIELD(columns, int),
              FIELD(rows, int), FIELD(normal, Vec3));
    static_assert(std::equality_comparable<Grid>);
    method<std::size_t() const>(&Grid::cellCount);
    method<std::size_t(int, int) const>(&Grid::indexOf);
    method<Vec3(double, double) const>(&Grid::pointAt);
    function<Grid(const Vec2&, const Vec2&, Centimetres, int, int)>(levelGrid);
    function<Grid(const WorkPlane&)>(gridOf);
    AGGREGATE(LuxMap, FIELD(grid, Grid), FIELD(lux, std::vector<double>));
    method<double(int, int) const>(&LuxMap::at);
    AGGREGATE(LuxStatistics, FIELD(mean, Lux), FIELD(least, Lux), FIELD(most, Lux));
    method<double() const>(&LuxStatistics::uniformity);
    function<LuxStatistics(std::span<const double>)>(statisticsOf);

    // core/solver/kernels/kernels.h
    constant<std::size_t>(kernels::batchSize);
    constant<std::size_t>(kernels::widestVector);
    static_assert(std::same_as<kernels::Float3, std::array<float, 3>>);
    static_assert(std::same_as<kernels::Float3x3, std::array<kernels::Float3, 3>>);
    static_assert(std::derived_from<kernels::Lanes, std::array<float, kernels::batchSize>>);
    constructor<kernels::Lanes>();
    static_assert(std::derived_from<kernels::Sums, std::array<double, kernels::batchSize>>);
    constructor<kernels::Sums>();
    AGGREGATE(kernels::Receivers, FIELD(point, std::array<kernels::Lanes, 3>),
              FIELD(normal, std::array<kernels::Lanes, 3>), FIELD(paddedCount, std::size_t),
              FIELD(isLevel, bool), FIELD(lift, float));
    ENUMERATORS(kernels::Form, Point, LevelPoint, Capsule, Rect, Sun, Sky);
    AGGREGATE(kernels::Source, FIELD(form, kernels::Form), FIELD(position, kernels::Float3),
              FIELD(axes, kernels::Float3x3), FIELD(strength, float), FIELD(inverseRadiusSquared, float),
              FIELD(hasCone, bool), FIELD(outerVersine, float), FIELD(inverseConeSpan, float),
              FIELD(exponent, float), FIELD(sourceRadius, float), FIELD(halfLength, float),
              FIELD(halfWidth, float), FIELD(halfHeight, float), FIELD(doorDepth, float),
              FIELD(doorSlope, float), FIELD(skySlope, float));
    function<void(const kernels::Source&, const kernels::Receivers&, kernels::Lanes&)>(kernels::shine);
    function<void(const kernels::Source&, const kernels::Receivers&, float, kernels::Sums&)>(
        kernels::addShine);
    function<void(const kernels::Source&, const kernels::Receivers&, kernels::Lanes&, kernels::Lanes&)>(
        kernels::profileAngles);
    function<void(const kernels::Lanes&, std::size_t, float, kernels::Sums&)>(kernels::accumulate);
    AGGREGATE(kernels::Target, FIELD(position, kernels::Float3), FIELD(isOffset, bool));
    AGGREGATE(kernels::Box, FIELD(axes, kernels::Float3x3), FIELD(low, kernels::Float3),
              FIELD(high, kernels::Float3));
    constant<float>(kernels::rayEndMargin);
    function<void(const kernels::Box&, const kernels::Target&, float, const kernels::Receivers&,
                  kernels::Lanes&)>(kernels::blockByBox);
    function<void(const kernels::Target&, const kernels::Float3&, const kernels::Receivers&,
                  const kernels::Lanes&, kernels::Lanes&)>(kernels::weighSample);
    constant<std::size_t>(kernels::lightGroupSize);
    AGGREGATE(kernels::LightGroup, FIELD(position, std::array<kernels::LightGroup::Row, 3>),
              FIELD(axis, std::array<kernels::LightGroup::Row, 3>), FIELD(strength, kernels::LightGroup::Row),
              FIELD(inverseRadiusSquared, kernels::LightGroup::Row),
              FIELD(cosOuter, kernels::LightGroup::Row), FIELD(inverseConeSpan, kernels::LightGroup::Row),
              FIELD(sourceExtent, kernels::LightGroup::Row),
              FIELD(softeningSquared, kernels::LightGroup::Row), FIELD(count, std::size_t));
    static_assert(std::same_as<kernels::LightGroup::Row, std::array<float, kernels::lightGroupSize>>);
    function<float(const kernels::LightGroup&, const kernels::Float3&, const kernels::Float3&,
                   kernels::LightGroup::Row&)>(kernels::guessLux);

    // core/solver/light_field.h
    AGGREGATE(LightField, FIELD(emitters, std::vector<Emitter>), FIELD(leftOutCount, std::size_t),
              FIELD(nonPhysicalCount, std::size_t), FIELD(geometry, std::shared_ptr<const SceneGeometry>),
              FIELD(hasShadows, bool), FIELD(hasBounce, bool), FIELD(formlessCount, std::size_t));
    function<LightField(const Scene&)>(lightFieldOf);
    function<std::optional<std::vector<const Actor*>>(const Scene&, const Scene&)>(actorsRelit);
    function<bool(const Scene&, const Scene&)>(haveSameLights);
    function<bool(const LightField&)>(needsSampling);
    function<Lux(const LightField&, const Vec3&, const Vec3&)>(illuminance);
    function<Lux(const LightField&, std::size_t, const Vec3&, const Vec3&)>(directIlluminance);
    function<Message(const LightField&)>(coverageOf);

    // core/solver/live_map.h
    constructor<LiveField>();
    method<void(std::shared_ptr<const Scene>)>(&LiveField::update);
    method<const std::shared_ptr<const LightField>&() const>(&LiveField::field);
    constructor<LiveMap, double>();
    constructor<LiveMap>();
    method<bool(std::shared_ptr<const LightField>, const Grid&, SolveOptions)>(&LiveMap::update);
    METHOD_CALLABLE_WITH(LiveMap, update, std::shared_ptr<const LightField>, const Grid&);
    method<bool(const LightField&, const Grid&) const>(&LiveMap::canFollow);
    method<const LuxMap&() const>(&LiveMap::direct);
    method<std::size_t() const>(&LiveMap::solvedCount);

    // core/solver/parallel.h
    function<void(std::size_t, int, const std::function<void(std::size_t)>&)>(forEachIndex);

    // core/solver/progressive_solver.h
    constructor<ProgressiveSolver>();
    static_assert(std::same_as<ProgressiveSolver::TakePass,
                               std::function<void(const std::shared_ptr<const LightField>&, LuxMap, bool)>>);
    method<void(std::shared_ptr<const Scene>, const Grid&, const std::stop_token&,
                const ProgressiveSolver::TakePass&)>(&ProgressiveSolver::solve);

    // core/solver/rays/clusters.h
    static_assert(std::same_as<Indices, std::vector<std::size_t>>);
    function<std::vector<Indices>(Indices, const std::function<Vec3(std::size_t)>&, std::size_t,
                                  Centimetres)>(clustersOf);

    // core/solver/rays/embree.h
    function<RTCIntersectContext()>(embree::newContext);
    function<void(RTCScene, RTCRayHit&)>(embree::intersect);
    function<void(RTCScene, RTCRay&)>(embree::occlude);
    function<void(RTCScene, const int*, RTCRay8&)>(embree::occludeCoherent);

    // core/solver/rays/ray_tracer.h
    static_assert(std::same_as<Box3, Eigen::AlignedBox3d>);
    constant<unsigned int>(shadowCasters);
    constant<unsigned int>(everySurface);
    function<unsigned int(const Surface&)>(rayMaskOf);
    function<Eigen::Affine3d(const Surface&)>(placementOf);
    function<kernels::Float3(const Vec3&)>(toFloats);
    AGGREGATE(RayHit, FIELD(surface, std::size_t), FIELD(distance, double), FIELD(normal, Vec3));
    constructor<RayTracer, std::span<const Surface>, const Vec3&>();
    method<std::optional<RayHit>(const Vec3&, const Vec3&, unsigned int, double, double) const>(
        &RayTracer::firstHit);
    method<bool(const Vec3&, const Vec3&, unsigned int, double, double) const>(&RayTracer::isBlocked);
    method<void(const kernels::Receivers&, const Vec3&, const kernels::Target&, unsigned int, kernels::Lanes&)
               const>(&RayTracer::block);

    // core/solver/rays/sampling.h
    function<std::uint64_t(std::uint64_t)>(scrambled);
    constructor<Sample, std::uint64_t, std::uint64_t>();
    method<double(std::size_t) const>(&Sample::at);
    method<Vec2(std::size_t) const>(&Sample::pairAt);
    function<Vec3(const Vec3&, double, double)>(directionAbout);
    function<Vec3(const Vec3&, const Vec2&)>(cosineDirection);
    AGGREGATE(SourcePoint, FIELD(position, Vec3), FIELD(facing, Vec3));
    function<double(const Emitter&)>(sourceExtentOf);
    function<SourcePoint(const Emitter&)>(sourceCentreOf);
    function<SourcePoint(const Emitter&, const Sample&, std::size_t)>(sourcePointOf);

    // core/solver/rays/scene_geometry.h
    AGGREGATE(SurfaceBox, FIELD(inWorld, Box3), FIELD(toOwnAxes, Matrix3), FIELD(inOwnAxes, Box3),
              FIELD(mask, unsigned int), FIELD(isExact, bool));
    AGGREGATE(EmissiveTriangle, FIELD(corner, Vec3), FIELD(side, Vec3), FIELD(otherSide, Vec3),
              FIELD(nits, double));
    function<std::shared_ptr<const SceneGeometry>(std::vector<Surface>)>(SceneGeometry::of);
    constructor<SceneGeometry, std::vector<Surface>>();
    method<const std::vector<Surface>&() const>(&SceneGeometry::surfaces);
    method<const std::vector<SurfaceBox>&() const>(&SceneGeometry::boxes);
    method<const Box3&() const>(&SceneGeometry::bounds);
    method<bool() const>(&SceneGeometry::castsShadows);
    method<bool() const>(&SceneGeometry::hasMeshes);
    method<const std::vector<EmissiveTriangle>&() const>(&SceneGeometry::emissiveTriangles);
    method<const std::vector<double>&() const>(&SceneGeometry::emissiveSums);
    method<const RayTracer&() const>(&SceneGeometry::tracer);
    method<double(const Vec3&) const>(&SceneGeometry::liftAt);
    method<Vec3(const Vec3&, const Vec3&) const>(&SceneGeometry::startFor);

    // core/solver/sight.h
    AGGREGATE(Ray, FIELD(origin, Vec3), FIELD(direction, Vec3));
    AGGREGATE(SurfaceHit, FIELD(actor, ActorId), FIELD(distance, Centimetres), FIELD(point, Vec3),
              FIELD(normal, Vec3), FIELD(albedo, double));
    function<std::optional<SurfaceHit>(const LightField&, const Ray&)>(firstHit);
    AGGREGATE(Sight, FIELD(luminance, Rgb), FIELD(hit, std::optional<SurfaceHit>), FIELD(gathered, Rgb));
    function<std::optional<std::vector<Sight>>(const LightField&, std::span<const Ray>, int,
                                               const SolveOptions&)>(lookAlong);
    CALLABLE_WITH(lookAlong, const LightField&, std::span<const Ray>);

    // core/solver/solve.h
    AGGREGATE(SolveOptions, FIELD(threads, int), FIELD(stop, std::stop_token), FIELD(effort, double));
    function<std::optional<LuxMap>(const LightField&, const Grid&, const SolveOptions&)>(solveGrid);
    CALLABLE_WITH(solveGrid, const LightField&, const Grid&);
    function<std::vector<double>(const LightField&, std::span<const Probe>, int)>(solveProbes);
    CALLABLE_WITH(solveProbes, const LightField&, std::span<const Probe>);
    AGGREGATE(Contributions,
              FIELD(fromEmitters, Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>),
              FIELD(fromSurfaces, Eigen::VectorXd));
    method<Eigen::VectorXd() const>(&Contributions::totals);
    function<std::optional<Contributions>(const LightField&, std::span<const Probe>, const SolveOptions&)>(
        solveContributions);
    CALLABLE_WITH(solveContributions, const LightField&, std::span<const Probe>);
    function<Grid(const Grid&, double)>(coarsened);
    function<Grid(const Grid&, const LightField&)>(previewOf);
}

} // namespace luxbench::test::released
