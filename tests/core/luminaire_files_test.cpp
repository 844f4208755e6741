#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/engine/ies.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <fmt/format.h>

#include <random>

namespace luxbench::test::luminaire_files_test {

namespace {

/// `table` has a row of values for each horizontal angle.
std::string iesText(int type, const std::string& verticals, const std::string& horizontals,
                    const std::string& table)
{
    return fmt::format("IESNA:LM-63-2002\nTILT=NONE\n1 -1 1 {} {} {} 2 0 0 0\n1 1 10\n{}\n{}\n{}\n",
                       words(verticals).size(), words(horizontals).size(), type, verticals, horizontals,
                       table);
}

/// Lamps of 2000 lm, planes every 45°, and vertical angles 0 and 90.
std::string ldtText(int symmetry, const std::string& table)
{
    const std::string head = fmt::format(
        "Maker 1 {} 8 45 2 90 R N C F D 1 1 1 1 1 0 0 0 0 100 100 1,0 0 1 1 LED 2000 3000 80 9,5 ", symmetry);
    return replaced(head + "0 0 0 0 0 0 0 0 0 0 0 45 90 135 180 225 270 315 0 90 " + table, " ", "\r\n");
}

LuminaireFile read(const std::string& text)
{
    return valueOf(readLuminaire(text, "lamp"));
}

double at(const LightProfile& profile, double vertical, double horizontal)
{
    return candelasAt(profile, {Degrees(vertical), Degrees(horizontal)}).value();
}

/// At the horizon, every 45° from C0.
QString horizonOf(const std::string& text)
{
    const LightProfile profile = read(text).profile;
    QStringList values;
    for (int plane = 0; plane < 360; plane += 45) {
        values << QString::number(at(profile, 90.0, plane));
    }
    return values.join(' ');
}

QString troublesOf(const std::string& text)
{
    QStringList codes;
    for (const ImportTrouble& trouble : read(text).troubles) {
        codes << QString::fromStdString(std::string(trouble.code));
    }
    return codes.join(' ');
}

std::string plainText()
{
    return iesText(1, "0 22.5 90", "0", "100 62.5 0");
}

} // namespace

class LuminaireFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void realFilesMatchTheirFiguresAndSoDoTheirCleanCopies()
    {
        SKIP_WITHOUT_SHARED_FILES();
        const std::string table = valueOf(readFile(sharedPath("real/photometry/expected.tsv")));
        int count = 0;
        for (const std::string_view line : lines(table)) {
            const std::vector<std::string_view> cells = split(line, '\t');
            if (cells.size() < 7 || cells[0] == "file") {
                continue;
            }
            const LuminaireFile file =
                valueOf(loadLuminaire(sharedPath("real/photometry/" + std::string(cells[0]))));
            const std::string cleanText = writeCleanIes(file);
            const LuminaireFile clean = read(cleanText);
            for (const LightProfile* profile : {&file.profile, &clean.profile}) {
                QCOMPARE_NEAR(profile->peakCandelas, valueOf(parseNumber(cells[5])), 1e-5);
                QCOMPARE_NEAR(fluxOf(*profile).value(), valueOf(parseNumber(cells[6])), 2e-4);
            }
            QVERIFY2(clean.troubles.empty(), std::string(cells[0]).c_str());
            QCOMPARE_NEAR(at(clean.profile, 37.0, 311.0), at(file.profile, 37.0, 311.0), 1e-5);
            QVERIFY(std::ranges::max(lines(cleanText), {}, &std::string_view::size).size() <= 130);
            ++count;
        }
        QCOMPARE(count, 37);
    }

    void realFilesFaceTheRightWay()
    {
        SKIP_WITHOUT_SHARED_FILES();
        const auto load = [](const std::string& name) {
            return valueOf(loadLuminaire(sharedPath("real/photometry/" + name))).profile;
        };
        // Read from the files: the road lamp's stored plane 14 of 27 peaks at 396 cd/klm, and the floodlight
        // has 4546 cd at 17° below its aim and 4259 cd at 17° above.
        const LightProfile road = load("road_isym3_uneven_c.ldt");
        double brightest = 0.0;
        for (const double vertical : road.verticalDegrees) {
            brightest = maxKeepingNan(brightest, at(road, vertical, 180.0));
        }
        QCOMPARE_NEAR(brightest, 396.0 * 33.2, 1e-9);
        const LightProfile flood = load("rab_2002_typeb_half.ies");
        QCOMPARE_NEAR(at(flood, 15.0, 180.0), 4546.0, 1e-6);
        QCOMPARE_NEAR(at(flood, 17.0, 0.0), 4259.0, 1e-6);
    }

