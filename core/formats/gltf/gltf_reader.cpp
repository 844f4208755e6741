#include "core/base/limits.h"
#include "core/base/maths.h"
#include "core/formats/gltf/gltf.h"
#include "core/formats/gltf/gltf_axes.h"
#include "core/formats/gltf/gltf_extensions.h"
#include "core/formats/gltf/gltf_lights.h"
#include "core/formats/gltf/gltf_shapes.h"
#include "core/formats/open_range.h"

#include <cmath>
#include <ranges>
#include <set>

namespace luxbench {
namespace {

using Affine = Eigen::Affine3d;

/// An empty part is the identity.
Affine affineOf(std::span<const double> move, std::span<const double> turn, std::span<const double> scale)
{
    Affine affine = Affine::Identity();
    if (!move.empty()) {
        affine.translate(Vec3(move.data()));
    }
    if (!turn.empty()) {
        affine.rotate(Eigen::Quaterniond(turn.data()).normalized());
    }
    if (!scale.empty()) {
        affine.scale(Vec3(scale.data()));
    }
    return affine;
}

Result<Affine> worldOf(const tinygltf::Node& node, const Affine& parent)
{
    const auto has = [](const std::vector<double>& part, std::size_t size) {
        return part.empty() || part.size() == size;
    };
    if (has(node.matrix, 16) && has(node.translation, 3) && has(node.rotation, 4) && has(node.scale, 3)) {
        Affine world = parent * (node.matrix.empty() ? affineOf(node.translation, node.rotation, node.scale)
                                                     : Affine(Eigen::Matrix4d(node.matrix.data())));
        if (world.matrix().allFinite() && world.matrix().cwiseAbs().maxCoeff() < 1e12) {
            return world;
        }
    }
    return failure(translatable("core", "its transform has too few or too many numbers, or absurd ones"));
}

/// Where the node's mesh stands, relative to the node: once, or as often as it is instanced.
Result<std::vector<Affine>> instancesOf(const tinygltf::Model& model, const tinygltf::Node& node)
{
    constexpr std::array<std::pair<const char*, std::size_t>, 3> parts{
        {{"TRANSLATION", 3}, {"ROTATION", 4}, {"SCALE", 3}}};
    std::array<std::vector<double>, 3> numbers;
    std::optional<std::size_t> count;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto& [name, width] = parts.at(part);
        const tinygltf::Value& accessor =
            gltfExtensionValue(node.extensions, gltfInstancingExtension, {"attributes", name});
        if (!accessor.IsInt()) {
            continue;
        }
        auto read = gltfNumbers(model, accessor.GetNumberAsInt(), width);
        if (!read) {
            return failure(read);
        }
        if (count.value_or(read->size() / width) != read->size() / width ||
            read->size() / width > mostActorsRead) {
            return failure(translatable("core", "its lists of instances differ in length, or are too long"));
        }
        count = read->size() / width;
        numbers.at(part) = std::move(*read);
    }
    std::vector<Affine> instances;
    for (std::size_t index = 0; index < count.value_or(1); ++index) {
        const auto slice = [&](std::size_t part) {
            const std::span<const double> all = numbers.at(part);
            return all.empty() ? all : all.subspan(index * parts.at(part).second, parts.at(part).second);
        };
        instances.push_back(affineOf(slice(0), slice(1), slice(2)));
    }
    return instances;
}

/// Of a light or a camera, which no scale changes.
Transform facingTransform(const Affine& world)
{
    const Matrix3 axes = gltfAxisSwap() * world.linear() * gltfFacing();
    const Vec3 forward = axes.col(0).normalized();
    const Vec3 right = axes.col(2).cross(forward).normalized();
    Matrix3 upright;
    upright << forward, right, forward.cross(right);
    return {.location = gltfAxisSwap() * world.translation() * centimetresPerMetre,
            .rotation = rotatorOf(upright)};
}

/// A node's place in the world, and whether it or an ancestor is hidden.
struct NodePlace {
    Affine world = Affine::Identity();
    bool isHidden = false;
};

Result<NodePlace> placeOfNode(const tinygltf::Node& node, const NodePlace& parent)
{
    const tinygltf::Value& visible =
        gltfExtensionValue(node.extensions, gltfVisibilityExtension, {"visible"});
    return worldOf(node, parent.world).map([&](const Affine& world) {
        return NodePlace{world, parent.isHidden || (visible.IsBool() && !visible.Get<bool>())};
    });
}

Result<Camera> cameraOf(const tinygltf::PerspectiveCamera& source)
{
    if (source.yfov <= 0.0 || source.yfov >= pi || source.aspectRatio < 0.0 || source.aspectRatio > 1e3) {
        return failure(translatable("core", "its camera's yfov or aspectRatio is out of range"));
    }
    Camera camera;
    camera.kind = CameraKind::Plain;
    camera.aspectRatio = source.aspectRatio > 0.0 ? source.aspectRatio : camera.aspectRatio;
    camera.fieldOfView = fromRadians(2.0 * std::atan(camera.aspectRatio * std::tan(source.yfov / 2.0)));
    return camera;
}

class SceneReader {
public:
    SceneReader(const GltfModel& model, const ProjectSettings& project)
        : model_(model), shapes_(model, notes_), lights_(model, *project.engine, notes_)
    {
        scene_.project = project;
    }

