#pragma once

#include "core/base/files.h"
#include "core/base/geometry.h"
#include "tests/support/support.h"

#include <QDir>
#include <QTemporaryDir>

#include <bit>

// Made-up Unreal projects, in the layout of 5.5, for what the real files do not show.
namespace luxbench::test {

class PackageBuilder {
public:
    explicit PackageBuilder(std::string package) : package_(std::move(package)) {}

    template <class Number>
    static std::string raw(Number number)
    {
        const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
        return {bytes.begin(), bytes.end()};
    }

    // Each of these is one property.
    std::string number(const std::string& key, float value)
    {
        return tag(key, {"FloatProperty"}, raw(value));
    }
    std::string flag(const std::string& key, bool isOn)
    {
        return tag(key, {"BoolProperty"}, "", isOn ? 16 : 0);
    }
    std::string word(const std::string& key, const std::string& value)
    {
        return tag(key, {"EnumProperty", "Enum"}, name(value));
    }
    std::string text(const std::string& key, const std::string& value)
    {
        return tag(key, {"StrProperty"}, string(value));
    }
    std::string object(const std::string& key, int index) { return tag(key, {"ObjectProperty"}, raw(index)); }
    std::string guid(const std::string& key, char byte)
    {
        return tag(key, {"StructProperty", "Guid"}, std::string(16, byte));
    }
    std::string asset(const std::string& key, const std::string& package)
    {
        return tag(key, {"SoftObjectProperty"},
                   name(package) + name(package.substr(package.rfind('/') + 1)) + raw(0));
    }
    std::string numbers(const std::string& key, const std::string& type, std::initializer_list<double> values)
    {
        std::string bytes;
        for (const double value : values) {
            bytes += raw(value);
        }
        return tag(key, {"StructProperty", type}, bytes);
    }
    std::string members(const std::string& key, const std::string& type, const std::string& tags)
    {
        return tag(key, {"StructProperty", type}, tags + name("None"));
    }
    std::string structs(const std::string& key, const std::string& type,
                        const std::vector<std::string>& items)
    {
        std::string bytes = raw(sizeOf(items));
        for (const std::string& tags : items) {
            bytes += tags + name("None");
        }
        return tag(key, {"ArrayProperty", "StructProperty", type}, bytes);
    }
    /// An array of one.
    std::string assetList(const std::string& key, const std::string& package)
    {
        return tag(key, {"ArrayProperty", "SoftObjectProperty"},
                   raw(1) + name(package) + name(package.substr(package.rfind('/') + 1)) + raw(0));
    }
    std::string at(double x, double y, double z) { return numbers("RelativeLocation", "Vector", {x, y, z}); }

    /// An object in another package, such as /Script/Engine.PointLight.
    int imported(const std::string& path)
    {
        const std::size_t last = path.find_last_of(".:");
        const int outer = last == std::string::npos ? 0 : imported(path.substr(0, last));
        imports_.push_back(name("/Script/Engine") +
                           name(path.ends_with(":PersistentLevel") ? "Level" : "Object") + raw(outer) +
                           name(path.substr(last + 1)) + std::string(12, 0));
        return -static_cast<int>(imports_.size());
    }

    /// A bare class name is the engine's.
    int add(const std::string& className, int outer, const std::string& objectName,
            const std::string& tags = {}, const std::string& rest = {}, int super = 0)
    {
        const int classIndex =
            imported(className.starts_with('/') ? className : "/Script/Engine." + className);
        exports_.emplace_back(raw(classIndex) + raw(super) + raw(0) + raw(outer) + name(objectName) + raw(0),
                              std::string(1, 0) + tags + name("None") + raw(0) + rest);
        return static_cast<int>(exports_.size());
    }

    /// An actor whose first component, added next, is its root.
    int addActor(const std::string& className, int level, const std::string& label,
                 const std::string& tags = {})
    {
        const int root = static_cast<int>(exports_.size()) + 2;
        return actors_.emplace_back(add(className, level, label + "_0",
                                        tags + text("ActorLabel", label) + object("RootComponent", root)));
    }

    void addLamp(int level, const std::string& label, const std::string& tags,
                 const std::string& actorTags = {})
    {
        add("PointLightComponent", addActor("PointLight", level, label, actorTags), "LightComponent0", tags);
    }

    /// The world is object 1. The level lists the actors that are added after it.
    int addLevel(bool usesExternalActors = false, const std::string& tags = {})
    {
        const int world = add("World", 0, package_.substr(package_.rfind('/') + 1));
        return level_ = add("Level", world, "PersistentLevel",
                            flag("bUseExternalActors", usesExternalActors) + tags);
    }

    static std::string string(const std::string& value) { return raw(sizeOf(value) + 1) + value + '\0'; }

    [[nodiscard]] const std::string& package() const { return package_; }

