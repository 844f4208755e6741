#include "core/formats/python/python_script.h"
#include "core/project/reloading.h"
#include "core/scene/change_set.h"
#include "tests/support/entry.h"
#include "tests/support/level_scenes.h"

namespace luxbench::test::change_set_test {

namespace {

Scene followed(const std::string& actors)
{
    Scene scene = levelOf(actors);
    rememberAsRead(scene);
    return scene;
}

double& intensityOf(Scene& scene, const std::string& label)
{
    return labelled(scene, label).light()->intensity;
}

} // namespace

/// Change sets, and the reload and the script that are made of them.
class ChangeSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnrelatedEditDoesNotVoidIt()
    {
        Scene scene = levelOf(lampText("Key", 100) + lampText("Fill", 20));
        Scene proposed = scene;
        intensityOf(proposed, "Key") = 400.0;
        const ChangeSet changes(scene, proposed);
        QCOMPARE(changes.rows().size(), 1U);
        QCOMPARE_NEAR(valueOf(changes.rows().front().stops).value(), 2.0, 1e-9);

        intensityOf(scene, "Fill") = 30.0;
        labelled(scene, "Key").transform.location.x() = 50.0;
        QVERIFY(changes.fits(scene));
        QCOMPARE(changes.applyTo(scene), 0U);
        QCOMPARE(intensityOf(scene, "Key"), 400.0);
        QCOMPARE(intensityOf(scene, "Fill"), 30.0);
        QCOMPARE(labelled(scene, "Key").transform.location.x(), 50.0);
    }

    void anIntensityDoesNotFitAnotherUnit()
    {
        Scene scene = levelOf(lampText("Key", 100));
        Scene proposed = scene;
        intensityOf(proposed, "Key") = 400.0;
        const ChangeSet changes(scene, proposed);
        labelled(scene, "Key").light()->unit = IntensityUnit::Lumens;
        QVERIFY(!changes.fits(scene));
    }

    void anAddedActorDoesNotReplaceOneThatWasAddedMeanwhile()
    {
        Scene scene = levelOf(lampText("Key", 100));
        Scene proposed = scene;
        proposed.add({.label = "Proposed"});
        const ChangeSet changes(scene, proposed);
        scene.add({.label = "Own"});
        changes.applyTo(scene);
        QCOMPARE(scene.actors.size(), 3U);
        QVERIFY(idOf(scene, "Own") != idOf(scene, "Proposed"));
    }

    void aReloadKeepsIdsAndBothSidesEdits()
    {
        Scene scene = followed(lampText("Key", 100) + lampText("Gone", 5) + cubeText("Crate", 0, 50));
        const ActorId key = idOf(scene, "Key");
        const ActorId gone = idOf(scene, "Gone");
        intensityOf(scene, "Key") = 7.0;
        labelled(scene, "Crate").shape()->castsShadow = false;
        scene.add({.label = "Own"});

        Reloaded merged = mergeReloaded(
            scene, levelOf(lampText("New", 1) + cubeText("Crate", 80, 50) + lampText("Key", 100, 250)));
        QVERIFY(merged.conflicts.isEmpty());
        QCOMPARE(idOf(merged.scene, "Key"), key);
        QCOMPARE(intensityOf(merged.scene, "Key"), 7.0);
        QCOMPARE(labelled(merged.scene, "Key").transform.location.x(), 250.0);
        QCOMPARE(labelled(merged.scene, "Crate").transform.location.x(), 80.0);
        QVERIFY(!labelled(merged.scene, "Crate").shape()->castsShadow);
        QVERIFY(findLabel(merged.scene, gone) == nullptr);
        QCOMPARE(allIdsOf(merged.scene).size(), 4U);
    }

    void aReloadOfTheSameLevelChangesNothing()
    {
        const std::string actors =
            lampText("Key", 100) + cubeText("Crate", 0, 50) + cubeText("Deleted", 200, 50);
        Scene scene = followed(actors);
        QVERIFY(isAsRead(scene));
        scene.remove({labelled(scene, "Deleted").id});
        QVERIFY(!isAsRead(scene));
        QVERIFY(mergeReloaded(scene, levelOf(actors)).scene == scene);
    }

    void aConflictKeepsTheArtistsValueAndOffersTheEditors()
    {
        Scene scene = followed(lampText("Key", 100) + lampText("Edited", 5));
        intensityOf(scene, "Key") = 7.0;
        intensityOf(scene, "Edited") = 6.0;
        Reloaded merged = mergeReloaded(scene, levelOf(lampText("Key", 300)));
        QCOMPARE(intensityOf(merged.scene, "Key"), 7.0);
        QCOMPARE(intensityOf(merged.scene, "Edited"), 6.0);
        QCOMPARE(merged.conflicts.rows().size(), 2U);
        merged.conflicts.applyTo(merged.scene);
        QCOMPARE(intensityOf(merged.scene, "Key"), 300.0);
        QCOMPARE(merged.scene.actors.size(), 1U);
    }

    void twoPlacementsOfOneLevelAreToldApartAndNeverSpawned()
    {
        const std::string twice = levelText(lampText("Lamp", 10)) + levelText(lampText("Lamp", 10, 900));
        Scene scene = sceneOf(twice).scene;
        QCOMPARE(scene.actors.size(), 2U);
        QVERIFY(changesSinceRead(scene).isEmpty());
        QVERIFY(writePython(scene, scene.ids()).written.empty());

        rememberAsRead(scene);
        scene.actors.back().light()->intensity = 40.0;
        const Scene merged = mergeReloaded(scene, sceneOf(twice).scene).scene;
        QCOMPARE(merged.actors.at(0).light()->intensity, 10.0);
        QCOMPARE(merged.actors.at(1).light()->intensity, 40.0);
        QVERIFY(std::ranges::all_of(changesSinceRead(merged).actors(),
                                    [](const ActorChange& change) { return change.before.has_value(); }));
    }
};

const Entry entry("change_set_test", runCases<ChangeSetTest>);

} // namespace luxbench::test::change_set_test

#include "change_set_test.moc"
