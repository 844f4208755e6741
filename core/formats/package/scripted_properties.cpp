#include "core/formats/package/scripted_properties.h"

#include "core/formats/assets/tags.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>

namespace luxbench {

void addScriptedProperties(const Package& package, ObjectIndex component, ObjectNode& node)
{
    // A level has thousands of meshes, and the read-back in the editor guards their few changes.
    if (package.versionOf(CustomVersion::FortniteRelease) < releaseListsScriptedChanges ||
        node.line("CreationMethod") == nullptr || node.className.ends_with("MeshComponent")) {
        return;
    }
    // The same goes for a list that cannot be read, which is no reason to lose the light.
    std::ignore = unlessDamaged([&] {
        ByteReader reader = Tags(package, component).ownData();
        ByteReader entries(reader.list(scriptedChangeBytes));
        std::size_t count = 0;
        for (; entries.left() > 0; ++count) {
            entries.skip(4);
            node.lines.push_back({fmt::format("UCSModifiedProperties({})", count),
                                  "(MemberName=" + quotedForEngine(package.readName(entries)) + ")"});
            entries.skip(16);
        }
        return count;
    });
}

} // namespace luxbench
