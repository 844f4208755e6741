#include "core/scene/scene_memory.h"

#include "core/assets/mesh_store.h"
#include "core/scene/backdrop/backdrop.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace luxbench {
namespace {

std::size_t heapBytesOf(const std::string& text)
{
    constexpr std::size_t allocationBytes = 24;
    return text.size() > std::string().capacity() ? text.size() + allocationBytes : 0;
}

std::size_t bytesOfNode(const ObjectNode& node)
{
    std::size_t bytes = sizeof(ObjectNode);
    for (const ObjectLine& line : node.lines) {
        bytes += sizeof(ObjectLine) + heapBytesOf(line.key) + heapBytesOf(line.value);
    }
    for (const ObjectNode& child : node.children) {
        bytes += bytesOfNode(child);
    }
    return bytes;
}

std::vector<const Mesh*> meshesOf(const Actor& actor)
{
    const Shape* shape = actor.shape();
    std::vector<const Mesh*> meshes;
    if (shape != nullptr && shape->model) {
        for (const ModelPart& part : shape->model->parts) {
            meshes.push_back(part.mesh.get());
        }
    } else if (shape != nullptr) {
        meshes.push_back(shape->mesh.get());
    }
    std::erase(meshes, nullptr);
    return meshes;
}

/// What each copy of the actor takes anew.
std::size_t ownBytesOf(const Actor& actor)
{
    std::size_t bytes =
        sizeof(Actor) + heapBytesOf(actor.label) + heapBytesOf(actor.folder) + heapBytesOf(actor.ownerClass);
    if (const Light* light = actor.light()) {
        bytes += heapBytesOf(light->iesTexture) + heapBytesOf(light->cubemap);
    } else if (const Shape* shape = actor.shape()) {
        bytes += heapBytesOf(shape->staticMesh);
    } else if (const Meter* meter = actor.meter()) {
        bytes += meter->waypoints.size() * sizeof(Vec3);
    }
    return bytes;
}

std::size_t sharedBytesOf(const Actor& actor)
{
    return (actor.origin ? sizeof(Origin) : 0) + (actor.unmodelled ? bytesOfNode(*actor.unmodelled) : 0);
}

} // namespace

std::size_t bytesOnlyIn(const Scene& scene, const Scene& other)
{
    std::size_t bytes = sizeof(Scene) + scene.takenInstances.size() * sizeof(ActorId) +
                        (scene.actors.capacity() - scene.actors.size()) * sizeof(Actor);
    std::unordered_set<const Mesh*> meshes;
    const auto addActor = [&](const Actor& actor, const Actor* kept) {
        bytes += ownBytesOf(actor) + (kept == nullptr ? sharedBytesOf(actor) : 0);
        if (const auto own = meshesOf(actor); !own.empty() && (kept == nullptr || meshesOf(*kept) != own)) {
            meshes.insert(own.begin(), own.end());
        }
    };
    for (const Actor& actor : scene.actors) {
        addActor(actor, other.find(actor.id));
    }
    if (scene.backdrop && scene.backdrop != other.backdrop) {
        for (const Actor& prototype : scene.backdrop->prototypes()) {
            addActor(prototype, nullptr);
        }
        for (const Instance& instance : scene.backdrop->instances()) {
            bytes += sizeof(Instance) + sizeof(ActorId) + heapBytesOf(instance.label) +
                     heapBytesOf(instance.actorName) + heapBytesOf(instance.actorLabel);
        }
    }
    if (!meshes.empty()) {
        const auto forget = [&meshes](const Actor& actor) {
            for (const Mesh* mesh : meshesOf(actor)) {
                meshes.erase(mesh);
            }
        };
        std::ranges::for_each(other.actors, forget);
        if (other.backdrop) {
            std::ranges::for_each(other.backdrop->prototypes(), forget);
        }
    }
    if (scene.lastRead && scene.lastRead != other.lastRead) {
        bytes += bytesOnlyIn(*scene.lastRead, scene);
    }
    return std::transform_reduce(meshes.begin(), meshes.end(), bytes, std::plus(),
                                 [](const Mesh* mesh) { return bytesOf(*mesh); });
}

} // namespace luxbench
