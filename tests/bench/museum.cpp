// Speed on a real level, for docs/speed.md. The one argument, if any, is an older luxbench-cli to compare
// with.
#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/formats/assets/payload.h"
#include "core/formats/assets/tags.h"
#include "core/project/scene_file.h"
#include "core/project/unreal_project.h"
#include "core/solver/solve.h"
#include "tests/bench/radiance.h"
#include "tests/bench/timing.h"

#include <fmt/format.h>
#include <zlib.h>

#include <numeric>

using namespace luxbench;
using namespace luxbench::bench;

namespace {

std::string timingFile(const std::string& name)
{
    return LUXBENCH_SHARED_DIR "/real/museum-timing/" + name;
}

std::string scratchFile(const std::string& name)
{
    return std::filesystem::temp_directory_path() / ("luxbench-museum-" + name);
}

Grid floorIn(int side)
{
    return levelGrid({-1050, -250}, {1450, 700}, Centimetres(42.0), side, side);
}

/// The median of five solves, with the rays prepared, as Radiance's octree is.
TimedMap timedMapOf(const LightField& field, int side)
{
    TimedMap run;
    run.cpuSeconds = medianSeconds(
        5, [&] { run.map = solveGrid(field, floorIn(side), {.threads = 1}).value_or(LuxMap()); });
    return run;
}

/// Against a solve in which every cell has its own rays, as a share of the mean.
double rmsErrorOf(const LuxMap& map, const LightField& field)
{
    const LuxMap right = solveGrid(field, map.grid, {.effort = 8.0}).value_or(LuxMap());
    const double squares = std::inner_product(map.lux.begin(), map.lux.end(), right.lux.begin(), 0.0,
                                              std::plus(), [](double a, double b) { return square(a - b); });
    return std::sqrt(squares / static_cast<double>(map.lux.size())) / statisticsOf(right.lux).mean.value();
}

void raceRadiance(const LightField& field)
{
    const TimedMap ours = timedMapOf(field, 1024);
    const double oursPerPoint = 1e6 * ours.cpuSeconds / static_cast<double>(ours.map.lux.size());
    fmt::print("point sources: {:.3f} µs a point, mean {:.3f} lx, error {:.2f}% RMS\n", oursPerPoint,
               statisticsOf(ours.map.lux).mean.value(), 100.0 * rmsErrorOf(ours.map, field));
    const std::string scene = scratchFile("scene.rad");
    runProgram({"gzip", "-d"}, timingFile("museum.rad.gz"), scene);
    if (const std::optional<TimedMap> peer = solveWithRadiance(scene, floorIn(256), "-ab 0")) {
        const double perPoint = 1e6 * peer->cpuSeconds / static_cast<double>(peer->map.lux.size());
        fmt::print("  Radiance: {:.1f} µs, mean {:.3f} lx; {:.0f} times as fast\n", perPoint,
                   statisticsOf(peer->map.lux).mean.value(), perPoint / oursPerPoint);
    }
    std::filesystem::remove(scene);
}

void compareSources(const LightField& points)
{
    const LightField balls = lightFieldOf(loadScene(timingFile("museum-soft.luxbench"), {}).value().scene);
    const TimedMap soft = timedMapOf(balls, 512);
    const double hardSeconds = timedMapOf(points, 512).cpuSeconds;
    fmt::print("10 cm sources: {:.2f} s, {:.1f} times the {:.2f} s of point sources", soft.cpuSeconds,
               soft.cpuSeconds / hardSeconds, hardSeconds);
    fmt::print("; error {:.2f}% RMS\n", 100.0 * rmsErrorOf(soft.map, balls));
}

void comparePictures(const std::string& olderProgram)
{
    const auto secondsOf = [](const std::string& program) {
        return runProgram({program, "render", timingFile("museum.glb"), "--at", "1300,450,190", "--look-at",
                           "-1000,100,150", "--threads", "1", "-o", scratchFile("picture.png")},
                          "/dev/null", "/dev/null")
            .value_or(NAN);
    };
    const double ours = secondsOf(LUXBENCH_CLI);
    fmt::print("a finished picture: {:.2f} s\n", ours);
    if (!olderProgram.empty()) {
        const double older = secondsOf(olderProgram);
        fmt::print("  the older program: {:.2f} s; {:.1f} times as fast\n", older, older / ours);
    }
    std::filesystem::remove(scratchFile("picture.png"));
}

void raceZlib()
{
    double krakenSeconds = 0.0;
    double zlibSeconds = 0.0;
    double megabytes = 0.0;
    for (const std::string& file : filesIn(LUXBENCH_SHARED_DIR "/real/museum/Content", ".uasset", 8)) {
        const Package package = Package::read(readFile(file).value()).value();
        for (const ObjectIndex index : package.ownObjects()) {
            if (package.classNameOf(index) != "StaticMeshDescriptionBulkData") {
                continue;
            }
            std::string raw;
            krakenSeconds += medianSeconds(3, [&] {
                ByteReader reader = Tags(package, index).ownData();
                raw = takePayload(package, reader);
            });
            std::vector<Bytef> packed(compressBound(raw.size()));
            uLongf packedBytes = packed.size();
            compress(packed.data(), &packedBytes, reinterpret_cast<const Bytef*>(raw.data()), raw.size());
            zlibSeconds += medianSeconds(3, [&] {
                std::string again(raw.size(), '\0');
                uLongf rawBytes = again.size();
                uncompress(reinterpret_cast<Bytef*>(again.data()), &rawBytes, packed.data(), packedBytes);
            });
            megabytes += static_cast<double>(raw.size()) / 1e6;
        }
    }
    fmt::print("Kraken: {:.0f} MB/s, zlib {:.0f} MB/s, on {:.0f} MB; {:.2f} times as fast\n",
               megabytes / krakenSeconds, megabytes / zlibSeconds, megabytes, zlibSeconds / krakenSeconds);
}

} // namespace

int main(int argc, char** argv)
try {
    const LightField points = lightFieldOf(loadScene(timingFile("museum.glb"), {}).value().scene);
    raceRadiance(points);
    compareSources(points);
    comparePictures(argc > 1 ? argv[1] : "");
    raceZlib();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
