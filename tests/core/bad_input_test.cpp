#include "core/base/counting.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/released/scene_limits.h"
#include "tests/fuzz/readers.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace luxbench::test::bad_input_test {

namespace {

std::string repeated(std::string_view piece, std::size_t count)
{
    std::string text;
    text.reserve(piece.size() * count);
    while (count-- > 0) {
        text += piece;
    }
    return text;
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each file is named after its reader. An input that breaks one is added here once that is mended.
    void fuzzedInputsAreReplayed()
    {
        const QFileInfoList files = QDir(QString::fromStdString(dataPath("fuzz"))).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const fuzz::Reader read = fuzz::readers().at(file.fileName().section('-', 0, 0).toStdString());
            QVERIFY_THROWS_NO_EXCEPTION(read(valueOf(readFile(file.filePath().toStdString()))));
        }
    }

    void everyReaderCopesWithEveryOtherFormat()
    {
        for (const char* name :
             {"corridor.t3d", "format-1.luxbench", "fixtures.csv", "wall-washer.ies", "lit-triangles.gltf"}) {
            const std::string bytes = valueOf(readFile(dataPath(name)));
            for (const auto& [reader, read] : fuzz::readers()) {
                QVERIFY_THROWS_NO_EXCEPTION(read(bytes));
                QVERIFY_THROWS_NO_EXCEPTION(read(std::string_view(bytes).substr(0, bytes.size() / 2)));
            }
        }
    }

    void whatIsPastALimitIsRefused()
    {
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.t3d"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(static_cast<qint64>(mostFileBytes) + 1));
        QVERIFY_CONTAINS(errorOf(loadScene(huge.fileName().toStdString(), {})), "limit of 512 MiB");
        QVERIFY_CONTAINS(errorOf(readLuminaire(std::string(mostLuminaireBytes + 1, ' '), "a.ies")),
                         "limit of 16 MiB");
        QVERIFY_CONTAINS(errorOf(decodeText(repeated(std::string(1000, '\n'), 20'001))),
                         "limit of 20 million lines");
        QVERIFY_CONTAINS(errorOf(readCsv(std::string(mostCsvCells + 1, ','), ',')),
                         "limit of 12,000,000 cells");
        QVERIFY(checkSceneLimits(repeated("Begin Actor\nEnd Actor\n", mostActorsRead)));
        QVERIFY_CONTAINS(
            errorOf(readScene(repeated("BEGIN ACTOR\nEND ACTOR\n", mostActorsRead + 1), "a.t3d", {})),
            "limit of 500,000 actors");
        for (const std::string& nested : {repeated("Begin Object\n", 1000), "{\"a\":" + repeated("[", 1000),
                                          "{\"asset\":{},\"a\":" + repeated("[", 1000)}) {
            QVERIFY_CONTAINS(errorOf(readScene(nested, "a", {})), "64");
        }
    }

    void eachReaderHoldsItsOwnLimits()
    {
        Messages notes;
        const std::string commas = repeated(std::string(1000, ','), 64'001);
        QVERIFY_CONTAINS(errorOf(parseT3d("Begin Actor\nA=" + commas, notes)), "64,000,000 values");
        QVERIFY_CONTAINS(errorOf(readProject("{" + commas)), "64,000,000 values");
        QVERIFY(parseT3d(repeated("Begin Object\n", 64) + repeated("End Object\n", 64), notes));
        QCOMPARE(parseT3d(repeated("Begin Object|", 65), notes).error().cause.english(),
                 "blocks are nested more than 64 deep");
        QVERIFY_CONTAINS(errorOf(readFixtureTable("X,lm\n" + repeated("1,2\n", mostTableRows), {})),
                         "500,000 rows");
    }

    void aLargeTextIsRefusedBeforeItIsParsed()
    {
        const std::string padding = repeated(std::string(999, ' ') + "\n", 5000);
        QCOMPARE(checkSceneLimits(padding + repeated("  Begin Object\r\n", 65)).error().line, 5065);
        QCOMPARE(checkSceneLimits("\uFEFF{" + padding + repeated("[\n", 64)).error().line, 5064);
        QVERIFY_CONTAINS(errorOf(checkSceneLimits(repeated("Lamp,1,2,3\n", mostTableRows + 1), "a.CSV")),
                         "500,000 rows");
    }

    void soIsOneInUtf16()
    {
        const QString padding = QString(QString(999, ' ') + "\n").repeated(2500);
        for (const auto order : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                const auto check = [&](const QString& text) {
                    return checkSceneLimits(QByteArray(QStringEncoder(order, mark)(text)).toStdString());
                };
                QVERIFY_CONTAINS(errorOf(check(padding + QString("Begin Object\r\n").repeated(65))),
                                 "Line 2565");
                QVERIFY_CONTAINS(errorOf(check("{" + padding + QString("[").repeated(64))), "64 deep");
                // U+305B ends in the byte of a bracket.
                QVERIFY(check("{" + padding + QString("\u305B").repeated(100)));
            }
        }
    }

    void aLargeTextThatOnlyLooksNestedIsLetThrough()
    {
        const std::string padding = repeated(std::string(999, ' ') + "\n", 5000);
        for (const char* block :
             {"Begin Object | End Object\n", "Begin Object\n\u00A0End Object\n", "Begin Object\rEnd Object\n",
              "Begin Object\n\tend object\n", "Begin = 1\n"}) {
            QVERIFY2(checkSceneLimits(padding + repeated(block, 100)), block);
        }
        QVERIFY(checkSceneLimits(padding + repeated("Begin Level,1\n", 100), "a.csv"));
        QVERIFY(checkSceneLimits('"' + repeated("Long note\n", mostTableRows + 1) + '"', "a.csv"));
        QVERIFY(checkSceneLimits(R"({"label": "\")" + repeated("[", 100) + "\"" + padding + "}"));
    }

    void countingAgreesWithThePlainWay()
    {
        std::string text;
        for (unsigned step = 0; step < 700; ++step) {
            QCOMPARE(countOf(text, '\n'), static_cast<std::size_t>(std::ranges::count(text, '\n')));
            QCOMPARE(lastLineOf(text), std::max(1, static_cast<int>(lines(text).size())));
            text += std::string_view("a\n\r").at(step * step / 7 % 3);
        }
        QCOMPARE(countOf(std::string(1000, 'a'), 'a'), 1000U);
    }
};

const Entry entry("bad_input_test", runCases<BadInputTest>);

} // namespace luxbench::test::bad_input_test

#include "bad_input_test.moc"
