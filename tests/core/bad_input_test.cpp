#include "core/base/files.h"
#include "core/formats/csv/csv.h"
#include "core/formats/scene_limits.h"
#include "tests/fuzz/readers.h"
#include "tests/support/support.h"

#include <QDir>
#include <QTemporaryDir>

using namespace luxbench;
using namespace luxbench::test;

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
        QVERIFY(checkSceneLimits(repeated("Begin Actor\n", mostActorsRead)));
        QVERIFY_CONTAINS(errorOf(readScene(repeated("BEGIN ACTOR\n", mostActorsRead + 1), "a.t3d", {})),
                         "limit of 500,000 actors");
        for (const std::string& nested : {repeated("Begin Object\n", 1000), "{\"a\":" + repeated("[", 1000),
                                          "{\"asset\":{},\"a\":" + repeated("[", 1000)}) {
            QVERIFY_CONTAINS(errorOf(readScene(nested, "a", {})), "64");
        }
    }
};

QTEST_GUILESS_MAIN(BadInputTest)
#include "bad_input_test.moc"
