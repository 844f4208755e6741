#include "core/formats/python/python_script.h"

#include "core/formats/python/script_plan.h"

#include <algorithm>

namespace luxbench {

T3dExport writePython(const Scene& scene, const ActorIds& ids, ScriptMode mode)
{
    const ScriptPlan plan = mode == ScriptMode::InPlace ? planUpdate(scene, ids) : planSpawning(scene, ids);
    T3dExport result{scriptTemplate(), plan.notes};
    constexpr std::string_view start = "CHANGES: List[Change] = ";
    result.text.replace(result.text.find(start) + start.size(), 2, listText(plan.changes));
    for (const ScriptChange& change : plan.changes) {
        // A room is spawned as several cubes.
        if (result.written.empty() || result.written.back() != change.ids.front()) {
            result.written.insert(result.written.end(), change.ids.begin(), change.ids.end());
        }
    }
    if (plan.changes.empty() && plan.notes.empty() &&
        std::ranges::any_of(ids, [&scene](ActorId id) { return wasRead(scene, id); })) {
        result.notes.push_back(translatable(
            "core",
            "Nothing has changed since the actors were read, so the script does nothing. To spawn them in another level, export Python as new actors (--format python-new)."));
    }
    return result;
}

} // namespace luxbench
