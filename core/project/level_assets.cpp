#include "core/project/level_assets.h"

#include "core/assets/mesh_store.h"
#include "core/assets/terrain.h"
#include "core/formats/unreal/object_geometry.h"
#include "core/scene/backdrop/backdrop.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/properties/value_text.h"
#include "core/solver/parallel.h"

#include <algorithm>

namespace luxbench {
namespace {

using Materials = std::vector<std::string>;

bool namesMeshAsset(const Actor& actor)
{
    return actor.shape() != nullptr && !actor.shape()->mesh && !actor.shape()->staticMesh.empty();
}

Materials overridesOf(const Actor& actor)
{
    const ObjectNode* component =
        actor.unmodelled ? actor.unmodelled->child(classOf(ActorKind::Shape).componentName) : nullptr;
    return component != nullptr ? overrideMaterialsOf(*component) : Materials();
}

std::string materialIn(std::size_t slot, const Materials& overrides, const Materials& own)
{
    return slot < overrides.size() && !overrides[slot].empty() ? overrides[slot]
           : slot < own.size()                                 ? own[slot]
                                                               : "";
}

/// Unlit, and so large that it can only be there to surround the level.
bool isSkyDome(const Actor& actor)
{
    constexpr double minSideCm = 10'000.0;
    Eigen::AlignedBox3d bounds;
    for (const ModelPart& part : actor.shape()->model->parts) {
        if (!part.material.isUnlit) {
            return false;
        }
    }
    for (const Eigen::AlignedBox3d& part : looseBoundsOf(surfacesOf(actor))) {
        bounds.extend(part);
    }
    return !bounds.isEmpty() && bounds.sizes().minCoeff() > minSideCm;
}

/// One for each of `loose`; empty for all but landscape. A vast one is made coarser, to fit in memory.
std::vector<Mesh> terrainsOf(const std::vector<LooseMeshes>& loose)
{
    constexpr std::size_t maxTriangles = 2'000'000;
    constexpr double finestCm = 2.0;
    constexpr double coarsestCm = 1e4;
    std::vector<Mesh> meshes(loose.size());
    std::atomic<std::size_t> triangles = maxTriangles + 1;
    for (int step = 0; triangles > maxTriangles; ++step) {
        const double toleranceCm = finestCm * std::exp2(step);
        const bool isLast = toleranceCm > coarsestCm;
        triangles = 0;
        forEachIndex(loose.size(), 0, [&](std::size_t index) {
            const ObjectGeometry* geometry = loose[index].geometry.get();
            if (geometry != nullptr && !geometry->heights.pixels.empty() &&
                (triangles <= maxTriangles || isLast)) {
                const double scale = std::abs(loose[index].actor.transform.scale.z());
                meshes[index] =
                    terrainMesh(geometry->heights, isLast ? HUGE_VAL : toleranceCm / (scale + 1e-9));
                triangles += isLast ? 0 : meshes[index].triangles.size();
            }
        });
    }
    return meshes;
}

class ModelFitter {
public:
    ModelFitter(LoadedScene& loaded, AssetLibrary& library)
        : scene_(loaded.scene), loose_(std::move(loaded.looseMeshes)), library_(library)
    {
    }

    /// Returns the notes.
    Messages fit() &&;

private:
    void readAssets();
    /// Empty, with the meshes listed as unused, if the asset could not be read.
    Shared<Model> modelFor(const std::string& asset, const Materials& overrides, std::size_t count);
    Shared<Model> modelFor(const LooseMeshes& meshes, Mesh terrain);
    void fitShapes();
    void addInstances();

