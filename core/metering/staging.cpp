#include "core/metering/staging.h"

#include "core/base/maths.h"
#include "core/scene/geometry/surfaces.h"
#include "core/solver/sight.h"

#include <algorithm>
#include <set>

namespace luxbench {
namespace {

constexpr Degrees overviewAngle(80.0);
/// How many times as much a view must show to replace the one that the user expects.
constexpr double farBetter = 4.0;

Actor standInFloorAt(const WorkPlane& plane)
{
    constexpr double cubeSideCm = 100.0;
    const double sideCm = std::max(8.0 * (plane.to - plane.from).maxCoeff(), 20'000.0);
    Actor floor;
    floor.body = Shape{.isOnChannel1 = true, .isOnChannel2 = true};
    floor.transform.location = plane.centre() - Vec3(0.0, 0.0, cubeSideCm / 2.0);
    floor.transform.scale = {sideCm / cubeSideCm, sideCm / cubeSideCm, 1.0};
    return floor;
}

/// Head height over a spread of its squares.
std::vector<Vec3> subjectsOn(const FloorMap& floor)
{
    constexpr std::size_t count = 8;
    std::vector<Vec3> all;
    for (int y = 0; y < floor.squares.height; ++y) {
        for (int x = 0; x < floor.squares.width; ++x) {
            if (floor.squares.at(x, y) != 0) {
                const Vec2 middle = floor.corner + Vec2(x + 0.5, y + 0.5) * FloorMap::squareCm;
                all.emplace_back(middle.x(), middle.y(), floor.height.value() + headHeightCm);
            }
        }
    }
    std::vector<Vec3> spread;
    for (std::size_t index = 0; index < count && !all.empty(); ++index) {
        spread.push_back(all[(2 * index + 1) * all.size() / (2 * count)]);
    }
    return spread;
}

/// Places to look at: the middle of the work plane, and head height under a few of the lights.
std::vector<Vec3> subjectsOf(const Scene& scene, const LightField& field)
{
    std::vector<Vec3> subjects{viewpointOf(scene)};
    if (const FloorMap* floor = floorUnder(scene.workPlane)) {
        return subjectsOn(*floor);
    }
    const std::size_t stride = field.emitters.size() / 4 + 1;
    for (std::size_t index = stride / 2; index < field.emitters.size(); index += stride) {
        if (const Emitter& emitter = field.emitters[index]; isLocal(emitter.kind)) {
            const std::optional<SurfaceHit> ground = firstHit(field, {emitter.position, -Vec3::UnitZ()});
            const double dropCm = ground ? ground->distance.value() : 0.0;
            subjects.emplace_back(emitter.position -
                                  Vec3::UnitZ() * std::max(dropCm - headHeightCm, dropCm / 4.0));
        }
    }
    return subjects;
}

/// As far back from `subject` as the walls allow, up to `reachCm`.
View viewBackFrom(const Vec3& subject, Degrees yaw, double reachCm, const LightField& field)
{
    const bool isIndoors = firstHit(field, {subject, Vec3::UnitZ()}).has_value();
    const Vec3 back = -forwardOf({Degrees(isIndoors ? 0.0 : -22.0), yaw});
    const std::optional<SurfaceHit> wall = firstHit(field, {subject, back});
    const double distanceCm = wall ? std::min(0.9 * wall->distance.value(), reachCm) : reachCm;
    return {subject + back * distanceCm, {Degrees(isIndoors ? -6.0 : -28.0), yaw}, overviewAngle};
}

/// Lit surfaces count, and more the further off they are, so that no near wall fills the view. So does the
/// number of different things, so that no bare ground does.
double interestOf(const View& view, double reachCm, const LightField& field)
{
    constexpr int columns = 10;
    constexpr int rows = 6;
    const Perspective perspective(view);
    std::vector<Ray> rays;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            rays.push_back(
                {view.location, perspective.directionThrough((column + 0.5) / columns, (row + 0.5) / rows)});
        }
    }
    double interest = 0.0;
    std::set<std::pair<ActorId, bool>> things;
    for (const Sight& sight : lookAlong(field, rays, 0, {.effort = 0.1}).value_or(std::vector<Sight>())) {
        if (sight.hit && sight.hit->distance.value() < 10.0 * reachCm) {
            const bool isGround = sight.hit->normal.z() > 0.7;
            things.emplace(sight.hit->actor, isGround);
            interest += (sight.luminance.maxCoeff() > 0.0 ? 1.0 : 0.1) * (isGround ? 0.3 : 1.0) *
                        std::sqrt(saturate(sight.hit->distance.value() / reachCm));
        }
    }
    return interest * std::sqrt(static_cast<double>(things.size()));
}

struct RatedView {
    View view;
    double interest = -1.0;
};

double reachOver(const WorkPlane& plane)
{
    return std::max(0.6 * (plane.to - plane.from).norm(), 500.0);
}

RatedView bestViewOf(const std::vector<Vec3>& subjects, double reachCm, const LightField& field,
                     double aspectRatio)
{
    RatedView best;
    for (const Vec3& subject : subjects) {
        // The first is the way that the plan is drawn, and another must be clearly better.
        for (const double yaw : {-70.0, -35.0, 0.0, 35.0, 90.0, 145.0, 180.0, -145.0}) {
            View view = viewBackFrom(subject, Degrees(yaw), reachCm, field);
            view.aspectRatio = aspectRatio;
            if (const double interest = interestOf(view, reachCm, field); interest > 1.1 * best.interest) {
                best = {view, interest};
            }
        }
    }
    return best;
}

/// The work plane's storey, unless it shows next to nothing, as the hollow of a platform does.
View overviewOfAnyStorey(const Scene& scene, const LightField& field, double aspectRatio)
{
    const double reachCm = reachOver(scene.workPlane);
    RatedView best = bestViewOf(subjectsOf(scene, field), reachCm, field, aspectRatio);
    best.interest *= farBetter;
    for (const Storey& storey : scene.level ? scene.level->storeys : std::vector<Storey>()) {
        if (storey.plane.floor) {
            const RatedView other = bestViewOf(subjectsOn(*storey.plane.floor), reachCm, field, aspectRatio);
            best = other.interest > best.interest ? other : best;
        }
    }
    return best.view;
}

} // namespace

