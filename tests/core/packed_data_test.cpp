#include "core/assets/terrain.h"
#include "core/formats/assets/payload.h"
#include "core/project/asset_summary.h"
#include "tests/fuzz/readers.h"
#include "tests/support/entry.h"
#include "tests/support/mesh_builder.h"

#include <QRandomGenerator>

namespace luxbench::test::packed_data_test {

namespace {

std::uint32_t crc32Of(std::string_view bytes)
{
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            sum = sum >> 1U ^ ((sum & 1U) != 0 ? 0xEDB88320U : 0U);
        }
    }
    return ~sum;
}

/// A buffer of one block. `codec` holds the method and the compressor.
Result<std::string> unpacked(std::uint64_t codec, std::uint64_t rawBytes, const std::string& block)
{
    const std::string header = bigEndian(codec, 2) + bigEndian(0x0312, 2) + bigEndian(1, 4) +
                               bigEndian(rawBytes, 8) + bigEndian(68 + block.size(), 8) + std::string(32, 0) +
                               bigEndian(block.size(), 4);
    const std::string buffer = bigEndian(0xB7756362, 4) + bigEndian(crc32Of(header), 4) + header + block;
    return unlessDamaged([&] { return unpackBuffer(ByteReader(buffer)); });
}

} // namespace

/// The layouts of docs/unreal-assets.md, written by hand.
class PackedDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void krakenFillsAndRuns()
    {
        QCOMPARE(valueOf(unpacked(0x0303, 100, bigEndian(0x8C0607FFFF, 5) + "x")), std::string(100, 'x'));
        // One array of runs: two literals, then the run byte, which starts as 0, fourteen times.
        const std::string runs = bigEndian(0x3000000000U | 15U << 18U | 4U, 5) + std::string(1, 0) + "ab\xED";
        QCOMPARE(valueOf(unpacked(0x0303, 16, bigEndian(0x8C06000000 | (runs.size() - 1), 5) + runs)),
                 "ab" + std::string(14, 0));
    }

    void otherCodecsAreRefusedByName()
    {
        QVERIFY_CONTAINS(errorOf(unpacked(0x0304, 100, "x")), "Leviathan");
        QVERIFY_CONTAINS(errorOf(unpacked(0x0302, 100, "x")), "Mermaid");
        QVERIFY_CONTAINS(errorOf(unpacked(0x0400, 100, "x")), "LZ4");
    }

    void aSmallFileCannotAskForVastMemory()
    {
        QVERIFY_CONTAINS(errorOf(unpacked(0x0303, std::uint64_t{1} << 30U, "x")),
                         "1024 MiB, which is too much");
    }

    void aDamagedMeshIsReadOrRefused()
    {
        const std::string whole = cubePackage("/Game/Block");
        QCOMPARE(valueOf(valueOf(summarisePackage(valueOf(Package::read(whole)))).mesh).squareCentimetres,
                 60'000.0);
        QRandomGenerator random(12);
        for (int trial = 0; trial < 2000; ++trial) {
            std::string bytes = whole;
            bytes[random.bounded(static_cast<quint32>(bytes.size()))] =
                static_cast<char>(random.bounded(256));
            QVERIFY_THROWS_NO_EXCEPTION(fuzz::readAsset(bytes));
        }
    }

    void aFlatLandscapeIsFewTrianglesAndAPeakIsKept()
    {
        Image<float> heights(64, 64);
        QCOMPARE(terrainMesh(heights, 0.1).triangles.size(), 2U);
        heights.pixels[heights.indexOf(20, 41)] = 5.0F;
        const Mesh mesh = terrainMesh(heights, 0.1);
        QCOMPARE(std::ranges::count(mesh.vertices, std::array{20.0F, 41.0F, 5.0F}), 1);
        QVERIFY(mesh.triangles.size() < 2 * 63 * 63 / 4);
    }
};

const Entry entry("packed_data_test", runCases<PackedDataTest>);

} // namespace luxbench::test::packed_data_test

#include "packed_data_test.moc"
