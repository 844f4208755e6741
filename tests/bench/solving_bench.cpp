#include "core/advice/targets/target_solving.h"
#include "core/scene/edits/edits.h"

#include <benchmark/benchmark.h>

#include <random>

// 200 lights against 1,000 targets: solving them, beside evaluating them once.
namespace luxbench {
namespace {

enum class Setting { Open, Shadows, Bounce };

struct Problem {
    Scene scene;
    std::vector<Probe> probes;
    TargetRequest request;
};

/// A 40 m hall. The targets are what its lights give at other, random intensities; `hasBounds` makes two
/// thirds of them bounds.
Problem hallProblem(Setting setting, bool hasBounds)
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same problem in every run.
    const auto uniform = [&random](double most) {
        return most * static_cast<double>(random()) / 4294967296.0;
    };
    Problem problem;
    Scene& scene = problem.scene;
    for (int index = 0; index < 200; ++index) {
        const int row = index / 20;
        placeActor(scene, ActorKind::PointLight, {100.0 + 200.0 * (index % 20), 200.0 + 400.0 * row, 350.0});
    }
    if (setting != Setting::Open) {
        scene.find(placeActor(scene, ActorKind::Room, {2000.0, 2000.0, 0.0}))->room()->size = {4000.0, 4000.0,
                                                                                               400.0};
        for (int index = 0; index < 200; ++index) {
            placeActor(scene, ActorKind::Shape, {uniform(4000.0), uniform(4000.0), 150.0});
        }
    }
    scene.transport.hasBounce = setting == Setting::Bounce;
    Scene wanted = scene;
    for (std::size_t index = 0; index < 200; ++index) {
        wanted.actors[index].light()->intensity = 4.0 + uniform(100.0);
    }
    for (int index = 0; index < 1000; ++index) {
        const int row = index / 40;
        problem.probes.push_back(
            {{100.0 * (index % 40) + uniform(100.0), 160.0 * row + uniform(160.0), 0.0}});
    }
    const std::vector<double> lux = solveProbes(lightFieldOf(wanted), problem.probes);
    for (std::size_t index = 0; index < lux.size(); ++index) {
        const auto relation = static_cast<TargetRelation>(hasBounds ? 1 + index % 3 : 1);
        const double slack = relation == TargetRelation::AtLeast  ? 0.9
                             : relation == TargetRelation::AtMost ? 1.1
                                                                  : 1.0;
        problem.request.targets.push_back({{}, {problem.probes[index]}, relation, Lux(lux[index] * slack)});
    }
    problem.request.lights = scene.ids();
    return problem;
}

void evaluateTargets(benchmark::State& state, Setting setting)
{
    const Problem problem = hallProblem(setting, false);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(solveProbes(lightFieldOf(problem.scene), problem.probes, 1));
    }
}

void solveTargets(benchmark::State& state, Setting setting, bool hasBounds)
{
    const Problem problem = hallProblem(setting, hasBounds);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["worst_error"] =
            solveForTargets(problem.scene, problem.request, {.threads = 1}).value().worstError;
    }
}

BENCHMARK_CAPTURE(evaluateTargets, open, Setting::Open)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveTargets, open, Setting::Open, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(evaluateTargets, shadows, Setting::Shadows)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveTargets, shadows, Setting::Shadows, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveTargets, shadowsAndBounds, Setting::Shadows, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(evaluateTargets, bounce, Setting::Bounce)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveTargets, bounce, Setting::Bounce, false)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace luxbench
