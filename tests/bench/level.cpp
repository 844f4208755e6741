// The figures of docs/speed.md for a large level, in the real window. Run it with QT_QPA_PLATFORM=offscreen.

#include "core/assets/mesh_store.h"
#include "core/assets/stock_meshes.h"
#include "core/project/open_scene.h"
#include "core/scene/backdrop/lifting.h"
#include "core/solver/rays/sampling.h"
#include "core/solver/rays/scene_geometry.h"
#include "tests/core/transport_scenes.h"
#include "ui/shell/main_window.h"
#include "ui/shell/viewport_panel.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>
#include <map>

namespace luxbench {
namespace {

constexpr double sideCm = 20'000.0;

/// 1,000 lamps over instances of 100 meshes, each a squashed copy of the engine's sphere.
Scene levelWith(int instanceCount)
{
    Scene scene;
    for (std::uint64_t index = 0; index < 1000; ++index) {
        const Sample sample(0, index);
        const Vec3 place = index == 0 ? Vec3(0.5, 0.5, 0.5) : Vec3(sample.at(0), sample.at(1), sample.at(2));
        test::addLamp(scene, {sideCm * place.x(), sideCm * place.y(), 300.0 + 200.0 * place.z()}, 80.0);
        scene.actors.back().light()->attenuationRadius = Centimetres(1000.0);
    }
    scene.workPlane = fitWorkPlane(scene.actors);
    std::vector<Shared<Mesh>> meshes;
    for (int index = 0; index < 100; ++index) {
        Mesh mesh = *findStockMesh("/Engine/BasicShapes/Sphere.Sphere")->mesh;
        for (auto& vertex : mesh.vertices) {
            vertex[0] *= 0.3F + 0.005F * static_cast<float>(index);
        }
        meshes.push_back(storedMesh(std::move(mesh)));
    }
    BackdropBuilder builder;
    for (int index = 0; index < instanceCount; ++index) {
        const Sample sample(1, static_cast<std::uint64_t>(index));
        Actor actor{.id = scene.newId(),
                    .label = fmt::format("SM_Rock_{}", index),
                    .body =
                        Shape{.staticMesh = "", .mesh = meshes.at(static_cast<std::size_t>(index % 100))}};
        actor.transform = {{sideCm * sample.at(0), sideCm * sample.at(1), 150.0 * sample.at(2)},
                           {.yaw = Degrees(360.0 * sample.at(3))},
                           Vec3::Constant(0.4)};
        builder.add(std::move(actor));
    }
    scene.backdrop = std::move(builder).finish();
    return scene;
}

double threadSeconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024 / 1'000'000;
}

void settle(const MainWindow& window)
{
    while (!QTest::qWaitFor([&window] { return window.isSettled(); })) {
    }
    QTest::qWait(100);
}

/// What one move of the mouse costs the window's thread, painting included, at 25 moves a second.
double dragSeconds(const Scene& scene)
{
    MainWindow window;
    window.show();
    window.document().reset(scene);
    window.document().select({scene.actors.front().id});
    settle(window);
    LuxView& view = window.viewport().view();
    const QPoint start = view.projection().toPixel(scene.actors.front().transform.location).toPoint();
    constexpr int moves = 100;
    QTest::mousePress(&view, Qt::LeftButton, {}, start);
    const double before = threadSeconds();
    for (int move = 0; move < moves; ++move) {
        QTest::mouseMove(&view, start + QPoint(4 + move, 0));
        QTest::qWait(40);
    }
    const double seconds = threadSeconds() - before;
    QTest::mouseRelease(&view, Qt::LeftButton, {}, start);
    if (!window.document().isModified()) {
        throw std::runtime_error("the drag moved nothing");
    }
    return seconds / moves;
}

void compareDrags()
{
    const double bare = dragSeconds(levelWith(0));
    const double full = dragSeconds(levelWith(100'000));
    fmt::print(
        "dragging a light: {:.1f} ms of the window's thread a move, {:.2f} times that with no instances\n",
        1e3 * full, full / bare);
}

void moveOneShape()
{
    Scene scene = levelWith(100'000);
    const auto secondsToPrepare = [&scene](LightField& field) {
        const std::clock_t start = std::clock();
        field = lightFieldOf(scene);
        std::ignore = field.geometry->tracer();
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    LightField field;
    const double whole = secondsToPrepare(field);
    liftInstances(scene, {scene.backdrop->lastId()});
    scene.actors.back().transform.location.x() += 100.0;
    const double one = secondsToPrepare(field);
    fmt::print("moving one shape: {:.1f} ms to prepare the rays, {:.2f}% of the first time\n", 1e3 * one,
               100.0 * one / whole);
}

/// The worst case: every step changes every light.
void fillUndo()
{
    History history(levelWith(100'000));
    const long before = peakMegabytes();
    for (int step = 0; step < 1000; ++step) {
        Scene scene = *history.current().scene;
        for (Actor& actor : scene.actors) {
            actor.light()->intensity += 1.0;
        }
        history.record(std::move(scene), "Brighten");
    }
    fmt::print("undo after 1,000 edits of every light: {} MB\n", peakMegabytes() - before);
}

void reopen(const std::string& path)
{
    const std::clock_t start = std::clock();
    const Scene scene = openScene(path, {.usesBackdrop = true}).value().scene;
    fmt::print("reopening {} instances from {} MB: {:.2f} s, and {} MB at the peak\n",
               scene.backdrop->instances().size(), QFileInfo(path.c_str()).size() / 1'000'000,
               static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, peakMegabytes());
}

/// Each case in a process of its own, so that its peak memory is its own.
int runAll()
{
    const QTemporaryDir folder;
    int failures = 0;
    for (const char* name : {"save", "reopen", "undo", "shape", "drag"}) {
        failures += QProcess::execute(QApplication::applicationFilePath(),
                                      {name, folder.filePath("level.luxbench")}) != 0
                        ? 1
                        : 0;
    }
    return failures;
}

} // namespace
} // namespace luxbench

int main(int argc, char** argv)
try {
    using namespace luxbench;
    const QApplication application(argc, argv);
    prepareApplication();
    const std::string path = QApplication::arguments().value(2).toStdString();
    const std::map<QString, std::function<void()>> cases{
        {"save", [&path] { saveScene(levelWith(100'000), path).value(); }},
        {"reopen", [&path] { reopen(path); }},
        {"undo", fillUndo},
        {"shape", moveOneShape},
        {"drag", compareDrags}};
    if (argc == 1) {
        return runAll();
    }
    cases.at(QApplication::arguments().at(1))();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
