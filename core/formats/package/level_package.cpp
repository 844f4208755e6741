#include "core/formats/package/level_package.h"

#include "core/base/text.h"
#include "core/formats/assets/component_geometry.h"
#include "core/formats/package/byte_reader.h"
#include "core/formats/package/scripted_properties.h"
#include "core/formats/package/tagged_properties.h"
#include "core/formats/unreal/components.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace luxbench {
namespace {

double numberOf(const ObjectNode& members, std::string_view key, double otherwise)
{
    return parseNumber(stringOf(members, key)).value_or(otherwise);
}

Transform transformOf(const ObjectNode& node, std::string_view key)
{
    const ObjectNode members = membersOf(node, key);
    const ObjectNode turn = membersOf(members, "Rotation");
    const Eigen::Quaterniond rotation(numberOf(turn, "W", 1.0), numberOf(turn, "X", 0.0),
                                      numberOf(turn, "Y", 0.0), numberOf(turn, "Z", 0.0));
    return {.location = vectorOf(members, "Translation", Vec3::Zero()),
            .rotation =
                rotation.vec().isZero() ? Rotator() : rotatorOf(rotation.normalized().toRotationMatrix())};
}

/// A Polys object has no properties, only its list of faces.
ObjectNode polygonsIn(std::string_view data)
{
    constexpr int bytesBeforeCorners = 48;
    constexpr int bytesAfterCorners = 76;
    ByteReader reader(data);
    reader.skip(4);
    ObjectNode list{.block = "PolyList"};
    for (std::size_t count = reader.count(bytesBeforeCorners + bytesAfterCorners); count > 0; --count) {
        ObjectNode& polygon = list.children.emplace_back(ObjectNode{.block = "Polygon"});
        reader.skip(bytesBeforeCorners);
        for (std::size_t corners = reader.count(12); corners > 0; --corners) {
            polygon.lines.push_back(
                {"Vertex", fmt::format("{}", fmt::join(reader.read<std::array<float, 3>>(), ",")), false});
        }
        reader.skip(bytesAfterCorners);
    }
    return list;
}

/// The one case of the engine's upgrade that real files show: limits that are ticked at their defaults get a
/// compensation of 0.
void upgradeOldVolume(ObjectNode& volume)
{
    ObjectNode settings = membersOf(volume, "Settings");
    const auto isTickedAtDefault = [&settings](const std::string& key) {
        return isSwitchedOn(settings, "bOverride_" + key) && settings.line(key) == nullptr;
    };
    if (isTickedAtDefault("AutoExposureMinBrightness") && isTickedAtDefault("AutoExposureMaxBrightness") &&
        !isSwitchedOn(settings, "bOverride_AutoExposureBias")) {
        settings.set("bOverride_AutoExposureBias", "True");
        settings.set("AutoExposureBias", "0.000000");
        volume.set("Settings", joinStruct(settings.lines));
    }
}

class ContentsReader {
public:
    explicit ContentsReader(const Package& package)
        : package_(package), properties_(package), geometry_(package)
    {
    }

    LevelContents read() &&;

private:
    void readLevel(ObjectIndex level);
    void readActor(ObjectIndex actor);
    Result<void> readInner(ObjectIndex outer, ObjectIndex actor, ObjectNode& node);
    Result<ObjectNode> readBrush(ObjectIndex model);
    void readFolder(ObjectIndex folder);
    void readSublevel(ObjectIndex streaming);
    /// Notes the error, if it is one.
    template <class T>
    bool isRead(const Result<T>& result, ObjectIndex object);

