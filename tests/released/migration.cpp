// What core/migration declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/migration/migration.h"

#include "core/migration/compare.h"
#include "core/migration/exposure_shift.h"
#include "core/migration/finishing.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void migrationPromises()
{
    // core/migration/compare.h
    AGGREGATE(SceneDifference, FIELD(summary, Message), FIELD(changes, std::vector<Change>));
    function<SceneDifference(const Scene&, const Scene&)>(compareScenes);
    function<Scene(Scene)>(sceneAsRead);

    // core/migration/exposure_shift.h
    static_assert(std::same_as<Pairing, std::map<ActorId, ActorId>>);
    function<std::vector<Change>(const Scene&, const Scene&, Stops, const Pairing*)>(exposureChanges);
    CALLABLE_WITH(exposureChanges, const Scene&, const Scene&);
    function<const Change*(std::span<const Change>)>(largestOf);
    function<ExposureSettings(const Scene&, const Actor&)>(exposureWhereItActs);
    function<bool(const Scene&, const std::function<bool(const ExposureSettings&)>&)>(isAnywhere);
    function<ExposureSettings(const ProjectSettings&)>(defaultExposure);
    function<ActorId(Scene&, ExposureOverrides)>(pinDefaults);
    function<void(Actor&, const Property&)>(distrustValueRead);

    // core/migration/finishing.h
    function<void(Migration&, const Scene&, const GroupedNotes&, Stops)>(finish);
    CALLABLE_WITH(finish, Migration&, const Scene&, const GroupedNotes&);
    function<Message(const Actor&)>(whyNotRescaled);
    function<void(const Actor&, GroupedNotes&)>(noteBlueprint);

    // core/migration/migration.h
    DERIVED_AGGREGATE(Migration, Proposal, FIELD(summary, Message), FIELD(changes, std::vector<Change>));
    function<Result<Migration>(const Scene&, IntensityUnit)>(migrateToUnit);
    function<Result<Migration>(const Scene&, bool)>(migrateToExtendedRange);
    CALLABLE_WITH(migrateToExtendedRange, const Scene&);
    constant<std::string_view>(extendedRangeIniLine);
    function<Migration(const Scene&, const EngineVersion&)>(migrateToEngine);
    function<double()>(unitlessAsLumensFactor);
    function<Result<Migration>(const Scene&, double)>(makePhysical);
}

} // namespace luxbench::test::released
