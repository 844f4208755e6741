#include "core/scene/backdrop/backdrop.h"

#include "core/scene/geometry/surfaces.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

/// What an instance does not share with its prototype.
void putOwnValues(Actor& actor, const Instance& instance)
{
    actor.id = instance.id;
    actor.parent = instance.parent;
    actor.transform = instance.transform;
    actor.label = instance.label;
    if (actor.origin) {
        Origin origin = *actor.origin;
        origin.transform = instance.transform;
        origin.actorName = instance.actorName;
        origin.actorLabel = instance.actorLabel;
        actor.origin = Shared(std::move(origin));
    }
    if (actor.unmodelled) {
        ObjectNode node = *actor.unmodelled;
        node.name = instance.actorName;
        actor.unmodelled = Shared(std::move(node));
    }
}

void appendText(std::string& text, const ObjectNode& node)
{
    for (const ObjectLine& line : node.lines) {
        text += line.value;
    }
    for (const ObjectNode& child : node.children) {
        appendText(text, child);
    }
}

/// Of the values that most often differ. The rest are compared.
std::size_t hashOfPrototype(const Actor& actor)
{
    const Shape& shape = *actor.shape();
    std::string text = shape.staticMesh + actor.folder + actor.ownerClass;
    if (actor.origin) {
        text += actor.origin->placement + actor.origin->componentName;
    }
    if (actor.unmodelled) {
        appendText(text, *actor.unmodelled);
    }
    return std::hash<std::string>()(text) ^ std::hash<const Mesh*>()(shape.mesh.get()) ^
           std::hash<const Model*>()(shape.model.get()) ^ std::hash<double>()(shape.albedo.value());
}

} // namespace

Backdrop::Backdrop(std::vector<Actor> prototypes, std::vector<Instance> instances)
    : prototypes_(std::move(prototypes)), instances_(std::move(instances)), roots_(instances_.size())
{
    std::vector<std::size_t> chain;
    for (const Instance& instance : instances_) {
        visibleCount_ += prototypes_[instance.prototype].shape()->isVisible ? 1 : 0;
        ActorId root = 0;
        for (const Instance* link = &instance; link != nullptr; link = find(link->parent)) {
            const auto index = static_cast<std::size_t>(link - instances_.data());
            if (roots_[index] != 0) {
                root = roots_[index];
                break;
            }
            root = roots_[index] = link->id;
            chain.push_back(index);
        }
        for (const std::size_t index : std::exchange(chain, {})) {
            roots_[index] = root;
        }
    }
}

const Instance* Backdrop::find(ActorId id) const
{
    const auto found = std::ranges::lower_bound(instances_, id, {}, &Instance::id);
    return found != instances_.end() && found->id == id ? &*found : nullptr;
}

Actor Backdrop::actorOf(const Instance& instance) const
{
    Actor actor = prototypes_[instance.prototype];
    putOwnValues(actor, instance);
    return actor;
}

bool suitsBackdrop(const Actor& actor)
{
    const Shape* shape = actor.shape();
    if (shape == nullptr || shape->emission > Nits() || !hasKnownForm(*shape)) {
        return false;
    }
    const Origin* origin = actor.origin.get();
    if (origin == nullptr) {
        return (shape->mesh || (shape->model && shape->staticMesh.empty())) && !actor.unmodelled;
    }
    return origin->transform == actor.transform && origin->body == actor.body &&
           (!actor.unmodelled || actor.unmodelled->name == origin->actorName);
}

void BackdropBuilder::add(Actor actor)
{
    Instance instance{actor.id, actor.parent, 0, actor.transform, actor.label};
    if (actor.origin) {
        instance.actorName = actor.origin->actorName;
        instance.actorLabel = actor.origin->actorLabel;
    }
    putOwnValues(actor, {});
    const std::size_t hash = hashOfPrototype(actor);
    const auto [first, last] = prototypesByHash_.equal_range(hash);
    auto same =
        std::find_if(first, last, [&](const auto& entry) { return prototypes_[entry.second] == actor; });
    if (same == last) {
        same = prototypesByHash_.emplace(hash, static_cast<std::uint32_t>(prototypes_.size()));
        prototypes_.push_back(std::move(actor));
    }
    instance.prototype = same->second;
    instances_.push_back(std::move(instance));
}

std::shared_ptr<const Backdrop> BackdropBuilder::finish() &&
{
    if (instances_.empty()) {
        return nullptr;
    }
    std::ranges::sort(instances_, {}, &Instance::id);
    instances_.shrink_to_fit();
    return std::make_shared<const Backdrop>(std::move(prototypes_), std::move(instances_));
}

} // namespace luxbench
