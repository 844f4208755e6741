#include "core/base/files.h"
#include "core/formats/assets/component_geometry.h"
#include "core/formats/assets/material.h"
#include "core/formats/assets/payload.h"
#include "core/project/asset_summary.h"
#include "core/project/open_scene.h"
#include "core/solver/solve.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace luxbench::test::real_assets_test {

namespace {

/// A row of expected.tsv, which another reader wrote.
struct Listed {
    QStringList cells;

    [[nodiscard]] std::string path() const { return sharedPath("real/assets/" + cells[0].toStdString()); }
    [[nodiscard]] Package package() const { return valueOf(Package::read(valueOf(readFile(path())))); }
    /// What follows `key` and = in the details.
    [[nodiscard]] QString detail(const QString& key) const
    {
        return QRegularExpression("(?:^| )" + QRegularExpression::escape(key) + "=([^ ]*)")
            .match(cells[7])
            .captured(1);
    }
};

std::vector<Listed> listedIn(const QString& folder)
{
    std::vector<Listed> rows;
    for (const QString& line :
         QString::fromStdString(valueOf(readFile(sharedPath("real/assets/expected.tsv")))).split('\n')) {
        if (line.startsWith(folder + "/")) {
            rows.push_back({line.split('\t')});
        }
    }
    if (rows.empty()) {
        throw std::runtime_error("nothing is listed");
    }
    return rows;
}

Vec3 tripleIn(const QString& text)
{
    return {text.section(',', 0, 0).toDouble(), text.section(',', 1, 1).toDouble(),
            text.section(',', 2, 2).toDouble()};
}

QString hashStartOf(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().left(16);
}

ObjectIndex ofClass(const Package& package, const std::string& className)
{
    for (const ObjectIndex index : package.ownObjects()) {
        if (package.classNameOf(index) == className) {
            return index;
        }
    }
    return 0;
}

} // namespace

