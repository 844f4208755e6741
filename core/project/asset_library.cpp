#include "core/project/asset_library.h"

#include "core/assets/mesh_store.h"
#include "core/assets/stock_meshes.h"
#include "core/base/text.h"
#include "core/formats/assets/texture.h"
#include "core/scene/properties/value_text.h"

namespace luxbench {
namespace {

/// Works out each key's value once, for any number of threads.
template <class Value>
std::function<Value(const std::string&)> onceEach(std::function<Value(const std::string&)> make)
{
    struct Known {
        std::mutex mutex;
        std::map<std::string, std::pair<std::once_flag, Value>> entries;
    };
    return [make = std::move(make), known = std::make_shared<Known>()](const std::string& key) {
        std::unique_lock lock(known->mutex);
        auto& entry = known->entries[key];
        lock.unlock();
        std::call_once(entry.first, [&] { entry.second = make(key); });
        return entry.second;
    };
}

bool isEngineShape(const std::string& path)
{
    return startsWithIgnoringCase(path, "/Engine/") && findStockMesh(path) != nullptr;
}

/// A box casts its shadow far quicker than its triangles do.
bool isStockBox(const std::string& path, const StaticMesh& mesh)
{
    const StockMesh* stock = findStockMesh(path);
    return stock != nullptr && stock->isBox && mesh.sections.size() == 1 &&
           mesh.sections.front().mesh->triangles.size() == stock->mesh->triangles.size() &&
           boundsOfMesh(mesh.sections.front().mesh).isApprox(boundsOfMesh(stock->mesh), 1e-4);
}

} // namespace

MaterialSources materialSourcesIn(ProjectContent& content)
{
    return {onceEach<Result<AssetObject>>([&content](const std::string& path) {
                return content.follow(path, ".uasset").map([](Asset asset) {
                    const ObjectIndex object = asset.package.find(0, asset.name);
                    return AssetObject{std::make_shared<const Package>(std::move(asset.package)), object};
                });
            }),
            onceEach<std::optional<Rgb>>([&content](const std::string& path) {
                const Result<Asset> asset = content.followToHeader(path);
                return asset ? meanOfTexture(asset->package, asset->package.find(0, asset->name))
                             : std::nullopt;
            })};
}

template <class Read>
auto AssetLibrary::readAll(const Paths& paths, const Read& read)
{
    using Outcome = decltype(read(std::string()));
    std::vector<std::pair<std::string, Outcome>> results;
    for (const std::string& path : paths) {
        results.emplace_back(path, failure(FileCounter::cancellation()));
    }
    files_.readEach(results.size(),
                    [&](std::size_t index) { results[index].second = read(results[index].first); });
    return results;
}

UnusedMeshes::Reason AssetLibrary::whyNotRead(const std::string& path)
{
    using enum UnusedMeshes::Reason;
    constexpr std::size_t maxPointerBytes = 1024;
    const std::string file = content_.fileOf(path, ".uasset");
    if (file.empty()) {
        return content_.project() && !startsWithIgnoringCase(path, "/Game/") ? EngineContent
               : startsWithIgnoringCase(path, "/Engine/")                    ? EngineContent
                                                                             : UnknownForm;
    }
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(toPath(file), ignored)) {
        return MissingPackage;
    }
    return isLfsPointer(readFileUpTo(file, maxPointerBytes).value_or("")) ? LfsPointer
                                                                          : UnusedMeshes::Reason::Unreadable;
}

AssetLibrary::MeshOrReason AssetLibrary::meshFrom(const std::string& path, Result<StaticMesh> read)
{
    if (read) {
        if (!isEngineShape(path) && isStockBox(path, *read)) {
            read->sections.front().mesh = {};
        }
        return std::move(*read);
    }
    const UnusedMeshes::Reason reason = whyNotRead(path);
    // A copy that is there and cannot be read may have been changed.
    if (findStockMesh(path) != nullptr && reason != UnusedMeshes::Reason::Unreadable) {
        notes_.add(referencedName(path),
                   translatable("core", "Taken to be the template's mesh of that name, unchecked: %1.")
                       .arg(read.error().cause));
        return StaticMesh{.sections = {{}}};
    }
    if (reason == UnusedMeshes::Reason::Unreadable) {
        notes_.add(referencedName(path), translatable("core", "Left out: %1.").arg(read.error().cause));
    }
    return tl::unexpected(reason);
}

void AssetLibrary::readMeshes(const Paths& paths)
{
    const auto read = [this](const std::string& path) -> Result<StaticMesh> {
        if (isEngineShape(path)) {
            return StaticMesh{.sections = {{}}};
        }
        return content_.follow(path, ".uasset").and_then([](const Asset& asset) {
            return readStaticMesh(asset.package, asset.package.find(0, asset.name));
        });
    };
    for (auto& [path, mesh] : readAll(paths, read)) {
        meshes_.emplace(path, meshFrom(path, std::move(mesh)));
    }
}

void AssetLibrary::readMaterials(const Paths& paths)
{
    const MaterialSources sources = materialSourcesIn(content_);
    const auto read = [&sources](const std::string& path) {
        return path.empty() ? Result<Material>() : readMaterial(path, sources);
    };
    for (const auto& [path, material] : readAll(paths, read)) {
        materials_.emplace(path, material.value_or(Material{.asset = path}));
        // The engine's own are the plain greys of its templates, which is what the default stands for.
        if (!material && content_.project() && !startsWithIgnoringCase(path, "/Engine/")) {
            notes_.add(
                referencedName(path),
                translatable("core",
                             "This material was not read, so it is opaque and has the default albedo: %1.")
                    .arg(material.error().cause));
        }
    }
}

void AssetLibrary::readProfiles(const Paths& paths)
{
    const auto read = [this](const std::string& path) {
        return content_.follow(path, ".uasset").and_then([](const Asset& asset) {
            return readIesAsset(asset.package, asset.package.find(0, asset.name));
        });
    };
    for (auto& [path, profile] : readAll(paths, read)) {
        if (!profile && whyNotRead(path) == UnusedMeshes::Reason::Unreadable) {
            notes_.add(referencedName(path),
                       translatable("core", "Left out: %1.").arg(profile.error().cause));
        }
        profiles_.emplace(path, profile ? Shared(std::move(*profile)) : Shared<LightProfile>());
    }
}

} // namespace luxbench
