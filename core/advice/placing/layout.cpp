#include "core/advice/placing/layout.h"

#include "core/advice/placing/lamps.h"
#include "core/advice/radii/radius_advice.h"
#include "core/engine/units.h"
#include "core/scene/edits/edits.h"
#include "core/scene/lighting.h"
#include "core/solver/beam.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace luxbench {
namespace {

struct Pattern {
    int count;
    int columns;
    auto operator<=>(const Pattern&) const = default;
};

/// By rising count, those whose patches are nearly square; or every way to lay out a given count.
std::set<Pattern> patternsFor(const LayoutRequest& request)
{
    constexpr double leastSpacingCm = 50.0;
    const Vec2 size(request.area.across.norm(), request.area.along.norm());
    std::set<Pattern> patterns;
    for (int columns = 1; columns <= mostLayoutLamps; ++columns) {
        for (int rows = 1; columns * rows <= mostLayoutLamps; ++rows) {
            const Vec2 spacing = size.cwiseQuotient(Vec2(columns, rows));
            const bool isSquare = std::abs(rows - size.y() / spacing.x()) < 1.0 ||
                                  std::abs(columns - size.x() / spacing.y()) < 1.0;
            const bool isRoomy = spacing.maxCoeff() >= leastSpacingCm || columns * rows == 1;
            if (request.count ? columns * rows == *request.count : isSquare && isRoomy) {
                patterns.insert({columns * rows, columns});
            }
        }
    }
    return patterns;
}

std::vector<Transform> placesOf(const LayoutRequest& request, const Arrangement& arrangement)
{
    const Grid& area = request.area;
    Transform place = request.fixture.transform;
    if (arrangement.light.kind != LightKind::Point) {
        place.rotation = aimedAlong(place.rotation, -area.normal);
    }
    std::vector<Transform> places;
    for (int row = 0; row < arrangement.rows; ++row) {
        for (int column = 0; column < arrangement.columns; ++column) {
            const Vec2 offset =
                arrangement.spacingCm.array() * (Vec2(column, row).array() + arrangement.edgeGap);
            place.location = area.corner + area.across.normalized() * offset.x() +
                             area.along.normalized() * offset.y() + area.normal * request.height.value();
            places.push_back(place);
        }
    }
    return places;
}

/// The scene's surfaces without its lights, to try lamps in.
class Trials {
public:
    Trials(const Scene& scene, const LayoutRequest& request, const SolveOptions& options)
        : project_(scene.project), request_(request), options_(options), field_(lightFieldOf(scene))
    {
        field_.emitters.clear();
        glow_ = solveGrid(field_, request.area, options).value_or(LuxMap()).lux;
    }

    /// Empty if it was stopped. In the dark, the light is left as bright as it was.
    std::optional<Arrangement> tryPattern(Pattern pattern, double edgeGap)
    {
        Arrangement tried{
            .columns = pattern.columns, .rows = pattern.count / pattern.columns, .edgeGap = edgeGap};
        const Vec2 size(request_.area.across.norm(), request_.area.along.norm());
        tried.spacingCm = size.array() / (Vec2(tried.columns, tried.rows).array() - 1.0 + 2.0 * edgeGap);
        Actor lamp = request_.fixture;
        if (!request_.keepsRadius) {
            const Centimetres farCorner(
                std::hypot(tried.spacingCm.cwiseMin(size).norm() / 2.0, request_.height.value()));
            const Emitter emitter = makeEmitter(*lamp.light(), {}, *project_.engine);
            lamp.light()->attenuationRadius =
                radiusToLightSubject(emitter, farCorner, defaultKeptShare).radius.value_or(farCorner);
        }
        tried.light = *lamp.light();
        field_.emitters.clear();
        for (const Transform& place : placesOf(request_, tried)) {
            lamp.transform = place;
            field_.emitters.push_back(emitterOf(lamp, project_, nullptr).value_or(Emitter()));
        }
        std::optional<LuxMap> map = solveGrid(field_, request_.area, options_);
        if (!map || glow_.empty()) {
            return std::nullopt;
        }
        std::ranges::transform(map->lux, glow_, map->lux.begin(),
                               [](double all, double glow) { return std::max(all - glow, 0.0); });
        const LuxStatistics lux = statisticsOf(map->lux);
        if (lux.mean > Lux()) {
            const double factor = request_.mean / lux.mean;
            // Lamps that are right already, but for rounding, leave nothing to apply.
            if (std::abs(factor - 1.0) > 1e-5) {
                tried.light = scaledBy(tried.light, factor, *project_.engine);
            }
            tried.lux = {request_.mean, lux.least * factor, lux.most * factor};
        }
        return tried;
    }

private:
    const ProjectSettings& project_;
    const LayoutRequest& request_;
    const SolveOptions& options_;
    LightField field_;
    std::vector<double> glow_; ///< What emissive surfaces give.
};

/// Follows arrangements of rising count.
struct Search {
    double uniformity = 0.0;
    std::optional<Arrangement> best;
    std::optional<Arrangement> bestOfFewer;

