#include "tests/support/command_line.h"
#include "tests/support/entry.h"
#include "tests/support/package_builder.h"

#include <QDirIterator>

namespace luxbench::test::levels_test {

class LevelsTest : public QObject {
    Q_OBJECT

    CommandLine cli_;
    MadeUpProject project_;
    QString file_ = QString::fromStdString(project_.file());

private Q_SLOTS:
    void initTestCase()
    {
        project_.writeLevel("Hall", 100);
        project_.writeLevel("Yard", 400);
        project_.writeLampBlueprint();
    }

    void aProjectListsItsLevelsAndTheSourceOfEachSetting()
    {
        const QJsonValue listed = cli_.json("levels " + file_);
        QCOMPARE(listed["levels"][1]["package"], "/Game/Maps/Yard");
        QVERIFY(listed["levels"][0]["default"].toBool() && !listed["levels"][1]["default"].toBool());
        QCOMPARE(listed["settings"][0],
                 QJsonObject({{"key", "engine"}, {"value", "5.4"}, {"source", "Game.uproject"}}));
        QCOMPARE(cli_.json("levels --engine 5.4 " + file_)["settings"][0]["source"], "a flag");
        cli_.write("other.ini",
                   "[SystemSettings]\nr.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange=1\n");
        const QJsonValue overruled = cli_.json("levels --ini other.ini " + file_)["settings"];
        QCOMPARE(overruled[0]["value"], "5.4");
        QCOMPARE(overruled[1]["source"], "other.ini, line 2");
        QVERIFY(overruled[4]["value"].isNull());
    }

    void anyCommandTakesAProjectOrALevelAndWritesNothingThere()
    {
        const auto listing = [this] {
            QStringList entries;
            for (QDirIterator entry(QFileInfo(file_).path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotDot,
                                    QDirIterator::Subdirectories);
                 entry.hasNext();) {
                const QFileInfo file = entry.nextFileInfo();
                entries << file.filePath() + file.lastModified().toString(Qt::ISODateWithMs);
            }
            return entries;
        };
        const QStringList before = listing();
        // 2 m below the lamp, under the window of a 10 m radius.
        const double kept = std::pow(1.0 - std::pow(0.2, 4), 2);
        QCOMPARE_NEAR(cli_.json("measure --at 0,0,0 " + file_)["mean"].toDouble(), 25 * kept, 1e-3);
        QCOMPARE_NEAR(cli_.json("measure --at 0,0,0 --level yard " + file_)["mean"].toDouble(), 100 * kept,
                      1e-3);
        const QString level = QString::fromStdString(project_.pathOf("Content/Maps/Yard.umap"));
        QCOMPARE(cli_.json("lights " + level)["lights"][0]["level"], "/Game/Maps/Yard");
        QCOMPARE(cli_.json("exposure " + level)["bias"], 2);
        QCOMPARE(cli_.json("exposure --project " + file_)["bias"], 2);
        QCOMPARE(listing(), before);
    }

    void pastedTextTakesItsBlueprintFromTheProject()
    {
        QCOMPARE(cli_.json("lights -", pastedLamp())["lights"][0]["complete"], false);
        const QJsonValue lamp = cli_.json("lights - --project " + file_, pastedLamp())["lights"][0];
        QCOMPARE(lamp["complete"], true);
        QCOMPARE(lamp["intensity"], 800);
    }

    void aProjectsIniIsReadInTheChosenEncoding()
    {
        const MadeUpProject project;
        project.writeLevel("Hall", 100);
        project.writeLevel("Свет", 400);
        project.write(
            "Config/DefaultEngine.ini",
            "[/Script/EngineSettings.GameMapsSettings]\nEditorStartupMap=/Game/Maps/\xD1\xE2\xE5\xF2\n");
        const QString file = QString::fromStdString(project.file());
        QVERIFY(cli_.json("levels --encoding CP1251 " + file)["levels"][1]["default"].toBool());
        QCOMPARE(cli_.json("lights --encoding CP1251 " + file)["lights"][0]["level"], "/Game/Maps/Свет");
        QVERIFY_CONTAINS(cli_.run("lights --level Hall " + file).errors,
                         "DefaultEngine.ini: The text is not Unicode, and was read as Windows-1252");
    }

    void aLevelOpensByAPathLongerThanWindowsOldLimit()
    {
        const MadeUpProject project;
        const std::string folder(100, 'a');
        const std::string level = folder + "/" + folder + "/" + folder + "/Deep";
        PackageBuilder map("/Game/" + level);
        map.addLamp(map.addLevel(), "Lamp", map.at(0, 0, 200));
        project.write(map, ".umap");
        QCOMPARE(
            cli_.json("lights " + QString::fromStdString(project.file()))["lights"][0]["level"].toString(),
            QString::fromStdString("/Game/" + level));
    }

    void badUsageExits2WithItsCause()
    {
        cli_.write("a.umap", "version https://git-lfs.github.com/spec/v1\n");
        project_.write("Other/a.uproject", "{\n\"EngineAssociation\": 5.4}");
        for (const auto& [words, cause] :
             {std::pair<QString, QString>("lights a.umap", "a.umap: it is a Git LFS pointer"),
              {"lights a.umap --level Hall", "SCENE must be one"},
              {"lights a.umap --project a.umap", "--project takes a .uproject"},
              {"levels " + QString::fromStdString(project_.pathOf("Other/a.uproject")),
               "a.uproject:2: EngineAssociation"},
              {"lights --level Cellar " + file_, "it has /Game/Maps/Hall"}}) {
            const Outcome outcome = cli_.run(words);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY_CONTAINS(outcome.errors, cause);
        }
    }
};

const Entry entry("levels_test", runCases<LevelsTest>);

} // namespace luxbench::test::levels_test

#include "levels_test.moc"
