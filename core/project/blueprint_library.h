#pragma once

#include "core/base/grouped_notes.h"
#include "core/formats/package/blueprint_package.h"
#include "core/project/project_content.h"

namespace luxbench {

/// A project's Blueprints, each read when it is first needed.
class BlueprintLibrary {
public:
    /// Refers to `content`, which must outlive it.
    explicit BlueprintLibrary(ProjectContent& content) : content_(content) {}

    /// Gives the components of every actor in or under `node` the values that they inherit.
    void fillIn(ObjectNode& node);

    /// Which Blueprints could not be read, and why.
    [[nodiscard]] Messages notes() const { return notes_.sentences(); }

private:
    struct Ancestry {
        std::vector<const BlueprintClass*> blueprints; ///< The class itself first.
        std::string nativeClass;                       ///< Empty where a Blueprint on the way was not read.
    };

    const Ancestry& ancestryOf(const std::string& classPath);
    const BlueprintClass* find(const std::string& classPath);
    void fillInActor(ObjectNode& actor);
    void fillInComponent(const Ancestry& owner, bool isChildActor, ObjectNode& component);
    void noteAbsentLights(const Ancestry& ancestry, const ObjectNode& actor);

    ProjectContent& content_;
    std::map<std::string, std::optional<BlueprintClass>> classes_;
    std::map<std::string, Ancestry> ancestries_;
    GroupedNotes notes_;
};

} // namespace luxbench
