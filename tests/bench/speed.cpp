// The figures of docs/speed.md. Arguments name the cases to run; with none it runs them all.
#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/formats/t3d/t3d.h"
#include "core/project/scene_file.h"
#include "core/solver/progressive_solver.h"
#include "core/solver/rays/sampling.h"
#include "tests/bench/radiance.h"
#include "tests/bench/timing.h"
#include "tests/core/transport_scenes.h"

#include <fmt/format.h>
#include <sys/resource.h>

using namespace luxbench;
using namespace luxbench::bench;

namespace {

std::string scenePath(const std::string& name)
{
    return LUXBENCH_SOURCE_DIR "/tests/data/scenes/" + name;
}

Scene sceneFrom(const std::string& text)
{
    return readScene(text, "benchmark", {}).value().scene;
}

LuxMap solved(const Scene& scene, const Grid& grid, int threads = 1)
{
    return solveGrid(lightFieldOf(scene), grid, {.threads = threads}).value_or(LuxMap());
}

double meanOf(const LuxMap& map)
{
    return statisticsOf(map.lux).mean.value();
}

double nanosecondsPerPoint(const TimedMap& run)
{
    return 1e9 * run.cpuSeconds / static_cast<double>(run.map.lux.size());
}

/// One light and one point at a time, in doubles.
TimedMap solvedPlainly(const Scene& scene, const Grid& grid)
{
    TimedMap run{{grid, {}}};
    run.cpuSeconds =
        timingOf([&] {
            const LightField field = lightFieldOf(scene);
            for (int row = 0; row < grid.rows; ++row) {
                for (int column = 0; column < grid.columns; ++column) {
                    run.map.lux.push_back(illuminance(field, grid.pointAt(column, row), grid.normal).value());
                }
            }
        }).cpuSeconds;
    return run;
}

/// Returns our map, and Radiance's if it ran. A peer's time for a point does not depend on how many there
/// are, so it gets a coarser grid: of `plainCells` for the plain formula.
std::vector<LuxMap> race(const Scene& scene, const std::string& name, const Grid& grid,
                         const std::string& flags, double plainCells)
{
    TimedMap ours;
    ours.cpuSeconds = medianSeconds(5, [&] { ours.map = solved(scene, grid); });
    const std::optional<TimedMap> radiance =
        solveWithRadiance(scenePath(name + ".rad"), coarsened(grid, 256.0 * 256.0), flags);
    const TimedMap peer = radiance ? *radiance : solvedPlainly(scene, coarsened(grid, plainCells));
    fmt::print("{}: {:.1f} ns a point, mean {:.4f} lx; {} {:.0f} ns, mean {:.4f} lx; {:.1f} times as fast\n",
               name, nanosecondsPerPoint(ours), meanOf(ours.map), radiance ? "Radiance" : "the plain formula",
               nanosecondsPerPoint(peer), meanOf(peer.map),
               nanosecondsPerPoint(peer) / nanosecondsPerPoint(ours));
    return radiance ? std::vector{ours.map, peer.map} : std::vector{ours.map};
}

struct KnownScene {
    Scene scene;
    Grid grid;
};

KnownScene known(const std::string& name)
{
    Scene scene = sceneFrom(readFile(scenePath(name + ".t3d")).value());
    if (name != "room") {
        return {scene, levelGrid({0, 0}, {4000, 4000}, {}, 1024, 1024)};
    }
    scene.transport = {.hasBounce = true, .defaultAlbedo = Fraction(0.5)};
    return {scene, levelGrid({0, 0}, {1000, 800}, {}, 64, 64)};
}

void raceInHall(const std::string& name)
{
    const auto [scene, grid] = known(name);
    race(scene, name, grid, "-ab 0", 4096.0);
}

void raceInRoom()
{
    const auto [scene, grid] = known("room");
    for (const LuxMap& map :
         race(scene, "room", grid, "-ab 5 -aa .2 -ar 16 -ad 512 -as 128 -lr 8 -lw 1e-3", 64.0)) {
        // The room is symmetric, so opposite cells differ only by their noise.
        double squares = 0.0;
        double worst = 0.0;
        for (std::size_t cell = 0; cell < map.lux.size(); ++cell) {
            const double half = square(map.lux[cell] / map.lux[map.lux.size() - 1 - cell] - 1.0) / 2.0;
            squares += half;
            worst = std::max(worst, half);
        }
        fmt::print("  mean {:+.2f}% from 27.719 lx, noise {:.2f}% (at worst {:.2f}%)\n",
                   100.0 * (meanOf(map) / 27.719 - 1.0),
                   100.0 * std::sqrt(squares / static_cast<double>(map.lux.size())),
                   100.0 * std::sqrt(worst));
    }
}

void compareThreads()
{
    for (const char* name : {"hall", "hall-with-boxes", "room"}) {
        const KnownScene place = known(name);
        // The best of several turns, since anything else that runs takes the second core first.
        std::array seconds{HUGE_VAL, HUGE_VAL};
        for (std::size_t turn = 0; turn < 14; ++turn) {
            const Timing timing =
                timingOf([&] { solved(place.scene, place.grid, static_cast<int>(turn % 2) + 1); });
            seconds[turn % 2] = std::min(seconds[turn % 2], timing.wallSeconds);
        }
        fmt::print("{}: two threads are {:.2f} times as fast as one\n", name, seconds[0] / seconds[1]);
    }
}

/// A lamp with a 10 m radius and a box to each 16 m², and cells of 20 cm or less.
KnownScene warehouse(int lightCount, int leastSide = 1)
{
    const double side = 400.0 * std::sqrt(lightCount);
    Scene scene;
    for (int index = 0; index < lightCount; ++index) {
        const Sample sample(0, static_cast<std::uint64_t>(index));
        test::addLamp(scene, {side * sample.at(0), side * sample.at(1), 300.0 + 200.0 * sample.at(2)}, 80.0);
        scene.actors.back().light()->attenuationRadius = Centimetres(1000.0);
        scene.actors.back().label = fmt::format("Lamp{}", index);
        const Vec3 corner(side * sample.at(3), side * sample.at(4), 0.0);
        test::addBox(scene, corner, corner + Vec3(100.0, 80.0, 50.0 + 150.0 * sample.at(5)));
        scene.actors.back().label = fmt::format("Box{}", index);
    }
    const int cells = std::max(static_cast<int>(side / 20.0), leastSide);
    return {scene, levelGrid({0, 0}, {side, side}, {}, cells, cells)};
}

/// The snapshots that a drag of one light across the middle of the scene would make.
std::vector<std::shared_ptr<const Scene>> dragIn(Scene scene, const Grid& grid)
{
    std::vector<std::shared_ptr<const Scene>> steps;
    for (int step = 0; step < 101; ++step) {
        scene.actors.front().transform.location =
            grid.corner + (grid.across + grid.along) / 2.0 + Vec3(7.0 * step, 0, 400);
        steps.push_back(std::make_shared<const Scene>(scene));
    }
    return steps;
}

void moveOneLight()
{
    for (const bool hasShadows : {true, false}) {
        KnownScene place = warehouse(500, 1024);
        place.scene.transport.hasShadows = hasShadows;
        const double whole = medianSeconds(5, [&] { solved(place.scene, place.grid); });
        const auto steps = dragIn(place.scene, place.grid);
        auto step = steps.begin();
        LiveField field;
        LiveMap map;
        const double one = medianSeconds(static_cast<int>(steps.size()), [&] {
            field.update(*step++);
            map.update(field.field(), place.grid, {.threads = 1});
        });
        fmt::print("moving one of 500 lights, shadows {}: {:.2f} ms, {:.2f}% of a full solve's {:.0f} ms\n",
                   hasShadows ? "on" : "off", 1e3 * one, 100.0 * one / whole, 1e3 * whole);
    }
}

void dragOneLight()
{
    for (const bool hasBounce : {false, true}) {
        KnownScene place = warehouse(500, 512);
        test::addBox(place.scene, {0, 0, -20}, place.grid.across + place.grid.along);
        place.scene.transport.hasBounce = hasBounce;
        ProgressiveSolver solver;
        std::vector<double> seconds;
        for (const auto& step : dragIn(place.scene, place.grid)) {
            std::stop_source stop;
            const auto interrupt = [&stop](const auto&, const LuxMap&, bool) { stop.request_stop(); };
            seconds.push_back(
                timingOf([&] { solver.solve(step, place.grid, stop.get_token(), interrupt); }).wallSeconds);
        }
        const double first = seconds.front();
        std::sort(seconds.begin() + 1, seconds.end());
        fmt::print(
            "dragging among 500 lights, bounce {}: the first map in {:.1f} ms, then {:.1f} ms (at worst {:.1f})\n",
            hasBounce ? "on" : "off", 1e3 * first, 1e3 * seconds[seconds.size() / 2], 1e3 * seconds.back());
    }
}

void compareSizes()
{
    const auto secondsFor = [](int lightCount) {
        const KnownScene place = warehouse(lightCount);
        const std::string text = writeT3d(place.scene).text;
        return medianSeconds(50'000 / lightCount, [&] { solved(sceneFrom(text), place.grid); });
    };
    const double few = secondsFor(1000);
    const double many = secondsFor(10'000);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print(
        "1,000 lights load and solve in {:.0f} ms, and 10,000 in {:.0f} ms: {:.1f} times; peak memory {} MB\n",
        1e3 * few, 1e3 * many, many / few, usage.ru_maxrss / 1000);
}

} // namespace

int main(int argc, char** argv)
try {
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    // The case that reports the process's peak memory comes first.
    const std::vector<std::pair<std::string, std::function<void()>>> cases{
        {"size", compareSizes},
        {"hall", [] { raceInHall("hall"); }},
        {"boxes", [] { raceInHall("hall-with-boxes"); }},
        {"room", raceInRoom},
        {"move", moveOneLight},
        {"drag", dragOneLight},
        {"threads", compareThreads}};
    for (const auto& [name, run] : cases) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            run();
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
