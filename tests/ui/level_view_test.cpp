#include "tests/support/artist.h"
#include "tests/support/entry.h"
#include "tests/support/mesh_builder.h"
#include "ui/camera/camera_canvas.h"

#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace luxbench::test::level_view_test {

namespace {

void open(Artist& artist, const MadeUpLevel& level)
{
    artist.window().files().open(QString::fromStdString(level.written()));
    artist.settle();
}

} // namespace

/// A level with its meshes, in the window.
class LevelViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void theStoreyIsPickedAndOnlyItsFloorCounts()
    {
        MadeUpLevel level;
        level.addHouse();
        Artist artist;
        open(artist, level);
        QCOMPARE(artist.find<QComboBox>("Storey").currentText(), "Storey 2");
        QVERIFY(artist.document().statistics().least > Lux(1.0));
        artist.choose("Storey", "Storey 1");
        QCOMPARE(artist.scene().workPlane.height.value(), 1.0);
        artist.press(QKeySequence::Undo);
        QCOMPARE(artist.find<QComboBox>("Storey").currentText(), "Storey 2");
    }

    void theCameraOpensAtTheStartAndHasAClayView()
    {
        MadeUpLevel level;
        level.addHouse();
        Artist artist;
        open(artist, level);
        artist.window().viewport().showCamera();
        artist.settle();
        const CameraCanvas& canvas = artist.find<CameraCanvas>();
        QVERIFY(canvas.frame()->view.location.isApprox(Vec3(100, 300, 480), 1e-4));
        artist.click("Clay");
        artist.settle();
        QCOMPARE(canvas.frame()->display.mode, DisplayMode::Clay);
    }

    void whatIsLeftOutIsOneClickAway()
    {
        MadeUpLevel level;
        level.addHouse();
        level.addBox({0, 0, 0}, {9, 9, 9}, "/Game/Lost");
        level.addBox({0, 0, 0}, {9, 9, 9}, "/Engine/MapTemplates/SM_Floor");
        Artist artist;
        open(artist, level);
        QCOMPARE(artist.find<QToolButton>("coverage").text(), "7 of 9 meshes, 2 of 2 lights");
        artist.click("coverage");
        const QTreeWidget& list = *artist.find("coverageList").findChild<QTreeWidget*>();
        QVERIFY_CONTAINS(list.topLevelItem(0)->text(0), "missing from the project");
        QCOMPARE(list.topLevelItem(0)->child(0)->text(0), "Lost");
        QVERIFY(artist.visible("Find the engine…") != nullptr);
        artist.find("coverageList").close();
    }

    void aSublevelIsSwitchedOffAndStaysOffOnReload()
    {
        MadeUpLevel level;
        level.addLamp({0, 0, 200});
        level.project.writeLevel("Wing", 5);
        level.map.add("LevelStreamingDynamic", 1, "A", level.map.asset("WorldAsset", "/Game/Maps/Wing"));
        Artist artist;
        open(artist, level);
        QCOMPARE(artist.scene().actors.size(), 2U);
        QMenu& layers = *artist.find<QPushButton>("Layers").menu();
        layers.popup({});
        QAction* wing = layers.actions().at(0);
        QCOMPARE(wing->text(), "Wing\tsublevel");
        QTest::mouseClick(&layers, Qt::LeftButton, {}, layers.actionGeometry(wing).center());
        artist.settle();
        QCOMPARE(artist.scene().actors.size(), 1U);
        artist.click("Reload");
        artist.settle();
        QCOMPARE(artist.scene().actors.size(), 1U);
    }
};

const Entry entry("level_view_test", runCases<LevelViewTest>);

} // namespace luxbench::test::level_view_test

#include "level_view_test.moc"