Stage stageOf(Scene scene)
{
    const bool isBare = !hasSurfaces(scene);
    if (isBare) {
        scene.add(standInFloorAt(scene.workPlane));
    }
    return {std::move(scene), isBare};
}

Message coverageOfPicture(const Stage& stage, const LightField& field)
{
    const Message seen =
        stage.hasStandInFloor
            ? translatable("core", "%1; no shapes, so a grey floor stands in").arg(coverageOf(field))
            : coverageOf(field);
    // The field does not follow edits of the volumes.
    const Message names =
        namesAffecting(unevaluatedIn(stage.scene), std::array{Affects::Exposure, Affects::Picture});
    return names.isEmpty() ? seen : translatable("core", "%1; not in the picture: %2").arg(seen).arg(names);
}

const Actor* mainCameraOf(const Scene& scene)
{
    const bool hasStart = scene.level && scene.level->start;
    const auto found = std::ranges::find_if(scene.actors, [hasStart](const Actor& actor) {
        return actor.camera() != nullptr && actor.camera()->kind != CameraKind::SceneCapture &&
               (!actor.origin ||
                (!hasStart && (actor.origin->componentName.empty() || actor.origin->actorName.empty())));
    });
    return found == scene.actors.end() ? nullptr : &*found;
}

View openingViewOf(const Scene& scene, const LightField& field, double aspectRatio)
{
    const std::optional<Transform> start = scene.level ? scene.level->start : std::nullopt;
    if (!start) {
        return overviewOfAnyStorey(scene, field, aspectRatio);
    }
    // The player's own way, unless that is straight at a wall or at nothing.
    constexpr double reachCm = 1500.0;
    View best;
    double mostInterest = -1.0;
    for (const double turn : {0.0, 180.0, 90.0, -90.0}) {
        const View view{start->location,
                        {Degrees(-4.0), start->rotation.yaw + Degrees(turn)},
                        Degrees(90.0),
                        aspectRatio};
        if (const double interest = interestOf(view, reachCm, field); interest > 1.6 * mostInterest) {
            best = view;
            mostInterest = interest;
        }
    }
    // A start can be shut in a pod, or out in the void.
    const View overview = overviewOf(scene, field, aspectRatio);
    return interestOf(overview, reachCm, field) > farBetter * mostInterest ? overview : best;
}

View overviewOf(const Scene& scene, const LightField& field, double aspectRatio)
{
    return bestViewOf(subjectsOf(scene, field), reachOver(scene.workPlane), field, aspectRatio).view;
}

} // namespace luxbench
