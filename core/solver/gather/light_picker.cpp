#include "core/solver/gather/light_picker.h"

#include "core/base/maths.h"
#include "core/solver/rays/sampling.h"

namespace luxbench {
namespace {

/// Within about this distance a light's lux stops rising.
double softeningOf(const Emitter& emitter)
{
    return emitter.falloffExponent ? emitter.radius.value() / 4.0 : 1.0 + sourceExtentOf(emitter) / 2.0;
}

} // namespace

double roughCandelasOf(const Emitter& emitter)
{
    if (emitter.falloffExponent) {
        return emitter.strength * square(softeningOf(emitter)) / squareCentimetresPerSquareMetre;
    }
    return peakIntensity(emitter).value_or(Candelas()).value();
}

LightPicker::LightPicker(std::span<const Emitter> emitters)
{
    Indices local;
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        if (isLocal(emitters[index].kind) && emitters[index].radius > Centimetres(0.0)) {
            local.push_back(index);
        }
    }
    const auto positionOf = [emitters](std::size_t index) { return emitters[index].position; };
    for (Indices& members :
         clustersOf(std::move(local), positionOf, kernels::lightGroupSize, Centimetres(1e5))) {
        Box3& reach = reaches_.emplace_back();
        for (const std::size_t member : members) {
            const Vec3 radius = Vec3::Constant(emitters[member].radius.value());
            reach.extend(positionOf(member) - radius).extend(positionOf(member) + radius);
        }
        groups_.push_back(groupOf(emitters, std::move(members)));
    }
}

LightPicker::Group LightPicker::groupOf(std::span<const Emitter> emitters, Indices members)
{
    Group group{.origin = emitters[members.front()].position};
    kernels::LightGroup& lights = group.lights;
    lights.softeningSquared.fill(1.0F);
    for (const std::size_t member : members) {
        const Emitter& emitter = emitters[member];
        const std::size_t lane = lights.count++;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            lights.position[axis][lane] = toFloats(emitter.position - group.origin)[axis];
            lights.axis[axis][lane] = toFloats(emitter.axes.col(0))[axis];
        }
        // A panel's cosine is a cone from 0 to 90 degrees, and a point's cone takes in everything.
        const Cone cone = emitter.kind == LightKind::Spot   ? emitter.cone
                          : emitter.kind == LightKind::Rect ? Cone()
                                                            : Cone{.cosInner = -1.0, .cosOuter = -2.0};
        lights.strength[lane] = static_cast<float>(std::min(roughCandelasOf(emitter), 1e30));
        lights.inverseRadiusSquared[lane] = static_cast<float>(1.0 / square(emitter.radius.value()));
        lights.cosOuter[lane] = static_cast<float>(cone.cosOuter);
        lights.inverseConeSpan[lane] = static_cast<float>(1.0 / (cone.cosInner - cone.cosOuter));
        lights.sourceExtent[lane] = static_cast<float>(sourceExtentOf(emitter));
        lights.softeningSquared[lane] = static_cast<float>(square(softeningOf(emitter)));
    }
    group.emitters = std::move(members);
    return group;
}

std::optional<Pick> LightPicker::pick(const Vec3& point, const Vec3& normal, double number) const
{
    // One pass: each group displaces the choice so far by its share, and what is left of the number goes on.
    std::array<kernels::LightGroup::Row, 2> rows; // NOLINT(*-member-init): each is written before it is read.
    std::size_t spare = 0;
    const Group* chosen = nullptr;
    double chosenSum = 0.0;
    double total = 0.0;
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        if (!reaches_[index].contains(point)) {
            continue;
        }
        const Group& group = groups_[index];
        const double sum =
            kernels::guessLux(group.lights, toFloats(point - group.origin), toFloats(normal), rows[spare]);
        if (sum <= 0.0) {
            continue;
        }
        const double before = total;
        total += sum;
        if (number * total < sum || chosen == nullptr) {
            number *= total / sum;
            chosen = &group;
            chosenSum = sum;
            spare = 1 - spare;
        } else {
            number = (number * total - sum) / before;
        }
    }
    if (chosen == nullptr) {
        return std::nullopt;
    }
    const kernels::LightGroup::Row& guesses = rows[1 - spare];
    double left = number * chosenSum;
    std::size_t picked = 0;
    for (std::size_t lane = 0; lane < chosen->lights.count && left >= 0.0; ++lane) {
        picked = guesses[lane] > 0.0F ? lane : picked;
        left -= guesses[lane];
    }
    return Pick{chosen->emitters[picked], guesses[picked] / total};
}

} // namespace luxbench
