#include "core/migration/exposure_shift.h"

#include "core/engine/exposure.h"
#include "core/exposure/exposure_layers.h"
#include "core/scene/edits/edits.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace luxbench {
namespace {

/// Further out than any level reaches.
Vec3 farAway()
{
    return Vec3::Constant(1e15);
}

bool isBounded(const Actor& actor)
{
    return actor.volume() != nullptr && !actor.volume()->isUnbound && actor.volume()->brush;
}

Eigen::AlignedBox3d boxOf(const Actor& volume)
{
    return boundsOf(transformed(*volume.volume()->brush, volume.transform));
}

ExposureSettings settingsAt(const ExposureStack& stack, const ProjectSettings& project, const Vec3& point)
{
    return blended(stack.layersAt(point), project).settings;
}

/// Straight out from each of its four sides, across the blend radius.
std::vector<Vec3> blendZoneOf(const Actor& volume)
{
    constexpr int steps = 10;
    const Eigen::AlignedBox3d box = boxOf(volume);
    const double radius = volume.volume()->blendRadius.value();
    std::vector<Vec3> points;
    for (int step = 1; step < steps && radius > 0.0; ++step) {
        for (const int axis : {0, 1}) {
            const Vec3 offset = Vec3::Unit(axis) * (box.sizes()[axis] / 2.0 + radius * step / steps);
            points.emplace_back(box.center() + offset);
            points.emplace_back(box.center() - offset);
        }
    }
    return points;
}

double sizeOf(const Change& change)
{
    return std::abs(change.stops.value_or(Stops()).value());
}

double sizeOf(const std::vector<Change>& changes)
{
    const Change* largest = largestOf(changes);
    return largest != nullptr ? sizeOf(*largest) : 0.0;
}

class Comparison {
public:
    Comparison(const Scene& before, const Scene& after, Stops gain)
        : before_(before), after_(after), stackBefore_(before), stackAfter_(after), gain_(gain)
    {
    }

    std::vector<Change> rows(const Pairing* pairing) &&;

private:
    [[nodiscard]] std::vector<Change> rowsFor(const ExposureSettings& was, const ExposureSettings& is) const;
    [[nodiscard]] std::vector<Change> rowsAt(const Vec3& point) const
    {
        return rowsFor(settingsAt(stackBefore_, before_.project, point),
                       settingsAt(stackAfter_, after_.project, point));
    }
    void add(std::vector<Change> rows, const std::string& subject, ActorId actor, const Message& place);
    void addVolume(const Actor& volume, ActorId actor);

    const Scene& before_;
    const Scene& after_;
    ExposureStack stackBefore_;
    ExposureStack stackAfter_;
    Stops gain_;
    std::vector<Change> outside_;
    std::vector<Change> rows_;
};

/// One row where the exposure is fixed, and otherwise one for each limit that moves.
std::vector<Change> Comparison::rowsFor(const ExposureSettings& was, const ExposureSettings& is) const
{
    const WhitePointRange old = whitePointRange(was, before_.project);
    const WhitePointRange now = whitePointRange(is, after_.project);
    const auto reading = [&](Nits whitePoint, Stops bias) -> Reading {
        const Message text = translatable("core", "%1 cd/m²").arg(formatPlain(whitePoint.value(), 4));
        return {whitePoint.value(),
                was.bias() == is.bias() ? text : translatable("core", "%1, bias %2").arg(text).arg(bias)};
    };
    std::vector<Change> rows;
    const auto compare = [&](const Message& field, Nits from, Nits to) {
        const Stops stops = gain_ + stopsOf(exposureScale(to, is.bias()) / exposureScale(from, was.bias()));
        if (!isNegligible(stops)) {
            rows.push_back(
                {0, {}, "exposure", field, reading(from, was.bias()), reading(to, is.bias()), stops});
        }
    };
    if (old.isFixed() && now.isFixed()) {
        compare(translatable("core", "White point (%1)"), old.least, now.least);
    } else {
        compare(translatable("core", "Least white point (%1)"), old.least, now.least);
        compare(translatable("core", "Most white point (%1)"), old.most, now.most);
    }
    return rows;
}

void Comparison::add(std::vector<Change> rows, const std::string& subject, ActorId actor,
                     const Message& place)
{
    for (Change& row : rows) {
        const auto isSame = [&row](const Change& other) {
            return other.before.value == row.before.value && other.after.value == row.after.value &&
                   other.stops == row.stops;
        };
        if (std::ranges::none_of(outside_, isSame)) {
            row.subject = subject;
            row.actor = actor;
            row.field = row.field.arg(place);
            rows_.push_back(std::move(row));
        }
    }
}

void Comparison::addVolume(const Actor& volume, ActorId actor)
{
    const std::vector<Change> inside = rowsAt(boxOf(volume).center());
    add(inside, volume.label, actor, translatable("core", "inside"));
    std::vector<Change> worst;
    for (const Vec3& point : blendZoneOf(volume)) {
        if (std::vector<Change> here = rowsAt(point); sizeOf(here) > sizeOf(worst)) {
            worst = std::move(here);
        }
    }
    // A shift that lies between those on its two sides is no news.
    if (sizeOf(worst) > std::max(sizeOf(inside), sizeOf(outside_)) + 0.005) {
        add(worst, volume.label, actor, translatable("core", "at its edge"));
    }
}

std::vector<Change> Comparison::rows(const Pairing* pairing) &&
{
    add(rowsAt(farAway()), "Level", 0, translatable("core", "in the open"));
    outside_ = rows_;
    std::set<std::pair<std::string, std::array<double, 3>>> seen;
    for (const Scene* scene : {&after_, &before_}) {
        for (const Actor& actor : scene->actors) {
            const Vec3& at = actor.transform.location;
            if (isBounded(actor) && seen.insert({actor.label, {at.x(), at.y(), at.z()}}).second) {
                addVolume(actor, scene == &after_ ? actor.id : 0);
            }
        }
    }
    for (const Actor& is : after_.actors) {
        const ActorId oldId = pairing == nullptr ? is.id : pairing->contains(is.id) ? pairing->at(is.id) : 0;
        const Actor* was = is.camera() != nullptr ? before_.find(oldId) : nullptr;
        if (was != nullptr && was->camera() != nullptr) {
            add(rowsFor(exposureWhereItActs(stackBefore_, before_.project, *was),
                        exposureWhereItActs(stackAfter_, after_.project, is)),
                is.label, is.id, translatable("core", "through it"));
        }
    }
    return std::move(rows_);
}

bool actsEverywhereInFull(const Volume& volume)
{
    return volume.isEnabled && volume.isUnbound && volume.blendWeight >= Fraction(1.0);
}

bool setsAnyOf(const Volume& volume, const ExposureOverrides& wanted)
{
    return std::ranges::any_of(exposureFields,
                               [&](ExposureField field) { return wanted[field] && volume.overrides[field]; });
}

/// The unbound volume that can hold these fields without overriding another, or tying with one.
ActorId volumeToPinIn(const std::vector<const Actor*>& volumes, const ExposureOverrides& wanted)
{
    const auto first = std::ranges::find_if(volumes, [](const Actor* actor) {
        return actsEverywhereInFull(*actor->volume()) && actor->ownerClass.empty();
    });
    const bool isFit = first != volumes.end() && std::ranges::none_of(volumes, [&](const Actor* other) {
                           return other->volume()->priority <= (*first)->volume()->priority &&
                                  setsAnyOf(*other->volume(), wanted);
                       });
    return isFit ? (*first)->id : 0;
}

} // namespace

