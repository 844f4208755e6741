#include "core/review/survey.h"

#include "core/exposure/camera_meter.h"
#include "core/exposure/view_metering.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/geometry/light_bounds.h"
#include "core/scene/lighting.h"
#include "core/scene/scene_lighting.h"
#include "core/solver/beam.h"
#include "core/solver/sight.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

bool actsSomewhere(const Actor& actor)
{
    const Volume& volume = *actor.volume();
    return volume.isEnabled && volume.blendWeight > Fraction(0.0) &&
           (volume.isUnbound || !reachOf(actor).isEmpty());
}

std::vector<const Actor*> holdersOf(const Scene& scene)
{
    std::vector<const Actor*> holders = volumesInBlendOrder(scene);
    std::erase_if(holders, [](const Actor* volume) { return !actsSomewhere(*volume); });
    for (const Actor& actor : scene.actors) {
        if (actor.camera() != nullptr) {
            holders.push_back(&actor);
        }
    }
    return holders;
}

/// What acts at the volume's middle; or, where another volume hides it there, nearer to a corner.
ExposureLayers layersInside(const Actor& volume, const ExposureStack& stack)
{
    const Brush brush = transformed(*volume.volume()->brush, volume.transform);
    const Eigen::AlignedBox3d bounds = boundsOf(brush);
    std::vector<Vec3> trials{bounds.center()};
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 outer = bounds.corner(static_cast<Eigen::AlignedBox3d::CornerType>(corner));
        trials.emplace_back(0.2 * bounds.center() + 0.8 * outer);
    }
    std::optional<ExposureLayers> best;
    for (const Vec3& point : trials) {
        if (distanceTo(brush, point) == Centimetres()) {
            ExposureLayers layers = stack.layersAt(point);
            if (layers.back().source.volume == volume.id) {
                return layers;
            }
            if (!best) {
                best = std::move(layers);
            }
        }
    }
    return best ? *best : stack.layersAt(brush.polygons.front().front());
}

ExposureView viewWith(const Actor* actor, ExposureLayers layers, const Scene& scene)
{
    const EffectiveExposure exposure = blended(layers, scene.project);
    return {actor, std::move(layers), exposure};
}

std::vector<ExposureView> viewsOf(const LevelSurvey& survey)
{
    std::vector<ExposureView> views{viewWith(nullptr, survey.stack.layersOutside(), survey.scene)};
    for (const Actor* holder : survey.holders) {
        if (holder->camera() != nullptr) {
            views.push_back(viewWith(holder, survey.stack.layersThrough(*holder), survey.scene));
        } else if (!holder->volume()->isUnbound) {
            views.push_back(viewWith(holder, layersInside(*holder, survey.stack), survey.scene));
        }
    }
    return views;
}

void findThrow(SurveyedLight& light, const LightField& field, const Scene& scene)
{
    const Emitter& emitter = light.emitter;
    if (emitter.kind != LightKind::Point) {
        light.throwDirection = emitter.axes.col(0);
    }
    if (field.geometry) {
        if (const std::optional<SurfaceHit> hit = firstHit(field, {emitter.position, light.throwDirection})) {
            light.throwDistance = hit->distance;
            light.surface = scene.find(hit->actor);
            light.surfaceLabel = findLabel(scene, hit->actor);
        }
    } else if (emitter.position.z() > scene.workPlane.height.value()) {
        light.throwDistance = throwTo(emitter, scene.workPlane.height);
    }
}

std::vector<SurveyedLight> surveyLights(const Scene& scene, const LightField& field)
{
    const SceneLighting lighting(scene);
    std::vector<SurveyedLight> lights;
    for (const Actor& actor : scene.actors) {
        if (std::optional<Emitter> emitter = isLitUp(actor) ? lighting.emitterFor(actor) : std::nullopt) {
            lights.push_back({&actor, std::move(*emitter)});
            if (actor.isLocalLight()) {
                findThrow(lights.back(), field, scene);
            }
        }
    }
    return lights;
}