    Scene& scene_;
    std::vector<LooseMeshes> loose_;
    AssetLibrary& library_;
    std::map<std::pair<std::string, Materials>, Shared<Model>> models_;
    UnusedMeshes unused_;
    GroupedNotes notes_;
};

Messages ModelFitter::fit() &&
{
    readAssets();
    fitShapes();
    addInstances();
    editFacts(scene_, [this](LevelFacts& facts) { facts.unusedMeshes.addAll(unused_); });
    Messages notes = scene_.level ? scene_.level->unusedMeshes.sentences() : Messages();
    append(notes, notes_.sentences());
    return notes;
}

void ModelFitter::readAssets()
{
    std::set<std::pair<std::string, Materials>> uses;
    AssetLibrary::Paths materials;
    for (const Actor& actor : scene_.actors) {
        if (namesMeshAsset(actor)) {
            uses.emplace(actor.shape()->staticMesh, overridesOf(actor));
        }
    }
    for (const LooseMeshes& meshes : loose_) {
        if (!meshes.asset.empty()) {
            uses.emplace(meshes.asset, meshes.materials);
            continue;
        }
        materials.insert(materialIn(0, meshes.materials, {}));
        for (const ModelPart& part : meshes.geometry->parts) {
            materials.insert(part.material.asset);
        }
    }
    AssetLibrary::Paths assets;
    for (const auto& [asset, overrides] : uses) {
        assets.insert(asset);
    }
    library_.readMeshes(assets);
    for (const auto& [asset, overrides] : uses) {
        if (const AssetLibrary::MeshOrReason& mesh = library_.mesh(asset)) {
            for (const MeshSection& section : mesh->sections) {
                materials.insert(materialIn(section.slot, overrides, mesh->materials));
            }
        }
    }
    library_.readMaterials(materials);
}

Shared<Model> ModelFitter::modelFor(const std::string& asset, const Materials& overrides, std::size_t count)
{
    const AssetLibrary::MeshOrReason& mesh = library_.mesh(asset);
    if (!mesh) {
        unused_.addSeveral(mesh.error(), referencedName(asset), count);
        return {};
    }
    Shared<Model>& known = models_[{asset, overrides}];
    if (!known) {
        Model model{.asset = asset};
        for (const MeshSection& section : mesh->sections) {
            model.parts.push_back({section.mesh,
                                   library_.material(materialIn(section.slot, overrides, mesh->materials)),
                                   section.castsShadow});
        }
        known = Shared(std::move(model));
    }
    return known;
}

Shared<Model> ModelFitter::modelFor(const LooseMeshes& meshes, Mesh terrain)
{
    const ObjectGeometry* geometry = meshes.geometry.get();
    if (geometry != nullptr && geometry->problem) {
        unused_.add(UnusedMeshes::Reason::Unreadable, meshes.actor.label);
        notes_.add(meshes.actor.label, translatable("core", "Left out: %1.").arg(*geometry->problem));
        return {};
    }
    if (geometry == nullptr || !meshes.asset.empty()) {
        return modelFor(meshes.asset, meshes.materials, meshCountOf(geometry));
    }
    Model model{.parts = geometry->parts};
    for (ModelPart& part : model.parts) {
        part.material = library_.material(part.material.asset);
    }
    if (!terrain.triangles.empty()) {
        // A landscape's mask only cuts the holes that were painted.
        Material material = library_.material(materialIn(0, meshes.materials, {}));
        material.blend = Blend::Opaque;
        model.parts.push_back({storedMesh(std::move(terrain)), std::move(material)});
    }
    return Shared(std::move(model));
}

void ModelFitter::fitShapes()
{
    ActorIds leftOut;
    for (Actor& actor : scene_.actors) {
        if (!namesMeshAsset(actor)) {
            continue;
        }
        Shape& shape = *actor.shape();
        shape.model = modelFor(shape.staticMesh, overridesOf(actor), shape.isVisible ? 1 : 0);
        if (shape.model && isSkyDome(actor)) {
            unused_.add(UnusedMeshes::Reason::SkyDome, referencedName(shape.staticMesh));
            shape.model = {};
        }
        shape.model ? keepAsRead(actor) : leftOut.push_back(actor.id);
    }
    scene_.remove(leftOut);
}

void ModelFitter::addInstances()
{
    constexpr std::size_t maxInstances = 5'000'000;
    std::vector<Mesh> terrains = terrainsOf(loose_);
    std::vector<Actor> prototypes;
    std::vector<Instance> instances;
    for (std::size_t index = 0; index < loose_.size(); ++index) {
        const LooseMeshes& meshes = loose_[index];
        const std::size_t count = meshCountOf(meshes.geometry.get());
        if (instances.size() + count > maxInstances) {
            unused_.addSeveral(UnusedMeshes::Reason::Unreadable, meshes.actor.label, count);
            notes_.add(meshes.actor.label,
                       translatable("core", "Left out: the level has over %1 instances.").arg(maxInstances));
            continue;
        }
        Actor prototype{.folder = meshes.actor.folder, .body = meshes.actor.body};
        if (prototype.shape()->model = modelFor(meshes, std::move(terrains[index]));
            !prototype.shape()->model) {
            continue;
        }
        const auto number = static_cast<std::uint32_t>(prototypes.size());
        prototypes.push_back(std::move(prototype));
        const Transform& place = meshes.actor.transform;
        const bool isInstanced = meshes.geometry && !meshes.geometry->instances.empty();
        for (std::size_t own = 0; own < count; ++own) {
            instances.push_back({scene_.newId(), 0, number,
                                 isInstanced ? compose(place, meshes.geometry->instances[own]) : place,
                                 meshes.actor.label + (isInstanced ? "[" + std::to_string(own) + "]" : "")});
        }
    }
    if (!instances.empty()) {
        scene_.backdrop = std::make_shared<const Backdrop>(std::move(prototypes), std::move(instances));
    }
}

} // namespace

void keepAsRead(Actor& actor)
{
    if (actor.origin) {
        Origin origin = *actor.origin;
        origin.body = actor.body;
        actor.origin = Shared(std::move(origin));
    }
}

void addProfiles(Scene& scene, AssetLibrary& library)
{
    const auto assetOf = [](const Actor& actor) {
        return actor.isLocalLight() ? actor.light()->iesTexture : "";
    };
    AssetLibrary::Paths paths;
    std::ranges::transform(scene.actors, std::inserter(paths, paths.end()), assetOf);
    paths.erase("");
    library.readProfiles(paths);
    for (Actor& actor : scene.actors) {
        if (const std::string asset = assetOf(actor); !asset.empty()) {
            actor.light()->profile = library.profile(asset);
            keepAsRead(actor);
        }
    }
}

void addModels(LoadedScene& loaded, AssetLibrary& library)
{
    append(loaded.notes, ModelFitter(loaded, library).fit());
    append(loaded.notes, library.notes());
}

Scene withoutMeshes(const LoadedScene& loaded)
{
    Scene scene = loaded.scene;
    ActorIds shapes;
    editFacts(scene, [&](LevelFacts& facts) {
        const auto list = [&facts](const std::string& name, std::size_t count) {
            facts.unusedMeshes.addSeveral(UnusedMeshes::Reason::NotReadYet, referencedName(name), count);
        };
        for (const Actor& actor : loaded.scene.actors) {
            if (namesMeshAsset(actor)) {
                shapes.push_back(actor.id);
                list(actor.shape()->staticMesh, actor.shape()->isVisible ? 1 : 0);
            }
        }
        for (const LooseMeshes& meshes : loaded.looseMeshes) {
            list(meshes.asset.empty() ? meshes.actor.label : meshes.asset,
                 meshCountOf(meshes.geometry.get()));
        }
    });
    scene.remove(shapes);
    return scene;
}

} // namespace luxbench