std::vector<Change> exposureChanges(const Scene& before, const Scene& after, Stops gain,
                                    const Pairing* pairing)
{
    return Comparison(before, after, gain).rows(pairing);
}

const Change* largestOf(std::span<const Change> changes)
{
    const auto found =
        std::ranges::max_element(changes, {}, [](const Change& change) { return sizeOf(change); });
    return found == changes.end() || isNegligible(Stops(sizeOf(*found))) ? nullptr : &*found;
}

ExposureSettings exposureWhereItActs(const Scene& scene, const Actor& holder)
{
    return exposureWhereItActs(ExposureStack(scene), scene.project, holder);
}

ExposureSettings exposureWhereItActs(const ExposureStack& stack, const ProjectSettings& project,
                                     const Actor& holder)
{
    if (holder.camera() != nullptr) {
        return blended(stack.layersThrough(holder), project).settings;
    }
    return settingsAt(stack, project, isBounded(holder) ? Vec3(boxOf(holder).center()) : farAway());
}

bool isAnywhere(const Scene& scene, const std::function<bool(const ExposureSettings&)>& test)
{
    const ExposureStack stack(scene);
    return test(settingsAt(stack, scene.project, farAway())) ||
           std::ranges::any_of(scene.actors, [&](const Actor& actor) {
               return actor.overrides() != nullptr && test(exposureWhereItActs(stack, scene.project, actor));
           });
}

ExposureSettings defaultExposure(const ProjectSettings& project)
{
    return exposureAt(Scene{.project = project}, Vec3::Zero()).settings;
}

ActorId pinDefaults(Scene& scene, ExposureOverrides wanted)
{
    const std::vector<const Actor*> volumes = volumesInBlendOrder(scene);
    for (const Actor* actor : volumes) {
        for (const ExposureField field : exposureFields) {
            if (actsEverywhereInFull(*actor->volume()) && actor->volume()->overrides[field]) {
                wanted[field].reset();
            }
        }
    }
    if (wanted == ExposureOverrides()) {
        return 0;
    }
    ActorId id = volumeToPinIn(volumes, wanted);
    if (id == 0) {
        const double priority =
            (volumes.empty() ? 0.0 : std::min(volumes.front()->volume()->priority, 0.0)) - 1.0;
        id = placeActor(scene, ActorKind::PostProcessVolume, scene.workPlane.centre());
        scene.find(id)->volume()->priority = priority;
    }
    for (const ExposureField field : exposureFields) {
        if (wanted[field]) {
            scene.find(id)->volume()->overrides[field] = wanted[field];
        }
    }
    return id;
}

void distrustValueRead(Actor& actor, const Property& property)
{
    if (actor.origin) {
        Origin origin = *actor.origin;
        origin.unknown.set(property.index);
        actor.origin = Shared(std::move(origin));
    }
}

} // namespace luxbench
