#include "core/assets/mesh_store.h"

#include "core/base/bytes.h"

#include <mutex>
#include <unordered_map>

namespace luxbench {

Shared<Mesh> storedMesh(Mesh mesh)
{
    static std::mutex mutex;
    static std::unordered_multimap<std::size_t, std::weak_ptr<const Mesh>> byContent;
    static std::size_t sweepAtSize = 0;

    const std::hash<std::string_view> hashOf;
    const std::size_t hash = 31 * hashOf(asBytes(mesh.vertices)) + hashOf(asBytes(mesh.triangles));
    const std::scoped_lock lock(mutex);
    for (auto [entry, last] = byContent.equal_range(hash); entry != last; ++entry) {
        if (std::shared_ptr<const Mesh> known = entry->second.lock(); known && *known == mesh) {
            return Shared(std::move(known));
        }
    }
    if (byContent.size() >= sweepAtSize) {
        std::erase_if(byContent, [](const auto& entry) { return entry.second.expired(); });
        sweepAtSize = 2 * byContent.size() + 64;
    }
    auto stored = std::make_shared<const Mesh>(std::move(mesh));
    byContent.emplace(hash, stored);
    return Shared(std::move(stored));
}

Eigen::AlignedBox3d boundsOfMesh(const Shared<Mesh>& mesh)
{
    struct Known {
        std::weak_ptr<const Mesh> mesh;
        Eigen::AlignedBox3f bounds;
    };
    static std::mutex mutex;
    static std::unordered_map<const Mesh*, Known> byAddress;
    static std::size_t sweepAtSize = 0;

    const std::scoped_lock lock(mutex);
    if (byAddress.size() >= sweepAtSize) {
        std::erase_if(byAddress, [](const auto& entry) { return entry.second.mesh.expired(); });
        sweepAtSize = 2 * byAddress.size() + 64;
    }
    Known& known = byAddress[mesh.get()];
    if (known.mesh.expired()) {
        known = {.mesh = mesh.watcher()};
        for (const std::array<float, 3>& vertex : mesh->vertices) {
            known.bounds.extend(Eigen::Vector3f(vertex.data()));
        }
    }
    return known.bounds.cast<double>();
}

std::size_t bytesOf(const Mesh& mesh)
{
    return sizeof(Mesh) + asBytes(mesh.vertices).size() + asBytes(mesh.triangles).size();
}

} // namespace luxbench
