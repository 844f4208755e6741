#include "core/review/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// The first field that both set, to different values.
std::optional<ExposureField> disputedField(const Volume& a, const Volume& b)
{
    for (const ExposureField field : postProcessFields) {
        if (a.overrides[field] && b.overrides[field] && a.overrides[field] != b.overrides[field]) {
            return field;
        }
    }
    return std::nullopt;
}

/// What acts at the place where the two act most strongly together; empty if they never do.
ExposureLayers layersWhereBothAct(const Actor& earlier, const Actor& later, const LevelSurvey& survey)
{
    if (earlier.volume()->isUnbound) {
        return survey.viewOf(later).layers;
    }
    const Eigen::AlignedBox3d shared = reachOf(earlier).intersection(reachOf(later));
    ExposureLayers layers;
    double strongest = 0.0;
    for (int sample = 0; sample < 27 && !shared.isEmpty(); ++sample) {
        const Vec3 share =
            (Eigen::Array3i(sample % 3, sample / 3 % 3, sample / 9).cast<double>() + 0.5) / 3.0;
        const Vec3 point = shared.min() + shared.sizes().cwiseProduct(share);
        if (const double both = weightAt(earlier, point).value() * weightAt(later, point).value();
            both > strongest) {
            strongest = both;
            layers = survey.stack.layersAt(point);
        }
    }
    return layers;
}

Message orderOf(const Actor& earlier, const Actor& later, const EngineVersion& engine)
{
    Message order =
        translatable("core", "Unreal %1 goes by load order, which nobody sets; here %2 comes last.");
    if (earlier.volume()->isUnbound != later.volume()->isUnbound) {
        order = translatable("core", "Unreal %1 applies unbound volumes first, so %2 comes last.");
    } else if (engine.ordersTiedVolumesBySize) {
        order =
            later.volume()->isUnbound
                ? translatable(
                      "core",
                      "Unreal %1 orders unbound volumes by an arbitrary GUID; %2 is taken to come last.")
                : translatable(
                      "core",
                      "Unreal %1 applies the larger first, and equal ones by an arbitrary GUID; here %2 comes last.");
    }
    return order.arg(engine.name).arg(later.label);
}

/// Gives the volumes at this priority rising ones, in their present order and below the next.
void spreadOut(Scene& scene, double priority)
{
    ActorIds tied;
    double next = HUGE_VAL;
    for (const Actor* actor : volumesInBlendOrder(scene)) {
        if (actor->volume()->priority == priority) {
            tied.push_back(actor->id);
        } else if (actor->volume()->priority > priority) {
            next = std::min(next, actor->volume()->priority);
        }
    }
    const double step = std::min(1.0, (next - priority) / static_cast<double>(tied.size()));
    for (const ActorId id : tied) {
        scene.find(id)->volume()->priority = priority;
        priority += step;
    }
}

std::optional<Finding> tieBetween(const Actor& earlier, const Actor& later, const LevelSurvey& survey)
{
    const std::optional<ExposureField> field = disputedField(*earlier.volume(), *later.volume());
    ExposureLayers layers = field ? layersWhereBothAct(earlier, later, survey) : ExposureLayers();
    const auto layerOf = [&layers](const Actor& actor) {
        return std::ranges::find(layers, actor.id,
                                 [](const ExposureLayer& layer) { return layer.source.volume; });
    };
    if (!field || layerOf(earlier) == layers.end() || layerOf(later) == layers.end()) {
        return std::nullopt;
    }
    // Higher priorities could hide the dispute here, and not elsewhere.
    layers.erase(layerOf(later) + 1, layers.end());
    const auto outcome = [&] {
        return formatExposureValue(*field, blended(layers, survey.scene.project).settings[*field]);
    };
    const std::string asOrdered = outcome();
    std::iter_swap(layerOf(earlier), layerOf(later));
    const double priority = later.volume()->priority;
    return Finding{
        .subject = earlier.label + ", " + later.label,
        .actors = {earlier.id, later.id},
        .sentence =
            translatable(
                "core",
                "Both have priority %1 and set %2: it comes to %3 with %4 last, and %5 with %6 last. %7")
                .arg(priority)
                .arg(labelOf(*field, survey.scene.project))
                .arg(asOrdered)
                .arg(later.label)
                .arg(outcome())
                .arg(earlier.label)
                .arg(orderOf(earlier, later, survey.scene.engine())),
        .fix = {translatable("core", "Set priorities that keep this order"),
                [priority](Scene& scene) { spreadOut(scene, priority); }},
        // Every version orders such a pair alike, and as its author will have meant.
        .isOnlyTaste = earlier.volume()->isUnbound != later.volume()->isUnbound};
}

void checkPriorityTie(const LevelSurvey& survey, Findings& findings)
{
    for (std::size_t index = 0; index < survey.holders.size(); ++index) {
        const Actor& later = *survey.holders[index];
        for (std::size_t before = index; later.volume() != nullptr && before-- > 0;) {
            const Actor& earlier = *survey.holders[before];
            if (earlier.volume()->priority != later.volume()->priority) {
                break;
            }
            if (std::optional<Finding> tie = tieBetween(earlier, later, survey)) {
                findings.push_back(std::move(*tie));
                break;
            }
        }
    }
}

} // namespace

Rule rules::exposurePriorityTie()
{
    return {"exposure_priority_tie", Severity::Warning, translatable("core", "Volumes tie in priority"),
            checkPriorityTie};
}

} // namespace luxbench