    const Package& package_;
    PropertyReader properties_;
    GeometryReader geometry_;
    LevelContents contents_;
};

template <class T>
bool ContentsReader::isRead(const Result<T>& result, ObjectIndex object)
{
    if (!result) {
        contents_.problems.push_back(translatable("core", "%1: %2")
                                         .arg(excerpt(package_.object(object).name))
                                         .arg(result.error().cause));
    }
    return result.has_value();
}

LevelContents ContentsReader::read() &&
{
    for (const ObjectIndex index : package_.ownObjects()) {
        const std::string className = package_.classNameOf(index);
        const ObjectIndex outer = package_.object(index).outer;
        if (className == "Level" && !contents_.isLevel) {
            readLevel(index);
        } else if (className == "ActorFolder") {
            readFolder(index);
        } else if (outer > 0 && package_.classNameOf(outer) == "World" &&
                   className.find("LevelStreaming") != std::string::npos) {
            readSublevel(index);
        } else if (outer < 0 && package_.classNameOf(outer) == "Level") {
            const std::string level = package_.pathOf(outer);
            contents_.level = level.substr(0, level.find('.'));
            readActor(index);
        }
    }
    return std::move(contents_);
}

void ContentsReader::readLevel(ObjectIndex level)
{
    contents_.isLevel = true;
    contents_.level = package_.name();
    // Its list of actors is in load order, which breaks ties between volumes.
    const auto actors = properties_.read(level, level).and_then([this, level](ObjectData data) {
        const ObjectNode node{.lines = std::move(data.lines)};
        if (const ObjectIndex model = package_.find(level, referencedName(stringOf(node, "Model")));
            model != 0) {
            contents_.builtBsp = geometry_.ofBuiltBsp(model);
        }
        contents_.isLightingScenario = isSwitchedOn(node, "bIsLightingScenario");
        contents_.usesExternalActors =
            isSwitchedOn(node, "bUseExternalActors") || isSwitchedOn(node, "bIsPartitioned");
        return unlessDamaged([&] {
            ByteReader reader(data.rest);
            reader.skip(reader.integer() != 0 ? 16 : 0);
            std::vector<ObjectIndex> indices(reader.count(4));
            std::ranges::generate(indices, [&] { return package_.readIndex(reader); });
            return indices;
        });
    });
    std::set<ObjectIndex> seen;
    for (const ObjectIndex actor : isRead(actors, level) ? *actors : package_.object(level).inner) {
        if (actor > 0 && package_.object(actor).outer == level && seen.insert(actor).second) {
            readActor(actor);
        }
    }
}

void ContentsReader::readActor(ObjectIndex actor)
{
    Result<ObjectNode> node = properties_.readNode(actor, actor);
    if (isRead(node, actor) && isRead(readInner(actor, actor, *node), actor)) {
        node->block = "Actor";
        constexpr int renderingOf425 = 43;
        if (package_.classNameOf(actor) == "PostProcessVolume" && !package_.has(FileVersion::OldestOfUe5) &&
            package_.versionOf(CustomVersion::Rendering) < renderingOf425) {
            upgradeOldVolume(*node);
            contents_.oldVolumes.push_back(labelOf(*node));
        }
        contents_.actors.push_back(std::move(*node));
    }
}

Result<void> ContentsReader::readInner(ObjectIndex outer, ObjectIndex actor, ObjectNode& node)
{
    for (const ObjectIndex index : package_.object(outer).inner) {
        const std::string className = package_.classNameOf(index);
        const bool isBrush = className == "Model";
        if (className == "Polys" || className == "Texture2D" ||
            (isBrush && referencedName(stringOf(node, "Brush")) != package_.object(index).name)) {
            continue;
        }
        Result<ObjectNode> child = isBrush ? readBrush(index) : properties_.readNode(index, actor);
        if (!child && (isBrush || className.find("Component") != std::string::npos)) {
            return failure(child);
        }
        // Some other objects write data of their own before their properties. None of them bears on light.
        if (child) {
            if (Result<void> done = isBrush ? Result<void>() : readInner(index, actor, *child); !done) {
                return done;
            }
            child->geometry = geometry_.ofComponent(index);
            addScriptedProperties(package_, index, *child);
            node.children.push_back(std::move(*child));
        }
    }
    return {};
}

Result<ObjectNode> ContentsReader::readBrush(ObjectIndex model)
{
    ObjectNode brush{.block = "Brush", .name = package_.object(model).name};
    for (const ObjectIndex index : package_.object(model).inner) {
        if (package_.classNameOf(index) == "Polys" && brush.children.empty()) {
            Result<ObjectNode> list = properties_.read(index).and_then([](const ObjectData& data) {
                return unlessDamaged([&data] { return polygonsIn(data.rest); });
            });
            if (!list) {
                return list;
            }
            brush.children.push_back(std::move(*list));
        }
    }
    return brush;
}

void ContentsReader::readFolder(ObjectIndex folder)
{
    if (const Result<ObjectNode> node = properties_.readNode(folder); isRead(node, folder)) {
        contents_.foldersByGuid[stringOf(*node, "FolderGuid")] = {
            isSwitchedOn(*node, "bIsDeleted") ? "" : stringOf(*node, "FolderLabel"),
            stringOf(*node, "ParentFolderGuid")};
    }
}

void ContentsReader::readSublevel(ObjectIndex streaming)
{
    if (const Result<ObjectNode> node = properties_.readNode(streaming); isRead(node, streaming)) {
        if (const std::string world = referencedPath(stringOf(*node, "WorldAsset")); !world.empty()) {
            contents_.sublevels.push_back({world.substr(0, world.find('.')),
                                           transformOf(*node, "LevelTransform"),
                                           node->className.ends_with("LevelStreamingAlwaysLoaded")});
        }
    }
}

} // namespace

LevelContents contentsOf(const Package& package)
{
    return ContentsReader(package).read();
}

ObjectNode membersOf(const ObjectNode& node, std::string_view key)
{
    return {.lines = splitStruct(stringOf(node, key)).value_or(std::vector<ObjectLine>())};
}

Vec3 vectorOf(const ObjectNode& node, std::string_view key, const Vec3& otherwise)
{
    const ObjectNode members = membersOf(node, key);
    return {numberOf(members, "X", otherwise.x()), numberOf(members, "Y", otherwise.y()),
            numberOf(members, "Z", otherwise.z())};
}

} // namespace luxbench
