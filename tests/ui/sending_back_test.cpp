#include "core/base/files.h"
#include "tests/support/artist.h"
#include "ui/widgets/change_table.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTemporaryDir>

using namespace luxbench;
using namespace luxbench::test;

namespace {

std::string dataText(const char* name)
{
    return valueOf(readFile(dataPath(name)));
}

QStringList tableRows(Artist& artist)
{
    const QAbstractItemModel& model = *artist.find<ChangeTable>("Migration changes").model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 1; column < model.columnCount(); ++column) {
            cells << model.index(row, column).data().toString();
        }
        rows << cells.join(" | ");
    }
    return rows;
}

/// The artist answers file dialogs that a key opens, so this gives the button a key.
void useDialogOf(Artist& artist, const QString& button, const QString& path)
{
    const QKeySequence keys("Ctrl+Alt+F12");
    const QShortcut shortcut(keys, &artist.window(), [&] { artist.find<QAbstractButton>(button).click(); });
    artist.useFileDialog(keys, path);
}

} // namespace

class SendingBackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void aMigrationIsOneUndoAndGoesBackAsAScript()
    {
        Artist artist;
        artist.paste(dataText("corridor.t3d"));
        const Scene pasted = artist.scene();
        artist.showTab("Migrate");
        artist.choose("Target unit", "Candelas");
        QVERIFY_CONTAINS(artist.read("Migration"), "6 of 6");
        QCOMPARE(tableRows(artist), QStringList(6, "Intensity | 3000 lm | 954.93 cd | 0"));
        artist.apply("Migration");
        QCOMPARE(artist.scene().actors[5].light()->unit, IntensityUnit::Candelas);

        artist.showTab("Export");
        artist.choose("Format", "Python, update in place");
        const QTemporaryDir folder;
        useDialogOf(artist, "Save…", folder.filePath("Level 1.2"));
        const QString script =
            QString::fromStdString(valueOf(readFile(folder.filePath("Level 1.2.py").toStdString())));
        QCOMPARE(script, artist.find<QPlainTextEdit>().toPlainText());
        QCOMPARE(script.count("\"intensity\": 954.9"), 6);
        artist.press(QKeySequence::Undo);
        QVERIFY(artist.scene() == pasted);
        QVERIFY_CONTAINS(artist.read("export"), "Nothing has changed");
    }

    void makePhysicalCannotBeAppliedTwiceByAccident()
    {
        Artist artist;
        const double mean = artist.document().statistics().mean.value();
        artist.showTab("Migrate");
        artist.click("Make physical");
        artist.type("Factor", "4");
        artist.apply("Migration");
        QCOMPARE_NEAR(artist.document().statistics().mean.value(), 4.0 * mean, 1e-4);
        QVERIFY(!artist.find("Migration").findChild<QPushButton*>()->isEnabled());
    }

    void theRangeAndTheEngineMigrate()
    {
        Artist artist;
        artist.paste(dataText("four-volumes.t3d"));
        artist.click("Extended range");
        artist.showTab("Migrate");
        artist.click("To extended range");
        QVERIFY_CONTAINS(artist.read("migrate"), "ExtendDefaultLuminanceRange=True");
        artist.apply("Migration");
        QVERIFY(artist.scene().project.hasExtendedRange);
        artist.click("Another engine");
        artist.choose("Target engine", "5.4");
        QVERIFY_CONTAINS(artist.read("migrate"), "They tie");
        artist.apply("Migration");
        QCOMPARE(artist.scene().engine().name, "5.4");
    }

    void compareShowsEditsInStops()
    {
        Artist artist;
        artist.paste(dataText("corridor.t3d"));
        artist.showTab("Migrate");
        artist.click("Compare");
        artist.type("Intensity", "1500");
        QCOMPARE(tableRows(artist), QStringList{"Intensity | 3000 lm | 1500 lm | -1"});
        useDialogOf(artist, "With a file…", dataPath("four-volumes.t3d").c_str());
        QVERIFY_CONTAINS(artist.read("Migration"),
                         "From four-volumes.t3d to this scene. Lights: 0 changed, 6 added");
    }

    void aCategoryIsPastedEditedAndCopiedBack()
    {
        Artist artist;
        artist.paste(dataText("corridor.t3d"));
        artist.paste(dataText("spot-light-category.json"));
        QCOMPARE(artist.scene().actors.size(), 6U);
        QCOMPARE(artist.selected().light()->intensity, 1000.0);
        artist.type("Intensity", "1234");
        artist.showTab("Export");
        artist.choose("Format", "Details category");
        artist.click("Copy this text");
        QVERIFY_CONTAINS(QApplication::clipboard()->text(), "\"1234.000000\"");
        QVERIFY_CONTAINS(QApplication::clipboard()->text(), "\"SoftSourceRadius\"");
    }
};

QTEST_MAIN(SendingBackTest)
#include "sending_back_test.moc"