    void everySymmetryIsUnfolded()
    {
        QCOMPARE(horizonOf(iesText(1, "0 90", "0", "9 1")), "1 1 1 1 1 1 1 1");
        QCOMPARE(horizonOf(iesText(1, "0 90", "0 45 90", "9 1 9 2 9 3")), "1 2 3 2 1 2 3 2");
        QCOMPARE(horizonOf(iesText(1, "0 90", "0 90 180", "9 1 9 3 9 5")), "1 2 3 4 5 4 3 2");
        QCOMPARE(horizonOf(iesText(1, "0 90", "90 180 270", "9 1 9 3 9 5")), "3 2 1 2 3 4 5 4");
        QCOMPARE(horizonOf(iesText(1, "0 90", "0 90 180 270", "9 1 9 3 9 5 9 7")), "1 2 3 4 5 6 7 4");
        QCOMPARE(horizonOf(ldtText(0, "9 1 9 2 9 3 9 4 9 5 9 6 9 7 9 8")), "2 4 6 8 10 12 14 16");
        QCOMPARE(horizonOf(ldtText(1, "9 1,5")), "3 3 3 3 3 3 3 3");
        QCOMPARE(horizonOf(ldtText(2, "9 1 9 2 9 3 9 4 9 5")), "2 4 6 8 10 8 6 4");
        QCOMPARE(horizonOf(ldtText(3, "9 1 9 2 9 3 9 4 9 5")), "6 8 10 8 6 4 2 4"); // Stored from C270.
        QCOMPARE(horizonOf(ldtText(4, "9 1 9 2 9 3")), "2 4 6 4 2 4 6 4");
    }

    void typesAAndBTurnAboutTheirOwnAxes()
    {
        // The intensity is 200 + V + H/2, which bilinear interpolation gives exactly.
        const auto profileOfType = [](int type) {
            return read(iesText(type, "-80 80", "-80 80", "80 240 160 320")).profile;
        };
        // 60° from the aim, half way between up and right: forward 0.5, and up = right = 0.612372.
        QCOMPARE_NEAR(at(profileOfType(2), 60.0, 315.0), 200.0 + 50.76848 + 37.76124 / 2.0, 1e-6);
        QCOMPARE_NEAR(at(profileOfType(3), 60.0, 315.0), 200.0 + 37.76124 + 50.76848 / 2.0, 1e-6);
        QCOMPARE_NEAR(at(profileOfType(3), 60.0, 90.0), 170.0, 1e-9);
        QCOMPARE_NEAR(profileOfType(3).peakCandelas, 320.0, 1e-6);
        QCOMPARE(at(profileOfType(2), 85.0, 0.0), 0.0);
    }

    void figuresMatchClosedForms()
    {
        // I = 100 (1 - θ/90°): flux 2π·100·(1 - 2/π), half at 45°, a tenth at 81°.
        for (const std::string& text :
             {iesText(1, "0 90", "0", "100 0"), iesText(1, "90 180", "0", "0 100")}) {
            const LightProfile profile = read(text).profile;
            QCOMPARE_NEAR(fluxOf(profile).value(), 200.0 * pi - 400.0, 1e-6);
            QCOMPARE_NEAR(spreadOf(profile, beamShare).mean().value(), 90.0, 1e-9);
            QCOMPARE_NEAR(spreadOf(profile, fieldShare).mean().value(), 162.0, 1e-9);
        }
        const Spread oval =
            spreadOf(read(iesText(1, "0 20 60", "0 90", "100 0 0 100 100 0")).profile, beamShare);
        QCOMPARE_NEAR(oval.alongC0.value(), 20.0, 1e-9);
        QCOMPARE_NEAR(oval.alongC90.value(), 80.0, 1e-9);
        QCOMPARE_NEAR(spreadOf(read(iesText(1, "0 40 60", "0", "0 100 0")).profile, beamShare).mean().value(),
                      100.0, 1e-9);
        QCOMPARE(spreadOf(read(iesText(1, "0 180", "0", "5 5")).profile, beamShare).mean().value(), 360.0);
        QCOMPARE_NEAR(fluxRepeatedPastEdges(read(iesText(1, "0 90", "0", "100 10")).profile).value(),
                      20.0 * pi, 1e-9);
    }