    [[nodiscard]] std::string bytes() const
    {
        constexpr int namesAt = 512;
        std::string tables;
        for (const std::string& entry : names_) {
            tables += string(entry) + raw(0);
        }
        const int importsAt = namesAt + sizeOf(tables);
        for (const std::string& entry : imports_) {
            tables += entry;
        }
        const int exportsAt = namesAt + sizeOf(tables);
        std::string data;
        for (int index = 1; const auto& [entry, own] : exports_) {
            const std::string whole = index++ == level_ ? own + actorList() : own;
            tables += entry + raw(std::int64_t{sizeOf(whole)}) +
                      raw(std::int64_t{exportsAt + 112 * sizeOf(exports_) + sizeOf(data)}) +
                      std::string(68, 0);
            data += whole;
        }
        std::string summary = raw(0x9E2A83C1U) + raw(-8) + raw(864) + raw(522) + raw(1013) +
                              std::string(12, 0) + string(package_) + raw(0) + raw(sizeOf(names_)) +
                              raw(namesAt) + std::string(20, 0) + raw(sizeOf(exports_)) + raw(exportsAt) +
                              raw(sizeOf(imports_)) + raw(importsAt);
        summary.resize(namesAt);
        return summary + tables + data;
    }

private:
    template <class List>
    static int sizeOf(const List& list)
    {
        return static_cast<int>(list.size());
    }

    std::string name(const std::string& value)
    {
        const auto index = static_cast<int>(std::ranges::find(names_, value) - names_.begin());
        if (index == sizeOf(names_)) {
            names_.push_back(value);
        }
        return raw(index) + raw(0);
    }

    std::string tag(const std::string& key, const std::vector<std::string>& type, const std::string& value,
                    char flags = 0)
    {
        std::string bytes = name(key);
        for (const std::string& part : type) {
            bytes += name(part) + raw(&part == &type.back() ? 0 : 1);
        }
        return bytes + raw(sizeOf(value)) + flags + value;
    }

    [[nodiscard]] std::string actorList() const
    {
        std::string list = raw(sizeOf(actors_));
        for (const int actor : actors_) {
            list += raw(actor);
        }
        return list;
    }

    std::string package_;
    std::vector<std::string> names_;
    std::vector<std::string> imports_;
    std::vector<std::pair<std::string, std::string>> exports_;
    std::vector<int> actors_;
    int level_ = 0;
};

/// Game.uproject, for 5.4, which starts in /Game/Maps/Hall.
class MadeUpProject {
public:
    MadeUpProject()
    {
        write("Game.uproject", R"({"EngineAssociation": "5.4"})");
        write("Config/DefaultEngine.ini",
              "[/Script/EngineSettings.GameMapsSettings]\nEditorStartupMap=/Game/Maps/Hall.Hall\n"
              "[ConsoleVariables]\nr.DefaultFeature.AutoExposure.Bias=2\n"
              "[/Script/Engine.RendererSettings]\nr.DefaultFeature.AutoExposure.Bias=0\n");
    }

    [[nodiscard]] std::string pathOf(const std::string& name) const
    {
        return folder_.path().toStdString() + "/" + name;
    }
    [[nodiscard]] std::string file() const { return pathOf("Game.uproject"); }

    void write(const std::string& name, const std::string& bytes) const
    {
        QDir().mkpath(QFileInfo(QString::fromStdString(pathOf(name))).path());
        QCOMPARE(errorOf(writeFileAtomically(pathOf(name), bytes)), QString());
    }
    void write(const PackageBuilder& builder, const std::string& extension = ".uasset") const
    {
        write("Content" + builder.package().substr(builder.package().find('/', 1)) + extension,
              builder.bytes());
    }

    /// A level in /Game/Maps with one lamp, in candelas.
    void writeLevel(const std::string& name, float intensity) const
    {
        PackageBuilder map("/Game/Maps/" + name);
        map.addLamp(map.addLevel(), name + "Lamp",
                    map.number("Intensity", intensity) + map.word("IntensityUnits", "ELightUnits::Candelas") +
                        map.at(0, 0, 200));
        write(map, ".umap");
    }

    /// /Game/BP_Lamp, whose spot light Bulb gives 800 lm and hangs 50 cm below its root.
    void writeLampBlueprint(const std::string& parent = "/Script/Engine.Actor") const
    {
        PackageBuilder lamp("/Game/BP_Lamp");
        const int generated =
            lamp.add("BlueprintGeneratedClass", 0, "BP_Lamp_C", {}, {}, lamp.imported(parent));
        const int bulb =
            lamp.add("SpotLightComponent", generated, "Bulb_GEN_VARIABLE",
                     lamp.number("Intensity", 800) + lamp.word("IntensityUnits", "ELightUnits::Lumens") +
                         lamp.number("OuterConeAngle", 30) + lamp.at(0, 0, -50) +
                         lamp.members("LightingChannels", "LightingChannels", lamp.flag("bChannel1", true)));
        lamp.add("SCS_Node", lamp.add("SimpleConstructionScript", generated, "Script"), "Node",
                 lamp.object("ComponentTemplate", bulb) + lamp.text("InternalVariableName", "Bulb"));
        write(lamp);
    }

private:
    QTemporaryDir folder_;
};

/// An instance of /Game/BP_Lamp at a height of 300 cm, as the editor copies it.
inline std::string pastedLamp()
{
    return "Begin Actor Class=/Game/BP_Lamp.BP_Lamp_C Name=BP_Lamp_C_1\n"
           "Begin Object Class=/Script/Engine.SceneComponent Name=Root\nRelativeLocation=(Z=300)\nEnd Object\n"
           "Begin Object Class=/Script/Engine.SpotLightComponent Name=Bulb Archetype=SpotLightComponent'/Game/BP_Lamp.BP_Lamp_C:Bulb_GEN_VARIABLE'\n"
           "AttachParent=Root\nCreationMethod=SimpleConstructionScript\nEnd Object\nRootComponent=Root\nActorLabel=Pasted\nEnd Actor\n";
}

} // namespace luxbench::test
