#include "core/formats/cpp/cpp_snippet.h"

#include "core/base/text.h"
#include "core/formats/python/python_text.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/export_rules.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace luxbench {
namespace {

/// The C++ types of the properties whose values cannot be written without one.
std::string_view typeOf(const Property& property)
{
    static const std::map<std::string_view, std::string_view> types{
        {"IntensityUnits", "ELightUnits"},
        {"Mobility", "EComponentMobility"},
        {"SourceType", "ESkyLightSourceType"},
        {"AutoExposureMethod", "EAutoExposureMethod"},
        {"TemperatureType", "ETemperatureMethod"},
        {"IESTexture", "UTextureLightProfile"},
        {"Cubemap", "UTextureCube"},
        {"LightFunctionMaterial", "UMaterialInterface"},
        {"StaticMesh", "UStaticMesh"}};
    return types.at(property.engineName);
}

/// Members that are private, or that need more done than a store.
bool hasSetter(const Property& property)
{
    return property.category == Category::Transform || property.engineName == "Mobility" ||
           property.engineName == "StaticMesh";
}

std::string cppNumber(double number)
{
    const std::string text = formatPlain(number, 7);
    return text + (text.find('.') == std::string::npos ? ".0f" : "f");
}

/// Python's escapes are C++'s too, once control characters are out and no trigraph can form.
std::string cppString(std::string_view text)
{
    return replaced(pythonString(safeForEngine(text)), "??", "?\\?");
}

std::string cppTriple(const Property& property, const Vec3& triple)
{
    if (property.type == ValueType::Colour) {
        return fmt::format("FColor({:.0f}, {:.0f}, {:.0f})", triple[0], triple[1], triple[2]);
    }
    const std::string_view first = property.members.front();
    return fmt::format("{}({}, {}, {})",
                       first == "Pitch" ? "FRotator"
                       : first == "R"   ? "FLinearColor"
                                        : "FVector",
                       cppNumber(triple[0]), cppNumber(triple[1]), cppNumber(triple[2]));
}

std::string cppValue(const Property& property, const Value& value)
{
    switch (property.type) {
    case ValueType::Switch:
        return std::get<bool>(value) ? "true" : "false";
    case ValueType::Number:
        return cppNumber(std::get<double>(value));
    case ValueType::Choice:
        return fmt::format("{}::{}", typeOf(property), formatEngineValue(property, value));
    case ValueType::Asset: {
        const auto& path = std::get<std::string>(value);
        return path.empty()
                   ? "nullptr"
                   : fmt::format("LoadObject<{}>(nullptr, TEXT({}))", typeOf(property), cppString(path));
    }
    default:
        return cppTriple(property, std::get<Vec3>(value));
    }
}

std::vector<std::string> statementsFor(const Property& property, const Actor& actor,
                                       const EngineVersion& engine)
{
    const Value value = property.get(actor);
    const std::string_view name = property.engineNameIn(engine);
    if (hasSetter(property) || name == "bVisible") {
        return {
            fmt::format("Set{}({})", name == "bVisible" ? "Visibility" : name, cppValue(property, value))};
    }
    std::vector<std::string> statements;
    if (property.members.front() == "TipAltitude") {
        for (std::size_t index = 0; index < property.members.size(); ++index) {
            statements.push_back(
                fmt::format("{}.{} = {}", name, property.members.at(index),
                            cppNumber(std::get<Vec3>(value)[static_cast<Eigen::Index>(index)])));
        }
        return statements;
    }
    const std::string_view within = structOf(property, actor);
    const std::string path = within.empty() ? std::string() : std::string(within) + ".";
    if (property.exposureField) {
        statements.push_back(fmt::format("{}{}{} = true", path, overrideFlagPrefix, name));
    }
    statements.push_back(fmt::format("{}{} = {}", path, name, cppValue(property, value)));
    return statements;
}

/// With the class in it, so that it is never a keyword, a macro or a member of the actor.
std::string variableFor(const Actor& actor, ObjectNames& names)
{
    std::string stem = actor.label.substr(0, 60);
    std::erase_if(stem, [](char letter) { return letter == '_' || !isNameCharacter(letter); });
    stem.erase(0, stem.find_first_not_of("0123456789"));
    const std::string kind = replaced(std::string(componentClassOf(actor)), "Component", "");
    return names.unique(stem.find(kind) == std::string::npos ? stem + kind : stem);
}

std::string componentText(const Actor& actor, const std::string& variable, const EngineVersion& engine)
{
    // The closing quote keeps a label's last backslash from joining the next line to the comment.
    std::string text = fmt::format("\n// {0}\nU{1}* {2} = CreateDefaultSubobject<U{1}>(TEXT(\"{2}\"));\n"
                                   "{2}->SetupAttachment(RootComponent);\n",
                                   cppString(actor.label), componentClassOf(actor), variable);
    // A component's defaults are not those of the actor that usually holds it.
    Actor base = classDefaultActor(actor.kind(), engine);
    base.transform = {};
    for (const Property& property : properties()) {
        base.unknown[property.index] = property.isAlwaysWritten && property.appliesTo(actor, engine);
    }
    for (const Property* property : propertiesToSet(actor, base, engine)) {
        if (property->id == PropertyId::Scale && actor.shape() == nullptr) {
            continue;
        }
        for (const std::string& statement : statementsFor(*property, actor, engine)) {
            text += fmt::format("{}->{};\n", variable, statement);
        }
    }
    return text;
}

std::string headerOf(const Actor& actor)
{
    const bool isInComponents = actor.camera() == nullptr || actor.kind() == ActorKind::SceneCapture;
    const std::string_view folder = isInComponents                      ? "Components/"
                                    : actor.kind() == ActorKind::Camera ? "Camera/"
                                                                        : "";
    return fmt::format("{}{}.h", folder, componentClassOf(actor));
}

} // namespace

T3dExport writeCpp(const Scene& scene, const ActorIds& ids)
{
    T3dExport result;
    GroupedNotes notes;
    ObjectNames names;
    std::set<std::string> headers;
    std::string components;
    bool hasStatic = false;
    for (const Actor& actor : actorsToCreate(scene, ids, notes)) {
        if (actor.volume() != nullptr && !actor.volume()->isUnbound) {
            notes.add(
                actor.label,
                translatable("core", "A component has no brush: attach it to a box component to bound it."));
        }
        hasStatic = hasStatic || (actor.light() != nullptr && actor.light()->mobility == Mobility::Static);
        headers.insert(headerOf(actor));
        components += componentText(actor, variableFor(actor, names), scene.engine());
        if (result.written.empty() || result.written.back() != actor.id) {
            result.written.push_back(actor.id);
        }
    }
    result.text = fmt::format(
        "// For an actor's constructor in Unreal {}, once RootComponent is set. Positions are relative to it.\n"
        "// Written by Luxbench, and never compiled against the engine. It needs these headers,\n"
        "// and that of any asset class that it loads:\n",
        scene.engine().name);
    for (const std::string& header : headers) {
        result.text += fmt::format("//   #include \"{}\"\n", header);
    }
    if (hasStatic) {
        result.text += "\n// The engine attaches a Static light only to a Static parent.\n"
                       "RootComponent->SetMobility(EComponentMobility::Static);\n";
        notes.add(
            "RootComponent",
            translatable("core", "It is made Static, as a Static light needs. The actor then cannot move."));
    }
    result.text += components;
    result.notes = notes.sentences();
    return result;
}

} // namespace luxbench