    Result<LoadedScene> read(const std::vector<int>& roots)
    {
        // A list, not recursion: a file may nest its nodes to any depth.
        std::vector<std::pair<int, NodePlace>> waiting;
        const auto await = [&waiting](const std::vector<int>& nodes, const NodePlace& parent) {
            for (const int node : std::views::reverse(nodes)) {
                waiting.emplace_back(node, parent);
            }
        };
        std::vector<bool> isSeen(model_.nodes.size());
        for (await(roots, NodePlace()); !waiting.empty();) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const auto node = gltfItem(model_.nodes, index, "nodes");
            if (!node) {
                return failure(node);
            }
            const Result<NodePlace> place =
                isSeen[static_cast<std::size_t>(index)]
                    ? failure(translatable("core", "it has two parents, or is its own ancestor"))
                    : placeOfNode(**node, parent);
            const Result<void> added =
                place.and_then([&](const NodePlace& placed) { return addNode(**node, placed); });
            if (!added) {
                return failure(translatable("core", "nodes[%1]: %2").arg(index).arg(added.error().message()));
            }
            isSeen[static_cast<std::size_t>(index)] = true;
            await((*node)->children, *place);
        }
        Messages notes = giveUndimmingRadii(scene_, endless_);
        append(notes, notes_.sentences());
        return LoadedScene{std::move(scene_), std::move(notes)};
    }

private:
    Result<void> addNode(const tinygltf::Node& node, const NodePlace& place)
    {
        const std::size_t first = scene_.actors.size();
        return addLight(node, place.world)
            .and_then([&] { return addCamera(node, place.world); })
            .and_then([&] { return addShapes(node, place.world); })
            .map([&] {
                if (place.isHidden) {
                    hide(std::span(scene_.actors).subspan(first));
                }
            });
    }

    void hide(std::span<Actor> actors)
    {
        for (Actor& actor : actors) {
            if (actor.camera() == nullptr) {
                (actor.light() != nullptr ? actor.light()->isVisible : actor.shape()->isVisible) = false;
                notes_.add(actor.label, translatable("core", "It is hidden in the file, so Visible is off."));
            }
        }
    }

    ActorId add(const tinygltf::Node& node, const std::string& ownName, ActorBody body, const Affine& world)
    {
        Actor actor;
        actor.body = std::move(body);
        actor.label = !node.name.empty() ? node.name
                      : !ownName.empty() ? ownName
                                         : std::string(classOf(actor.kind()).engineName);
        actor.transform = facingTransform(world);
        return scene_.add(std::move(actor));
    }