    void theSameLightHoweverItIsWritten()
    {
        const std::string plain = plainText();
        const std::vector<std::pair<std::string, const char*>> variants{
            {plain, ""},
            {replaced(plain, "IESNA:LM-63-2002", "IES:LM-63-2019"), ""},
            {replaced(plain, "\n", "\r") + "END\r\x1A", ""},
            {replaced(plain, " ", ","), "commas"},
            {replaced(plain, ".", ","), "commas"},
            {replaced(plain, "NONE", "NONE "), "tilt"},
            {replaced(plain, "NONE", "lamp.tlt"), "tilt"},
            {replaced(plain, "NONE", "INCLUDE\n1\n2\n0 90\n1 0.5"), "tilt"},
            {replaced(plain, "1 -1", "0 -1"), "lamp-count"},
            {plain + "End of file\n", "trailing-text"}};
        for (const auto& [text, troubles] : variants) {
            QCOMPARE(troublesOf(text), troubles);
            QCOMPARE(at(read(text).profile, 22.5, 10.0), 62.5);
            QCOMPARE(troublesOf(writeCleanIes(read(text))), "");
        }
        QCOMPARE(troublesOf(iesText(1, "0 90", "0", "100 1")), "repeated-edge");
        QCOMPARE(troublesOf(iesText(1, "90 180", "0", "1 100")), "repeated-edge");
        QCOMPARE(troublesOf(iesText(2, "-90 90", "0 90", "1 1 0 0")), "type-b");
        QCOMPARE(troublesOf(ldtText(1, "9 0")), "eulumdat");
    }

    void badFilesAreRefusedWithTheirLine()
    {
        const auto errorIn = [](const std::string& text) { return errorOf(readLuminaire(text, "lamp")); };
        const std::string plain = plainText();
        QVERIFY_CONTAINS(errorIn(replaced(plain, "62.5", "6x")), "lamp:7: \"6x\" is not a number");
        QVERIFY_CONTAINS(errorIn(replaced(plain, "62.5 0", "62.5")), "ends before its table");
        QVERIFY_CONTAINS(errorIn(replaced(plain, "22.5", "95")), "lamp:5: the angles must rise");
        QVERIFY_CONTAINS(errorIn(replaced(plain, "1 3 1", "1 999999 999999")), "ends before its table");
        QVERIFY_CONTAINS(errorIn(replaced(plain, "1 3 1", "1 -3 1")),
                         "lamp:3: the number of vertical angles");
        QVERIFY_CONTAINS(errorIn(replaced(plain, "62.5", "62,5,1")), "lamp:7: its commas");
        QVERIFY_CONTAINS(errorIn(iesText(1, "0 90", "0", "0 0")), "gives no light");
        QVERIFY_CONTAINS(errorIn(ldtText(2, "9 1 9 2")), "call for 10 intensities, but it has 4");
        QVERIFY_CONTAINS(errorIn("Begin Map"), "neither an IES nor");
    }

    void damagedFilesGiveASoundProfileOrAnError()
    {
        std::mt19937 random(63); // NOLINT(bugprone-random-generator-seed): the run must repeat.
        const std::array samples{valueOf(readFile(dataPath("wall-washer.ies"))),
                                 ldtText(3, "9 1 9 2 9 3 9 4 9 5"),
                                 iesText(3, "-8 0 8", "0 9", "1 2 3 4 5 6")};
        int readCount = 0;
        for (std::size_t run = 0; run < 600; ++run) {
            std::string text = samples.at(run % samples.size());
            const std::string_view damage = "0123456789-,. \n";
            text[random() % text.size()] = damage[random() % damage.size()];
            if (const Result<LuminaireFile> file = readLuminaire(text, "lamp")) {
                const LightProfile& profile = file->profile;
                QCOMPARE(profile.candelas.size(),
                         profile.verticalDegrees.size() * profile.horizontalDegrees.size());
                QVERIFY(profile.horizontalDegrees.front() == 0.0 &&
                        profile.horizontalDegrees.back() == 360.0);
                QVERIFY2(std::isfinite(fluxOf(profile).value()) && profile.verticalDegrees.back() <= 180.0,
                         text.c_str());
                ++readCount;
            }
        }
        QVERIFY(readCount > 100);
    }
};

const Entry entry("luminaire_files_test", runCases<LuminaireFilesTest>);

} // namespace luxbench::test::luminaire_files_test

#include "luminaire_files_test.moc"
