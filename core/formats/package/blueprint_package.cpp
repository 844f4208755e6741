#include "core/formats/package/blueprint_package.h"

#include "core/base/text.h"
#include "core/formats/assets/component_geometry.h"
#include "core/formats/package/byte_reader.h"
#include "core/formats/package/tagged_properties.h"
#include "core/scene/properties/value_text.h"

namespace luxbench {
namespace {

constexpr std::string_view templateSuffix = "_GEN_VARIABLE";

class ClassReader {
public:
    ClassReader(const Package& package, ObjectIndex generated)
        : package_(package), properties_(package), generated_(generated)
    {
    }

    Result<BlueprintClass> read() &&;

private:
    Result<void> readDefaults();
    Result<void> readScript(ObjectIndex script);
    Result<void> add(ObjectIndex object, ObjectIndex scope, const std::string& name,
                     BlueprintComponent component);

    const Package& package_;
    PropertyReader properties_;
    ObjectIndex generated_;
    BlueprintClass class_;
};

Result<BlueprintClass> ClassReader::read() &&
{
    class_.parent = package_.pathOf(package_.object(generated_).super);
    Result<void> done = readDefaults();
    for (const ObjectIndex index : package_.object(generated_).inner) {
        const std::string& name = package_.object(index).name;
        if (done && package_.classNameOf(index) == "SimpleConstructionScript") {
            done = readScript(index);
        } else if (done && name.ends_with(templateSuffix)) {
            // Where no node of the script declares it, it overrides a parent's.
            done = add(index, generated_, name.substr(0, name.size() - templateSuffix.size()), {});
        } else if (done && name.starts_with("NODE_Add")) {
            done = add(index, generated_, name, {.isDeclared = true, .isOptional = true});
        }
    }
    return done.map([this] { return std::move(class_); });
}

/// The class's default object holds the components that a C++ ancestor makes.
Result<void> ClassReader::readDefaults()
{
    const ObjectIndex defaults = package_.find(0, "Default__" + package_.object(generated_).name);
    if (defaults == 0) {
        return {};
    }
    Result<void> done = properties_.readNode(defaults, defaults).map([this](ObjectNode node) {
        class_.defaults = std::move(node);
    });
    for (const ObjectIndex index : package_.object(defaults).inner) {
        if (done && package_.classNameOf(index).ends_with("Component")) {
            done = add(index, defaults, package_.object(index).name, {});
        }
    }
    return done;
}

Result<void> ClassReader::readScript(ObjectIndex script)
{
    for (const ObjectIndex index : package_.object(script).inner) {
        const Result<ObjectNode> node = properties_.readNode(index);
        if (!node) {
            return failure(node);
        }
        const ObjectIndex object =
            package_.find(generated_, referencedName(stringOf(*node, "ComponentTemplate")));
        if (object != 0) {
            const std::string name = stringOf(
                *node, node->line("VariableName") != nullptr ? "VariableName" : "InternalVariableName");
            if (Result<void> done = add(object, generated_, name, {.isDeclared = true}); !done) {
                return done;
            }
        }
    }
    return {};
}

Result<void> ClassReader::add(ObjectIndex object, ObjectIndex scope, const std::string& name,
                              BlueprintComponent component)
{
    if (const auto known = class_.components.find(lowerCase(name));
        known != class_.components.end() && known->second.isDeclared) {
        return {};
    }
    return properties_.readNode(object, scope).map([&](ObjectNode node) {
        component.object = std::move(node);
        component.object.name = name;
        component.object.geometry = GeometryReader(package_).ofComponent(object);
        class_.components[lowerCase(name)] = std::move(component);
    });
}

} // namespace

Result<BlueprintClass> readBlueprintClass(const Package& package, std::string_view className)
{
    const ObjectIndex generated = package.find(0, className);
    if (generated == 0 || !package.classNameOf(generated).ends_with("GeneratedClass")) {
        return failure(translatable("core", "its package holds no such class"));
    }
    return ClassReader(package, generated).read();
}

std::string redirectionOf(const Package& package, std::string_view name)
{
    const ObjectIndex redirector = package.find(0, name);
    if (redirector == 0 || package.classNameOf(redirector) != "ObjectRedirector") {
        return {};
    }
    return PropertyReader(package)
        .read(redirector)
        .and_then([&package](const ObjectData& data) {
            return unlessDamaged([&] {
                ByteReader reader(data.rest);
                reader.skip(4);
                return package.pathOf(package.readIndex(reader));
            });
        })
        .value_or(std::string());
}

} // namespace luxbench