/// A grey card for each part of the floor that has an exposure of its own.
void meterFloor(LevelSurvey& survey)
{
    struct Part {
        double luxSum = 0.0;
        double cells = 0.0;
    };
    std::map<const ExposureView*, Part> parts;
    const Grid& grid = survey.floor.grid;
    const FloorMap* floor = floorUnder(survey.scene.workPlane);
    int counted = 0;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (floor != nullptr && !floor->holds(grid.pointAt(column, row).head<2>())) {
                continue;
            }
            ++counted;
            const ExposureView* view = &survey.views.front();
            for (const ExposureLayer& layer :
                 survey.stack.layersAt(grid.pointAt(column, row) + Vec3(0.0, 0.0, headHeightCm))) {
                const Actor* actor = survey.scene.find(layer.source.volume);
                if (actor != nullptr && !actor->volume()->isUnbound &&
                    layer.overrides != ExposureOverrides() &&
                    layer.weight >= actor->volume()->blendWeight / 2.0) {
                    view = &survey.viewOf(*actor);
                }
            }
            parts[view].luxSum += survey.floor.at(column, row);
            ++parts[view].cells;
        }
    }
    for (const auto& [view, part] : parts) {
        // A sliver outside the volumes is only the margin of the work plane.
        const bool isSliver = view->actor == nullptr && part.cells < 0.1 * counted;
        if (const Lux mean(part.luxSum / part.cells); mean > Lux() && !isSliver) {
            survey.metered.push_back({*view, matteLuminance(mean, middleGrey), mean});
        }
    }
}

void meterCameras(LevelSurvey& survey, const LightField& field, const std::stop_token& stop)
{
    std::optional<CameraMeter> meter;
    for (const ExposureView& view : survey.views) {
        if (view.actor == nullptr || view.actor->camera() == nullptr ||
            view.actor->kind() == ActorKind::SceneCapture || survey.lights.empty()) {
            continue;
        }
        if (!meter) {
            meter.emplace(survey.scene, field);
        }
        // A rule judges the histogram's range, so that must not hide what lies beyond it.
        const Shot shot{viewThrough(*view.actor), withWideHistogram(view.exposure.settings)};
        if (const std::optional<Nits> luminance = meter->averageOf(shot, stop)) {
            survey.metered.push_back({view, *luminance, std::nullopt});
        }
    }
}

Grid floorGridOf(const WorkPlane& plane)
{
    constexpr int mostCellsASide = 128;
    Grid grid = gridOf(plane);
    const int merged = (std::max(grid.columns, grid.rows) - 1) / mostCellsASide + 1;
    grid.columns = (grid.columns - 1) / merged + 1;
    grid.rows = (grid.rows - 1) / merged + 1;
    return grid;
}

} // namespace

const ExposureView& LevelSurvey::viewOf(const Actor& holder) const
{
    const auto found = std::ranges::find(views, &holder, &ExposureView::actor);
    return found == views.end() ? views.front() : *found;
}

std::optional<LevelSurvey> surveyOf(const Scene& scene, const std::stop_token& stop)
{
    const LightField field = lightFieldOf(scene);
    std::optional<LuxMap> floor =
        solveGrid(field, floorGridOf(scene.workPlane), {.stop = stop, .effort = 0.25});
    if (!floor) {
        return std::nullopt;
    }
    LevelSurvey survey{.scene = scene,
                       .stack = ExposureStack(scene),
                       .holders = holdersOf(scene),
                       .lights = surveyLights(scene, field),
                       .floor = std::move(*floor),
                       .coverage = coverageOf(field),
                       .missesLight = field.leftOutCount > 0};
    survey.views = viewsOf(survey);
    meterCameras(survey, field, stop);
    if (survey.metered.empty()) {
        meterFloor(survey);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(survey));
}

Message placeOf(const ExposureView& view)
{
    if (view.actor == nullptr) {
        return translatable("core", "Outside any bounded volume");
    }
    return (view.actor->camera() != nullptr ? translatable("core", "Through %1")
                                            : translatable("core", "In %1"))
        .arg(view.actor->label);
}

} // namespace luxbench