/// Assets that editors from 4.5 to 5.8 wrote.
class RealAssetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void meshesAndBspHaveTheirTrianglesBoundsAndArea()
    {
        for (const char* folder : {"meshes", "bsp"}) {
            for (const Listed& row : listedIn(folder)) {
                const MeshSummary mesh = valueOf(valueOf(summariseAsset(row.path())).mesh);
                QCOMPARE(mesh.triangles, row.cells[1].toULong());
                QVERIFY2((mesh.bounds.min() - tripleIn(row.cells[3])).norm() < 0.01 &&
                             (mesh.bounds.max() - tripleIn(row.cells[4])).norm() < 0.01,
                         qPrintable(row.cells[0]));
                QVERIFY2(std::abs(mesh.squareCentimetres - row.cells[5].toDouble()) <
                             0.01 + 1e-5 * mesh.squareCentimetres,
                         qPrintable(row.cells[0]));
            }
        }
    }

    void krakenGivesTheListedBytes()
    {
        int checked = 0;
        for (const Listed& row : listedIn("meshes")) {
            const Package package = row.package();
            if (row.detail("form") == "description5") {
                const Tags source =
                    Tags(package, ofClass(package, "StaticMesh")).elements("SourceModels").at(0);
                ByteReader reader = Tags(package, source.object("StaticMeshDescriptionBulkData")).ownData();
                QCOMPARE(hashStartOf(takePayload(package, reader)), row.detail("payload_sha256"));
                ++checked;
            }
        }
        QVERIFY(checked > 10);
    }

    void instancesAreAllThere()
    {
        for (const Listed& row : listedIn("instances")) {
            const Package package = row.package();
            GeometryReader reader(package);
            std::size_t count = 0;
            Vec3 sum = Vec3::Zero();
            for (const ObjectIndex index : package.ownObjects()) {
                const auto geometry = reader.ofComponent(index);
                QVERIFY(!geometry || !geometry->problem);
                for (const Transform& instance : geometry ? geometry->instances : std::vector<Transform>()) {
                    ++count;
                    sum += instance.location;
                }
            }
            QCOMPARE(count, row.detail("instances").toULong());
            QVERIFY((sum - tripleIn(row.detail("sum_of_translations"))).norm() < 0.01);
        }
    }

    void landscapesHaveTheirHeights()
    {
        for (const Listed& row : listedIn("landscape")) {
            const Package package = row.package();
            GeometryReader reader(package);
            int count = 0;
            for (const ObjectIndex index : package.ownObjects()) {
                if (const auto geometry = reader.ofComponent(index)) {
                    const auto [least, most] = std::ranges::minmax(geometry->heights.pixels);
                    const QString listed =
                        row.cells[7]
                            .section(QString::fromStdString(package.object(index).name) + ":127x127,", 1)
                            .section(' ', 0, 0);
                    const auto figure = [&listed](int field) {
                        return listed.section('=', field, field).section(',', 0, 0).toFloat();
                    };
                    QVERIFY(std::abs(least - figure(1)) < 1e-3F && std::abs(most - figure(2)) < 1e-3F);
                    QVERIFY(std::abs(geometry->heights.at(10, 100) - figure(-1)) < 1e-3F);
                    ++count;
                }
            }
            QCOMPARE(count, 4);
        }
    }

    void materialsHaveTheirBlendAndColour()
    {
        for (const Listed& row : listedIn("materials")) {
            const auto open = [&row](const std::string& path) -> Result<AssetObject> {
                const Listed file = path == "own" ? row : Listed{{row.detail("parent")}};
                const auto package = std::make_shared<const Package>(file.package());
                const ObjectIndex instance =
                    path == "own" ? ofClass(*package, "MaterialInstanceConstant") : 0;
                return AssetObject{package, instance != 0 ? instance : ofClass(*package, "Material")};
            };
            const Material material =
                valueOf(readMaterial("own", {open, [](const std::string&) { return std::optional<Rgb>(); }}));
            QCOMPARE("blend_" + QString::fromUtf8(keyOf(material.blend)), row.detail("blend").toLower());
            QCOMPARE(material.colourSource, ColourSource::Graph);
            QVERIFY2((Eigen::Vector3f(material.baseColour.data()).cast<double>() -
                      tripleIn(row.detail("base_colour")))
                             .norm() < 1e-3,
                     qPrintable(row.cells[0]));
        }
    }

    void texturesHaveTheirPixelsAndTheirThumbnailsMean()
    {
        for (const Listed& row : listedIn("textures")) {
            const Rgb mean = valueOf(valueOf(summariseAsset(row.path())).meanColour);
            QVERIFY((mean.matrix() - tripleIn(row.cells[6].section('=', -1))).norm() < 0.005);
            if (const QString hash = row.detail("pixels_sha256"); !hash.isEmpty()) {
                const Package package = row.package();
                const Image<Bgra8> image = valueOf(readTexture(package, ofClass(package, "Texture2D")));
                QCOMPARE(hashStartOf(
                             {reinterpret_cast<const char*>(image.pixels.data()), 4 * image.pixels.size()}),
                         hash);
            }
        }
    }

    void iesAssetsPeakAtTheirBrightness()
    {
        for (const Listed& row : listedIn("ies")) {
            QCOMPARE_NEAR(valueOf(valueOf(summariseAsset(row.path())).profile).peakCandelas,
                          row.detail("Brightness").toDouble() * row.detail("TextureMultiplier").toDouble() *
                              row.detail("max").toDouble(),
                          1e-4);
        }
    }

    void theMuseumsShadowsAreWhereAnotherRayCasterHasThem()
    {
        const QJsonValue listed =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(valueOf(readFile(sharedPath("real/shadow-probes.json")))))
                .array()
                .first();
        const Scene scene =
            valueOf(openScene(sharedPath("real/museum/" + listed["level"].toString().toStdString()), {}))
                .scene;
        QCOMPARE(coverageOfScene(scene).meshesUsed, 123U);
        QVERIFY(std::ranges::any_of(
            scene.actors, [](const Actor& actor) { return actor.isLocalLight() && actor.light()->profile; }));
        const LightField shaded = lightFieldOf(scene);
        LightField open = shaded;
        open.hasShadows = false;
        const auto vectorIn = [](const QJsonValue& json) {
            return Vec3(json[0].toDouble(), json[1].toDouble(), json[2].toDouble());
        };
        const QJsonArray probes = listed["probes"].toArray();
        QVERIFY(probes.size() > 20);
        for (const QJsonValue probe : probes) {
            const Vec3 at = vectorIn(probe["at"]);
            const Vec3 normal = vectorIn(probe["normal"]);
            const double ratio = illuminance(shaded, at, normal) / illuminance(open, at, normal);
            QVERIFY2(std::abs(ratio - probe["ratio"].toDouble()) <= 0.02,
                     describeMismatch(ratio, probe["ratio"].toDouble()));
        }
    }
};

const Entry entry("real_assets_test", runCases<RealAssetsTest>);

} // namespace luxbench::test::real_assets_test

#include "real_assets_test.moc"
