#include "core/scene/edits/twin_lights.h"

#include "core/base/box_index.h"

#include <algorithm>

namespace luxbench {
namespace {

bool isLightOrCamera(const Actor& actor)
{
    return actor.light() != nullptr || actor.camera() != nullptr;
}

/// Where a scene's lights and cameras stand, or stood when they were read.
class LightPlaces {
public:
    explicit LightPlaces(const Scene& scene)
    {
        constexpr double sameSpotCm = 1.0;
        std::vector<BoxIndex::Box> boxes;
        for (const Actor& actor : scene.actors) {
            for (const Transform* place :
                 {&actor.transform, actor.origin ? &actor.origin->transform : nullptr}) {
                if (place != nullptr && actor.kind() == ActorKind::DirectionalLight) {
                    sunDirections_.push_back(forwardOf(place->rotation));
                } else if (place != nullptr && (actor.isLocalLight() || actor.camera() != nullptr)) {
                    boxes.push_back(boxAround(place->location, sameSpotCm));
                    isLight_.push_back(actor.isLocalLight());
                }
            }
        }
        index_ = BoxIndex(boxes);
    }

    [[nodiscard]] bool hasTwinOf(const Actor& actor) const
    {
        if (actor.kind() == ActorKind::DirectionalLight) {
            return std::ranges::any_of(sunDirections_, [&actor](const Vec3& direction) {
                return direction.dot(forwardOf(actor.transform.rotation)) > 0.9999;
            });
        }
        return std::ranges::any_of(
            index_.touching(BoxIndex::Box(actor.transform.location)),
            [&](std::size_t place) { return isLight_[place] == actor.isLocalLight(); });
    }

private:
    std::vector<Vec3> sunDirections_;
    std::vector<bool> isLight_;
    BoxIndex index_;
};

} // namespace

Messages leaveOutTwinLights(Scene& model, const Scene& scene)
{
    const LightPlaces places(scene);
    std::ptrdiff_t twinsLessOthers = 0;
    for (const Actor& actor : model.actors) {
        twinsLessOthers += actor.light() == nullptr ? 0 : places.hasTwinOf(actor) ? 1 : -1;
    }
    ActorIds doubled;
    std::vector<std::string> labels;
    for (const Actor& actor : model.actors) {
        if (isLightOrCamera(actor) && (twinsLessOthers > 0 || places.hasTwinOf(actor))) {
            doubled.push_back(actor.id);
            labels.push_back(actor.label);
        }
    }
    if (doubled.empty()) {
        return {};
    }
    model.remove(doubled);
    return {
        (twinsLessOthers > 0
             ? translatable(
                   "core",
                   "It has this scene's lights, which would count twice, so only its shapes came in. Left out: %1.")
             : translatable("core", "Left out, as the scene has the same on that spot: %1."))
            .arg(shortList(labels))};
}

} // namespace luxbench
