#pragma once

#include "core/assets/stock_meshes.h"
#include "tests/support/package_builder.h"

// Made-up mesh assets, and levels that place them.
namespace luxbench::test {

inline std::string bigEndian(std::uint64_t number, int bytes)
{
    std::string text;
    while (bytes-- > 0) {
        text += static_cast<char>(number >> (8 * bytes));
    }
    return text;
}

/// A cube of 100 cm around the origin, as Unreal 5 describes a mesh.
inline std::string cubeDescription()
{
    using Builder = PackageBuilder;
    const Mesh& cube = *findStockMesh("/Engine/BasicShapes/Cube.Cube")->mesh;
    const auto attribute = [](const std::string& name, int type, int valueBytes, const std::string& values) {
        const int count = static_cast<int>(values.size()) / valueBytes;
        return Builder::string(name) + Builder::raw(std::array{type, 1, count, 1, 1, valueBytes, count}) +
               values + std::string(static_cast<std::size_t>(valueBytes) + 4, 0);
    };
    const auto kind = [](const std::string& name, std::size_t count, int attributeCount,
                         const std::string& attributes) {
        const auto elements = static_cast<int>(count);
        return Builder::string(name) +
               Builder::raw(std::array{1, elements, -1, 0, elements, attributeCount}) + attributes;
    };
    std::string positions;
    std::string vertices;
    for (int index = 0; const auto& vertex : cube.vertices) {
        positions += Builder::raw(vertex);
        vertices += Builder::raw(index++);
    }
    std::string corners;
    for (const auto& triangle : cube.triangles) {
        corners += Builder::raw(triangle);
    }
    return Builder::raw(3) +
           kind("Vertices", cube.vertices.size(), 1, attribute("Position ", 1, 12, positions)) +
           kind("VertexInstances", cube.vertices.size(), 1, attribute("VertexIndex", 4, 4, vertices)) +
           kind("Triangles", cube.triangles.size(), 2,
                attribute("VertexInstanceIndex", 4, 4, corners) +
                    attribute("PolygonGroupIndex", 4, 4, std::string(4 * cube.triangles.size(), 0)));
}

/// The package of that cube, in `material` unless that is empty.
inline std::string cubePackage(const std::string& package, const std::string& material = {})
{
    constexpr std::int64_t payloadAt = 4096;
    const std::string description = cubeDescription();
    const auto objectOf = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
    PackageBuilder mesh(package);
    const int slot = material.empty() ? 0 : mesh.imported(material + "." + objectOf(material));
    mesh.add("StaticMesh", 0, objectOf(package),
             mesh.structs("SourceModels", "StaticMeshSourceModel",
                          {mesh.object("StaticMeshDescriptionBulkData", 2)}) +
                 mesh.structs("StaticMaterials", "StaticMaterial", {mesh.object("MaterialInterface", slot)}),
             PackageBuilder::raw(0));
    mesh.add("StaticMeshDescriptionBulkData", 1, "Source", {},
             std::string(40, 0) + PackageBuilder::raw(std::array{std::int64_t{1}, payloadAt}));
    std::string bytes = mesh.bytes();
    bytes.resize(payloadAt);
    return bytes + bigEndian(0xB7756362, 4) + std::string(12, 0) + bigEndian(description.size(), 8) +
           std::string(40, 0) + description;
}

/// /Game/Maps/Hall, in a project that has the mesh /Game/Block.
class MadeUpLevel {
public:
    MadeUpLevel() { project.write("Content/Block.uasset", cubePackage("/Game/Block")); }

    /// The mesh at /Game/NAME, in a material of this blend mode.
    void writeMesh(const std::string& name, const std::string& blendMode, bool isTwoSided) const
    {
        PackageBuilder material("/Game/M_" + name);
        material.add("Material", 0, "M_" + name,
                     material.word("BlendMode", blendMode) + material.flag("TwoSided", isTwoSided));
        project.write(material);
        project.write("Content/" + name + ".uasset", cubePackage("/Game/" + name, "/Game/M_" + name));
    }

    void addBox(const Vec3& from, const Vec3& to, const std::string& mesh = "/Game/Block",
                const std::string& actorTags = {}, const std::string& actorClass = "StaticMeshActor")
    {
        const Vec3 middle = (from + to) / 2.0;
        const Vec3 scale = (to - from) / 100.0;
        const int actor = map.addActor(actorClass, level, "Box" + std::to_string(++boxCount_), actorTags);
        map.add("StaticMeshComponent", actor, "StaticMeshComponent0",
                map.object("StaticMesh", map.imported(mesh + "." + mesh.substr(mesh.rfind('/') + 1))) +
                    map.at(middle.x(), middle.y(), middle.z()) +
                    map.numbers("RelativeScale3D", "Vector", {scale.x(), scale.y(), scale.z()}));
    }

    /// 100 cd, with a radius too large to matter.
    void addLamp(const Vec3& at)
    {
        map.addLamp(level, "Lamp" + std::to_string(++lampCount_),
                    map.number("Intensity", 100) + map.word("IntensityUnits", "ELightUnits::Candelas") +
                        map.number("AttenuationRadius", 1e6F) + map.at(at.x(), at.y(), at.z()));
    }

    /// Two closed rooms of 8 x 6 m, with floors at 0 and 320 cm and a lamp each. The player starts upstairs.
    void addHouse()
    {
        for (const double z : {0.0, 320.0, 640.0}) {
            addBox({-20, -20, z - 20}, {820, 620, z});
        }
        addBox({-20, 0, 0}, {0, 600, 620});
        addBox({800, 0, 0}, {820, 600, 620});
        addBox({0, -20, 0}, {800, 0, 620});
        addBox({0, 600, 0}, {800, 620, 620});
        addLamp({400, 300, 250});
        addLamp({400, 300, 570});
        map.add("CapsuleComponent", map.addActor("PlayerStart", level, "Start"), "Capsule",
                map.at(100, 300, 412));
    }

    [[nodiscard]] std::string written() const
    {
        project.write(map, ".umap");
        return project.file();
    }

    MadeUpProject project;
    PackageBuilder map{"/Game/Maps/Hall"};
    int level = map.addLevel();

private:
    int boxCount_ = 0;
    int lampCount_ = 0;
};

} // namespace luxbench::test
