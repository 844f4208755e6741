#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#ifndef _WIN32
#include <sys/file.h>
#endif

namespace luxbench::test::base_test {

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typedNumbersMayHaveCommas()
    {
        for (const auto& [text, number] : {std::pair("2,5", 2.5),
                                           {" +3 ", 3.0},
                                           {"0,125", 0.125},
                                           {"1,500.5", 1500.5},
                                           {"1.500,5", 1500.5},
                                           {"2,358,877", 2358877.0},
                                           {"\u22122", -2.0},
                                           {"1e3", 1000.0},
                                           {".5", 0.5}}) {
            QCOMPARE(valueOf(parseTypedNumber(text)), number);
        }
        QVERIFY_CONTAINS(errorOf(parseTypedNumber("1,500")), "could mean 1500 or 1.500");
        for (const char* text :
             {"", "abc", "1.2.3", "nan", "inf", "0x10", "1e999", "1e39", "+-1", "12 34", "1,2,3"}) {
            QVERIFY2(!parseTypedNumber(text), text);
        }
    }

    void numbersAreWrittenForTheirReader()
    {
        QCOMPARE(formatReadable(339618.1), "339,618");
        QCOMPARE(formatReadable(-102.86), "-103");
        QCOMPARE(formatReadable(999.7), "1,000");
        QCOMPARE(formatReadable(0.0128), "0.0128");
        QCOMPARE(formatSigned(0.333), "+0.33");
        QCOMPARE(formatSigned(-0.001), "0");
        QCOMPARE(formatForEngine(850.0), "850.000000");
        QCOMPARE(formatForEngine(1.25e-7), "0.000000125");
        QCOMPARE(formatForEngine(-1e-17), "0.000000");
        QCOMPARE(formatForEngine(1e15), "1000000000000000.000000");
    }

    void argumentsAreNeverPatterns()
    {
        QCOMPARE(Message("core", "%2 keeps %1%.").arg(90.0).arg("Lamp %1").english(), "Lamp %1 keeps 90%.");
    }

    void everyCommonEncodingDecodes()
    {
        using namespace std::string_literals;
        for (const std::string& bytes :
             {"K\xC3\xBC"s, "\xEF\xBB\xBFK\xC3\xBC"s, "K\xFC"s, "\xFF\xFEK\0\xFC\0"s, "\xFE\xFF\0K\0\xFC"s,
              "K\0\xFC\0"s, "K\xC3\xBC\0"s}) {
            QCOMPARE(valueOf(decodeText(bytes)), "Kü");
        }
        QCOMPARE(valueOf(decodeText("\xFF\xFE\x3D\xD8\xA1\xDC")), "💡");
        QCOMPARE(valueOf(decodeText("\x80")), "€");
        QVERIFY_CONTAINS(errorOf(decodeText("\xFF\xFEK\0\n"s)), "cut off");
        QCOMPARE(errorOf(decodeText("one\ntwo\0x"s)), "Line 2: this is binary data, not text");
    }

    void aKilledSavesDraftIsClearedByTheNext()
    {
        const QTemporaryDir folder;
        const auto path = [&folder](const char* name) { return folder.filePath(name).toStdString(); };
        for (const char* name : {"abandoned", "busy", ".luxbench-notes.tmp"}) {
            QVERIFY(writeFileAtomically(path(name), "half"));
        }
        std::filesystem::rename(path("abandoned"), path(".luxbench-0123abcd.tmp"));
        std::filesystem::rename(path("busy"), path(".luxbench-4567abcd.tmp"));
        QFile busy(folder.filePath(".luxbench-4567abcd.tmp"));
        QVERIFY(busy.open(QIODevice::ReadOnly));
#ifndef _WIN32
        QCOMPARE(flock(busy.handle(), LOCK_EX), 0);
#endif
        QVERIFY(writeFileAtomically(path("a.luxbench"), "whole"));
        QCOMPARE(QDir(folder.path()).entryList({".*"}, QDir::Files | QDir::Hidden),
                 (QStringList{".luxbench-4567abcd.tmp", ".luxbench-notes.tmp"}));
    }

    void aFailedSaveLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("Küche.luxbench").toStdString();
        QVERIFY(writeFileAtomically(path, "old"));
        QVERIFY(writeFileAtomically(path, "new"));
        QFile::setPermissions(QString::fromStdString(path), QFile::ReadOwner);
        QVERIFY_CONTAINS(errorOf(writeFileAtomically(path, "lost")), "read-only");
        QVERIFY_CONTAINS(errorOf(writeFileAtomically(path + "/no/folder", "lost")), "cannot write it");
        QCOMPARE(valueOf(readFile(path)), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(!readFile(folder.path().toStdString()));
    }
};

const Entry entry("base_test", runCases<BaseTest>);

} // namespace luxbench::test::base_test

#include "base_test.moc"