    [[nodiscard]] double evenness() const { return best ? best->lux.uniformity() : -1.0; }
    [[nodiscard]] bool isEnough() const { return evenness() >= uniformity; }

    /// Once pools overlap, more lamps soon stop helping: the corners then fall behind the middle.
    [[nodiscard]] bool isOverBefore(int count) const
    {
        return best &&
               (isEnough() ? count > best->count() : evenness() > 0.1 && count > 3 * best->count() + 3);
    }

    void consider(Arrangement tried)
    {
        if (tried.lux.mean > Lux() && tried.lux.uniformity() > evenness()) {
            bestOfFewer = best && best->count() < tried.count() ? best : bestOfFewer;
            best = std::move(tried);
        }
    }
};

Result<void> checkLayout(const LayoutRequest& request, const ProjectSettings& project)
{
    const std::optional<Emitter> emitter = emitterOf(request.fixture, project, nullptr);
    if (!emitter || !isLocal(emitter->kind) || emitter->strength <= 0.0) {
        return failure(
            translatable("core", "the fixture must be a point, spot or rect light that gives a known light"));
    }
    if (request.count && (*request.count < 1 || *request.count > mostLayoutLamps)) {
        return failure(translatable("core", "a layout has from 1 to %1 lamps").arg(mostLayoutLamps));
    }
    if (request.height <= Centimetres() || request.mean <= Lux() ||
        request.area.across.cross(request.area.along).norm() == 0.0) {
        return failure(translatable("core", "the height, the lux and the area must be above 0"));
    }
    if (const double kept = keptAt(*emitter, request.height).value(); request.keepsRadius && kept < 0.05) {
        return failure(translatable("core", "a radius of %1 cm leaves only %2% of the light %3 cm below")
                           .arg(emitter->radius)
                           .arg(100.0 * kept)
                           .arg(request.height));
    }
    return {};
}

/// Those that were named, and the lights just like the fixture that hang over the area at its height.
ActorIds lightsThatMakeWay(const Scene& scene, const LayoutRequest& request)
{
    const Grid& area = request.area;
    ActorIds ids = request.replaces;
    for (const Actor& actor : scene.actors) {
        const Vec3 offset = actor.transform.location - area.corner;
        const auto isWithin = [&offset](const Vec3& side) {
            return offset.dot(side) >= 0.0 && offset.dot(side) <= side.squaredNorm();
        };
        const bool isLevel =
            std::abs((actor.transform.location - request.fixture.transform.location).dot(area.normal)) < 50.0;
        if (request.fixture.id != 0 && actor.body == request.fixture.body && isLevel &&
            isWithin(area.across) && isWithin(area.along)) {
            ids.push_back(actor.id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

Proposal install(const Scene& scene, const LayoutRequest& request, const Arrangement& arrangement)
{
    Proposal proposal{scene};
    Scene& result = proposal.scene;
    const std::vector<Transform> places = placesOf(request, arrangement);
    ActorIds lamps;
    ActorIds spare;
    for (const ActorId id : lightsThatMakeWay(scene, request)) {
        const Actor* old = scene.find(id);
        if (old != nullptr && old->isLocalLight() && !old->light()->isLocked) {
            const bool isReused =
                lamps.size() < places.size() && old->kind() == request.fixture.kind() && old->unknown.none();
            (isReused ? lamps : spare).push_back(id);
        }
    }
    result.remove(spare);
    if (lamps.empty()) {
        lamps.push_back(addLamp(result, arrangement.light, request.fixture.label, places.front().location));
    }
    const ActorIds copies =
        duplicateActors(result, ActorIds(places.size() - lamps.size(), lamps.back()), Vec3::Zero());
    lamps.insert(lamps.end(), copies.begin(), copies.end());
    for (std::size_t index = 0; index < lamps.size(); ++index) {
        Actor& lamp = *result.find(lamps[index]);
        const Vec3 was = lamp.transform.location;
        lamp.transform = places[index];
        // A lamp that is there already, but for rounding, is not listed as moved.
        lamp.transform.location =
            (was - lamp.transform.location).norm() < 0.01 ? was : lamp.transform.location;
        lamp.body = arrangement.light;
    }
    const auto otherLights =
        std::ranges::count_if(result.actors, [](const Actor& actor) { return actor.light() != nullptr; }) -
        std::ssize(lamps);
    if (otherLights > 0) {
        proposal.notes.push_back(
            translatable("core", "The figures leave out the scene's other lights (%1).").arg(otherLights));
    }
    return proposal;
}

Message describeArrangement(const Arrangement& arrangement)
{
    const Vec2& spacing = arrangement.spacingCm;
    const Message lamps = arrangement.count() == 1 ? translatable("core", "One lamp in the middle")
                          : arrangement.columns == 1 || arrangement.rows == 1
                              ? translatable("core", "%1 lamps in a row, %2 cm apart")
                                    .arg(arrangement.count())
                                    .arg(arrangement.rows == 1 ? spacing.x() : spacing.y())
                              : translatable("core", "%1 lamps, %2 by %3, %4 and %5 cm apart")
                                    .arg(arrangement.count())
                                    .arg(arrangement.columns)
                                    .arg(arrangement.rows)
                                    .arg(spacing.x())
                                    .arg(spacing.y());
    return translatable("core", "%1, at %2 with a radius of %3 cm: mean %4 lx, uniformity %5")
        .arg(lamps)
        .arg(typedBrightness(arrangement.light))
        .arg(arrangement.light.attenuationRadius)
        .arg(arrangement.lux.mean)
        .arg(arrangement.lux.uniformity());
}

} // namespace

Centimetres defaultLayoutHeight(const Scene& scene, const LayoutRequest& request)
{
    const Vec3 location =
        request.fixture.id != 0 ? request.fixture.transform.location : defaultLampLocation(scene);
    const Centimetres height(std::round((location - request.area.corner).dot(request.area.normal)));
    return height > Centimetres() ? height : LayoutRequest().height;
}

Result<LayoutAnswer> proposeLayout(const Scene& scene, const LayoutRequest& request,
                                   const SolveOptions& options)
{
    if (const Result<void> checked = checkLayout(request, scene.project); !checked) {
        return failure(checked);
    }
    Trials trials(scene, request, options);
    Search search{.uniformity = request.uniformity};
    for (const double edgeGap : {0.5, 0.25, 0.1}) {
        if (edgeGap < 0.5 && (search.isEnough() || request.count)) {
            break;
        }
        Search closer{.uniformity = request.uniformity};
        for (const Pattern pattern : patternsFor(request)) {
            if (closer.isOverBefore(pattern.count)) {
                break;
            }
            std::optional<Arrangement> tried = trials.tryPattern(pattern, edgeGap);
            if (!tried) {
                return stopped();
            }
            closer.consider(std::move(*tried));
        }
        search = closer.evenness() > search.evenness() ? closer : search;
    }
    const std::optional<Arrangement>& best = search.best;
    const std::optional<Arrangement>& bestOfFewer = search.bestOfFewer;
    if (!best) {
        return failure(translatable("core", "no light arrives from that height: is it above a ceiling?"));
    }
    LayoutAnswer answer{.arrangement = *best, .isUniformEnough = search.isEnough()};
    if (answer.isUniformEnough) {
        answer.proposal = install(scene, request, *best);
        answer.sentence = translatable("core", "%1.").arg(describeArrangement(*best));
        if (best->edgeGap < 0.5) {
            answer.proposal.notes.push_back(
                translatable("core",
                             "To light the corners, the outer lamps hang only %1 of a spacing from the edge.")
                    .arg(best->edgeGap));
        }
        if (bestOfFewer) {
            answer.proposal.notes.push_back(
                translatable("core", "Fewer fail: with %1, the uniformity is only %2.")
                    .arg(bestOfFewer->count())
                    .arg(bestOfFewer->lux.uniformity()));
        }
    } else {
        answer.proposal.scene = scene;
        answer.sentence =
            (request.count ? translatable("core", "That count falls short of a uniformity of %1. %2.")
                           : translatable("core", "A uniformity of %1 is out of reach. The best is: %2."))
                .arg(request.uniformity)
                .arg(describeArrangement(*best));
        answer.proposal.notes.push_back(translatable(
            "core",
            "More height, a wider beam or bounce would even it out. A cell in shadow keeps it near 0."));
    }
    return answer;
}

} // namespace luxbench
