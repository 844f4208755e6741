// Radiance's figures for three scenes, and the closed forms of CIE 171:2006.
#include "core/base/maths.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QFile>

namespace luxbench::test::known_answers_test {

namespace {

struct Row {
    QMap<QString, QString> cells;

    [[nodiscard]] double operator[](const QString& name) const { return cells[name].toDouble(); }
    [[nodiscard]] Probe probe() const
    {
        const Row& row = *this;
        return {cells.contains("x") ? Vec3(row["x"], row["y"], row["z"])
                                    : Vec3(100.0 * Vec3(row["x_m"], row["y_m"], row["z_m"])),
                cells.contains("nz") ? Vec3(row["nx"], row["ny"], row["nz"]) : Vec3(Vec3::UnitZ())};
    }
};

std::vector<Row> rowsOf(const std::string& name, const QString& start = {})
{
    QFile file(QString::fromStdString(dataPath("scenes/" + name)));
    const QString text = file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : QByteArray();
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const QStringList names = lines.value(0).split('\t');
    std::vector<Row> rows;
    for (const QString& line : lines.mid(1)) {
        if (line.startsWith(start)) {
            Row& row = rows.emplace_back();
            for (int column = 0; column < names.size(); ++column) {
                row.cells[names[column]] = line.section('\t', column, column);
            }
        }
    }
    if (rows.empty()) {
        throw std::runtime_error("no rows in " + name);
    }
    return rows;
}

/// The largest relative error among the rows, with each reading divided by `unit`.
double worstError(const Scene& scene, const std::vector<Row>& rows, const QString& column, double unit = 1.0)
{
    std::vector<Probe> probes(rows.size());
    std::ranges::transform(rows, probes.begin(), &Row::probe);
    const std::vector<double> lux = solveProbes(lightFieldOf(scene), probes);
    double worst = 0.0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const double expected = rows[index][column];
        worst = maxKeepingNan(worst, std::abs(lux[index] / unit - expected) / std::max(expected, 1e-3));
    }
    qInfo("%s: at worst %.4f%% off", qPrintable(column), 100.0 * worst);
    return worst;
}

double meanOver(const Scene& scene, const Grid& grid)
{
    return statisticsOf(valueOf(solveGrid(lightFieldOf(scene), grid)).lux).mean.value();
}

Scene theRoom()
{
    Scene scene = sceneAt(dataPath("scenes/room.t3d"));
    scene.transport = {.hasBounce = true, .defaultAlbedo = Fraction(0.5)};
    return scene;
}

/// The 4 x 4 x 3 m room of cases 5.3 to 5.7, black but for what is added to it.
Scene blackRoom()
{
    Scene scene;
    addRoom(scene, {400, 400, 300}, 0.0);
    return scene;
}

/// A sun of 100 lx that casts no shadows, and so lights evenly every surface that faces it.
void addEvenLight(Scene& scene, const Rotator& rotation)
{
    scene.transport.hasBounce = true;
    scene.add({.transform = {.rotation = rotation},
               .body = Light{.kind = LightKind::Directional, .intensity = 100.0, .castsShadows = false}});
}

} // namespace

class KnownAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHall()
    {
        const Scene hall = sceneAt(dataPath("scenes/hall.t3d"));
        const Scene boxes = sceneAt(dataPath("scenes/hall-with-boxes.t3d"));
        const std::vector<Row> rows = rowsOf("hall-probes.tsv");
        const Grid grid = levelGrid({0, 0}, {4000, 4000}, {}, 256, 256);
        QVERIFY(worstError(hall, rows, "lux_hall") < 0.001);
        QCOMPARE_NEAR(meanOver(hall, grid), 21.002, 0.001);
        // A grid this large is culled in parts. With an odd factor, it has the probes among its cells.
        const Grid fine = levelGrid({0, 0}, {4000, 4000}, {}, 768, 768);
        const LuxMap map = valueOf(solveGrid(lightFieldOf(boxes), fine));
        for (const Row& row : rows) {
            const double lux = map.at(static_cast<int>(row["x"] * 0.192), static_cast<int>(row["y"] * 0.192));
            QVERIFY(std::abs(lux - row["lux_with_boxes"]) <= 0.001 * row["lux_with_boxes"]);
        }
        for (const Scene& scene : {boxes, withBoxesAsMeshes(boxes)}) {
            QVERIFY(worstError(scene, rows, "lux_with_boxes") < 0.001);
            QCOMPARE_NEAR(meanOver(scene, grid), 12.110, 0.001);
        }
    }

    void theRoomAtItsProbes()
    {
        Scene scene = theRoom();
        QVERIFY(worstError(scene, rowsOf("room-probes.tsv"), "lux_with_bounce") < 0.01);
        scene.transport.hasBounce = false;
        QVERIFY(worstError(scene, rowsOf("room-probes.tsv"), "lux_direct") < 0.001);
    }

    void theRoomOverItsFloor()
    {
        const LuxMap map =
            valueOf(solveGrid(lightFieldOf(theRoom()), levelGrid({0, 0}, {1000, 800}, {}, 64, 64)));
        QCOMPARE_NEAR(statisticsOf(map.lux).mean.value(), 27.719, 0.005);
        // The room is symmetric, so a cell differs from the opposite one only by the noise of both.
        double squares = 0.0;
        for (std::size_t cell = 0; cell < map.lux.size(); ++cell) {
            squares += square(map.lux[cell] / map.lux[map.lux.size() - 1 - cell] - 1.0) / 2.0;
        }
        QVERIFY(std::sqrt(squares / static_cast<double>(map.lux.size())) < 0.01);
    }

    void cie52APointSource()
    {
        // The case's source is Lambertian: a small panel, or a profile that follows the cosine.
        LightProfile cosine{.horizontalDegrees = {0.0, 360.0}, .peakCandelas = 1.0};
        for (int plane = 0; plane < 2; ++plane) {
            cosine.verticalDegrees.clear();
            for (int degrees = 0; degrees <= 90; ++degrees) {
                cosine.verticalDegrees.push_back(degrees);
                cosine.candelas.push_back(std::cos(toRadians(Degrees(degrees))));
            }
        }
        Scene scene;
        addBox(scene, {-200, -200, -10}, {200, 200, 0});
        addLamp(scene, {0, 0, 300}, 1000.0, {.profile = Shared(cosine)});
        QVERIFY(worstError(scene, rowsOf("cie171.tsv", "5.2"), "closed_form") < 0.001);
    }

    void cie53AnAreaSource()
    {
        Scene rect = blackRoom();
        addLamp(
            rect, {200, 200, 300}, 500.0,
            {.kind = LightKind::Rect, .sourceWidth = Centimetres(100.0), .sourceHeight = Centimetres(100.0)});
        QVERIFY(worstError(rect, rowsOf("cie171.tsv", "5.3"), "closed_form") < 0.015);

        Scene emissive = blackRoom();
        addBox(emissive, {150, 150, 299.99}, {250, 250, 310}, matte(0.0, 1000.0));
        QVERIFY(worstError(emissive, rowsOf("cie171.tsv", "5.3"), "closed_form") < 0.01);
    }

    void cie56AReflectingFloor()
    {
        Scene scene;
        addBox(scene, {0, 0, -10}, {400, 400, 0}, matte(0.3));
        addEvenLight(scene, {.pitch = Degrees(-90.0)});
        QVERIFY(worstError(scene, rowsOf("cie171.tsv", "5.6"), "closed_form", 0.3) < 0.01);
    }

    void cie57AReflectingWallBehindABlock()
    {
        // Only the wall is lit: the light is on a channel of its own, which the meters do not see either.
        Scene scene;
        Shape wall = matte(0.6);
        wall.isOnChannel1 = true;
        addBox(scene, {0, 400, 0}, {400, 410, 300}, wall);
        addBox(scene, {0, 250, 0}, {400, 270, 100}, matte(0.0));
        addEvenLight(scene, {.yaw = Degrees(90.0)});
        scene.actors.back().light()->isOnChannel0 = false;
        scene.actors.back().light()->isOnChannel1 = true;
        QVERIFY(worstError(scene, rowsOf("cie171.tsv", "5.7"), "closed_form", 0.6) < 0.01);
    }

    void cie58KeepsAllItsLightAtAnyAlbedo()
    {
        // By symmetry the floor's mean is the whole cube's.
        const Grid floor = levelGrid({0, 0}, {400, 400}, {}, 24, 24);
        for (const Row& row : rowsOf("cie171.tsv", "5.8")) {
            Scene scene;
            addRoom(scene, {400, 400, 400}, row.cells["point"].mid(4).toDouble());
            addLamp(scene, {200, 200, 200}, 10'000.0 / (4.0 * pi));
            const double direct = meanOver(scene, floor);
            scene.transport.hasBounce = true;
            const double indirect = meanOver(scene, floor) - direct;
            qInfo("%s: %.3f%% off", qPrintable(row.cells["point"]),
                  100.0 * (indirect / row["closed_form"] - 1.0));
            QCOMPARE_NEAR(indirect, row["closed_form"], 0.01);
        }
    }
};

const Entry entry("known_answers_test", runCases<KnownAnswersTest>);

} // namespace luxbench::test::known_answers_test

#include "known_answers_test.moc"