    Result<void> addLight(const tinygltf::Node& node, const Affine& world)
    {
        return lights_.lightOn(node).map([&](const std::optional<GltfLight>& found) {
            if (!found) {
                return;
            }
            // A profile's first plane lies to the node's right, and to the left of a light in Unreal.
            const Eigen::AngleAxisd roll(found->light.profile ? pi : 0.0, Vec3::UnitZ());
            const ActorId id = add(node, found->name, found->light, world * roll);
            if (isLocal(found->light.kind) && !found->hasRange) {
                endless_.push_back(id);
            } else if (isLocal(found->light.kind)) {
                notes_.add(scene_.actors.back().label,
                           translatable("core", "Its range became its radius. Unreal fades sooner than glTF "
                                                "suggests: at 80% of the range it keeps 35%, not 59%."));
            }
        });
    }

    Result<void> addCamera(const tinygltf::Node& node, const Affine& world)
    {
        if (node.camera == -1) {
            return {};
        }
        return gltfItem(model_.cameras, node.camera, "cameras").and_then([&](const tinygltf::Camera* source) {
            if (source->type != "perspective") {
                notes_.add(node.name, translatable("core", "An orthographic camera is left out."));
                return Result<void>();
            }
            return cameraOf(source->perspective).map([&](const Camera& camera) {
                add(node, source->name, camera, world);
            });
        });
    }

    Result<void> addShapes(const tinygltf::Node& node, const Affine& world)
    {
        if (node.mesh == -1) {
            return {};
        }
        const auto mesh = gltfItem(model_.meshes, node.mesh, "meshes");
        const auto instances =
            mesh.and_then([&](const tinygltf::Mesh*) { return instancesOf(model_, node); });
        if (!instances) {
            return failure(instances);
        }
        const std::string label = !node.name.empty()       ? node.name
                                  : !(*mesh)->name.empty() ? (*mesh)->name
                                                           : "Mesh";
        if (node.skin >= 0) {
            notes_.add(label, translatable("core", "It is skinned, and is placed unposed."));
        }
        for (const Affine& instance : *instances) {
            auto actors = shapes_.actorsFor(node.mesh, label, world * instance);
            if (!actors) {
                return failure(actors);
            }
            if (scene_.actors.size() + actors->size() > mostActorsRead) {
                return tl::unexpected(tooManyActors());
            }
            ActorId first = 0;
            for (Actor& actor : *actors) {
                actor.parent = first;
                const ActorId id = scene_.add(std::move(actor));
                first = first == 0 ? id : first;
            }
        }
        return {};
    }

    const GltfModel& model_;
    GroupedNotes notes_;
    GltfShapes shapes_;
    GltfLights lights_;
    Scene scene_;
    ActorIds endless_;
};

/// The default scene's; in a file with no scene, every node that has no parent.
Result<std::vector<int>> rootsOf(const tinygltf::Model& model)
{
    if (!model.scenes.empty()) {
        return gltfItem(model.scenes, std::max(model.defaultScene, 0), "scenes")
            .map([](const tinygltf::Scene* scene) { return scene->nodes; });
    }
    std::set<int> roots;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        roots.insert(node);
    }
    for (const tinygltf::Node& node : model.nodes) {
        std::ranges::for_each(node.children, [&roots](int child) { roots.erase(child); });
    }
    return std::vector(roots.begin(), roots.end());
}

Messages notesOnFile(const tinygltf::Model& model)
{
    Messages notes;
    if (model.scenes.size() > 1) {
        notes.push_back(translatable("core", "It holds %1 scenes. Only the default one is read.")
                            .arg(model.scenes.size()));
    }
    append(notes, notesOnGltfIntensities(model));
    return notes;
}

} // namespace

Result<LoadedScene> readGltf(std::string_view bytes, const std::string& path, const ProjectSettings& project)
{
    const Result<GltfModel> model = readGltfModel(bytes, path);
    const Result<Messages> passedOver = model.and_then(checkGltfExtensions);
    Result<LoadedScene> loaded = passedOver.and_then([&model](const Messages&) { return rootsOf(*model); })
                                     .and_then([&](const std::vector<int>& roots) {
                                         return SceneReader(*model, project).read(roots);
                                     });
    if (loaded) {
        append(loaded->notes, notesOnFile(*model));
        append(loaded->notes, *passedOver);
    } else if (loaded.error().file.empty()) {
        loaded.error().file = path;
    }
    return loaded;
}

} // namespace luxbench
